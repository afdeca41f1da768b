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
from playwright.sync_api import Browser, sync_playwright

from bench.machine import hardware
from bench.processes import BenchError, one_worker, program, redis_server
from bench.table import Table
from bench.wire import Client

_KBIT, _LATENCY_MS, _SLOWDOWN = 400, 400, 6
_TARGET = 1.3
_BARE_BYTES = 5000

# The page keeps its own time, so that asking it does not count.
_STOPWATCH = """
window.typable = new Promise((resolve) => {
  const look = () => {
    const name = document.getElementById("name");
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
window.live = new Promise((resolve) => {
  window.EventSource = class extends EventSource {
    constructor(...given) {
      super(...given);
      // The timeout lets the page's own listener draw the screen first.
      this.addEventListener("room", () => setTimeout(() => resolve(performance.now())));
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


def _seconds_to_use(browser: Browser, visit: Visit) -> float:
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
        page.goto(visit.url)
        ms = page.evaluate("() => after(live)" if visit.device else "() => after(typable)")
        if ms is None:
            raise BenchError(f"{visit.url} never became usable")
        if not visit.device:
            page.fill("#name", "Maya")
        return float(ms) / 1000


def _measure(runs: int) -> tuple[dict[str, list[float]], str]:
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with (
        redis_server() as store,
        one_worker("app.server", store, 100) as worker,
        _bare_form() as bare,
    ):
        site = f"http://127.0.0.1:{worker.port}"
        code, device = asyncio.run(_room_of_eight(worker.port))
        visits = {
            "bare form": Visit(bare),
            "home": Visit(f"{site}/"),
            "invite": Visit(f"{site}/r/{code}"),
            "room": Visit(f"{site}/r/{code}", device),
        }
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        with (
            sync_playwright() as playwright,
            playwright.chromium.launch(
                executable_path=chromium, args=["--no-proxy-server", only_loopback]
            ) as browser,
        ):
            # Pages take turns, so that a busy moment hits them alike. The first turn warms up.
            turns = [
                {name: _seconds_to_use(browser, visit) for name, visit in visits.items()}
                for _ in range(runs + 1)
            ]
            return {name: [turn[name] for turn in turns[1:]] for name in visits}, browser.version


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
    for name, seconds in times.items():
        moment = "live, with its first event drawn," if name == "room" else "a name can be typed"
        line = f"{name:>9}: {moment} in {median(seconds):.2f} s"
        line += f" ({min(seconds):.2f} to {max(seconds):.2f})"
        if name in ("home", "invite"):
            ratio = median(seconds) / median(times["bare form"])
            line += f", {ratio:.2f}x; target {_TARGET}x {'met' if ratio <= _TARGET else 'MISSED'}"
        print(line)
    print(f"Hardware: {machine}. Chromium {version}.")


if __name__ == "__main__":
    main()
