"""`make bench-pages`: how soon a slow phone on a slow line can use each page."""

import asyncio
import re
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from typing import NamedTuple

import click
from playwright.sync_api import Browser, Page, sync_playwright

from bench.machine import hardware
from bench.processes import BenchError, one_worker, program, redis_server
from bench.table import Table
from bench.wire import Client

_KBIT, _LATENCY_MS, _SLOWDOWN = 400, 400, 6
_TYPING_MS = 3000
_BARE_BYTES = 5000

# The page keeps its own time, so that asking it does not count.
_STOPWATCH = """
window.typable = new Promise((resolve) => {
  const look = () => {
    const name = document.querySelector("#name, #names");
    if (name && !name.disabled && name.offsetWidth) resolve(performance.now());
    else if (!document.getElementById("room")) requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
});
window.painted = new Promise((resolve) => {
  new PerformanceObserver((list) => {
    for (const paint of list.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
  }).observe({ type: "paint", buffered: true });
});
window.parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
window.live = new Promise((resolve) => {
  window.EventSource = class extends EventSource {
    constructor(...given) {
      super(...given);
      // The page's deferred script draws the screen: wait for it, and let its listener go first.
      const drawn = () => setTimeout(() => resolve(performance.now()));
      this.addEventListener("room", () => parsed.then(drawn));
    }
  };
});
window.after = (moment) => Promise.race([
  Promise.all([moment, painted]).then((times) => Math.max(...times)),
  new Promise((resolve) => setTimeout(resolve, 30000, null)),
]);
"""


class Visit(NamedTuple):
    url: str
    device: str = ""  # a seated device waits for its stream; any other, for the name field
    names: str = ""  # typed and sent, to time the way into the room as well


class Times(NamedTuple):
    usable: float
    entered: float = 0  # from sending the names to the room's first event


class _BareForm(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        page = (
            '<!doctype html><meta name="viewport" content="width=device-width">'
            '<link rel="icon" href="data:,"><title>Form</title><!--%s-->'
            '<form><label>Name <input id="name" name="name"></label><button>Join</button></form>'
        )
        body = (page % ("." * (_BARE_BYTES - len(page % "")))).encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def _bare_form() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), _BareForm) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


async def _room_of_eight(port: int) -> tuple[str, str]:
    """Its code, and the host's device: the host's lobby is the heaviest screen."""
    client, table = Client(port), Table(0)
    await table.sit_down(client)
    client.hang_up()
    return table.code, re.findall(r"device=([\w-]+)", table.phones[0].headers)[0]


def _seconds(page: Page, moment: str) -> float:
    """Since the page was asked for: after a form, that is since it was sent."""
    ms = page.evaluate(f"() => after({moment})")
    if ms is None:
        raise BenchError(f"{page.url} never became usable")
    return float(ms) / 1000


def _time(browser: Browser, visit: Visit) -> Times:
    with browser.new_context(
        viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True, locale="es"
    ) as context:
        if visit.device:
            context.add_cookies([{"name": "device", "value": visit.device, "url": visit.url}])
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        speed = _KBIT * 1000 / 8
        line = {"latency": _LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
        tools.send("Network.emulateNetworkConditions", {"offline": False, **line})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        page.goto(visit.url, wait_until="domcontentloaded")
        usable = _seconds(page, "live" if visit.device else "typable")
        if not visit.names:
            return Times(usable)
        page.fill("#name, #names", visit.names)
        page.wait_for_function(f"() => performance.now() >= {_TYPING_MS}")
        page.locator("button.main").tap(no_wait_after=True)
        page.wait_for_selector("#room")
        return Times(usable, _seconds(page, "live"))


def _visits(port: int, bare: str) -> dict[str, Visit]:
    site = f"http://127.0.0.1:{port}"
    code, device = asyncio.run(_room_of_eight(port))
    return {
        "bare form": Visit(bare),
        "room": Visit(f"{site}/r/{code}", device),
        "invite": Visit(f"{site}/r/{code}", names="Nora"),
        "home": Visit(f"{site}/", names="Maya"),
        "one phone": Visit(f"{site}/one-phone", names="Maya\nLeo\nSara"),
    }


def _measure(runs: int) -> tuple[dict[str, list[Times]], str]:
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with (
        redis_server() as store,
        one_worker("app.command", store, 100) as worker,
        _bare_form() as bare,
    ):
        plan = [_visits(worker.port, bare) for _ in range(runs + 1)]
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        with (
            sync_playwright() as playwright,
            playwright.chromium.launch(
                executable_path=chromium, args=["--no-proxy-server", only_loopback]
            ) as browser,
        ):
            # Pages take turns, so that a busy moment hits them alike. The first turn warms up.
            turns = [
                {name: _time(browser, visit) for name, visit in visits.items()} for visits in plan
            ]
            return {name: [turn[name] for turn in turns[1:]] for name in turns[0]}, browser.version


def _spread(seconds: list[float]) -> str:
    return f"{median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.option("--runs", type=click.IntRange(1), default=9, help="Cold loads of each page.")
def main(runs: int) -> None:
    """Times cold page loads in a throttled Chromium, against a bare 5 KB form."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    machine = hardware()
    try:
        times, version = _measure(runs)
    except BenchError as error:
        raise click.ClickException(str(error)) from None
    print(
        f"{_KBIT} kbit/s, {_LATENCY_MS} ms latency, {_SLOWDOWN}x slower CPU, cold cache, no proxy; "
        f"the median of {runs} (fastest to slowest)."
    )
    bare = median(run.usable for run in times["bare form"])
    for name, visits in times.items():
        usable, entered = [run.usable for run in visits], [run.entered for run in visits]
        moment = "live, with its first event drawn," if name == "room" else "a name can be typed"
        ratio = f", {median(usable) / bare:.2f}x the bare form" if any(entered) else ""
        print(f"{name:>9}: {moment} in {_spread(usable)}{ratio}")
        if any(entered):
            trips = median(entered) * 1000 / _LATENCY_MS
            print(
                f"{'':>9}  sent after {_TYPING_MS // 1000} s, the room is live "
                f"{_spread(entered)} later: {trips:.1f} round trips"
            )
    print(f"Hardware: {machine}. Chromium {version}.")


if __name__ == "__main__":
    main()
