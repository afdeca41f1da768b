"""`make bench-pages`: how soon a slow phone on a slow line can use each page."""

import asyncio
import re
import shutil
import signal
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import click
from playwright.sync_api import Browser, Page, sync_playwright

from bench.party import Party
from bench.processes import APP, BenchError, hardware, one_worker, redis_server

_KBIT, _LATENCY_MS, _SLOWDOWN = 400, 400, 6
_TYPING_MS = 3000
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
_ONLY_LOOPBACK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

# The page keeps its own time, so that asking it does not count.
_STOPWATCH = """
window.typable = new Promise((resolve) => {
  const look = () => {
    const name = document.querySelector("#name");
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


@contextmanager
def _slow_phone(browser: Browser) -> Iterator[Page]:
    with browser.new_context(
        viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True, locale="es"
    ) as context:
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        speed = _KBIT * 1000 / 8
        line = {"latency": _LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
        tools.send("Network.emulateNetworkConditions", {"offline": False, **line})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        yield page


def _ms_until(page: Page, moment: str) -> float:
    """It counts from when the page was asked for: after a form, from when that was sent."""
    ms = page.evaluate(f"() => after({moment})")
    if ms is None:
        raise BenchError(f"{page.url} never became usable")
    return float(ms)


def _visit(browser: Browser, site: str, party: Party) -> Iterator[tuple[str, float]]:
    room = f"{site}/r/{party.code}"
    for name, url in (("invite", room), ("home", site)):
        with _slow_phone(browser) as page:
            page.goto(url, wait_until="domcontentloaded")
            yield f"A name can be typed on the {name} page", _ms_until(page, "typable")
            page.fill("#name", "Nora")
            page.wait_for_function(f"() => performance.now() >= {_TYPING_MS}")
            page.locator("button.main").tap(no_wait_after=True)
            page.wait_for_selector("#room")
            yield f"From a name on the {name} page to a live room", _ms_until(page, "live")
    with _slow_phone(browser) as page:
        hosts_token = re.findall(r"device=([\w-]+)", party.phones[0].headers["Cookie"])[0]
        page.context.add_cookies([{"name": "device", "value": hosts_token, "url": site}])
        page.goto(room, wait_until="domcontentloaded")
        yield "A host's lobby of eight is live, with nothing cached", _ms_until(page, "live")


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.option("--runs", type=click.IntRange(1), default=5, help="Cold loads of each page.")
def main(runs: int) -> None:
    """Times cold page loads in a throttled Chromium."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    machine, times = hardware(), defaultdict(list)
    chromium = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
    if not chromium:
        raise BenchError("the benchmark needs chromium")
    with redis_server() as store, one_worker(APP, store) as worker:
        parties = [Party(number) for number in range(runs)]
        for party in parties:
            asyncio.run(party.sit_down(worker.port))
        with (
            sync_playwright() as playwright,
            playwright.chromium.launch(executable_path=chromium, args=_ONLY_LOOPBACK) as browser,
        ):
            for party in parties:
                for moment, ms in _visit(browser, f"http://127.0.0.1:{worker.port}", party):
                    times[moment].append(ms)
    click.echo(f"{_KBIT} kbit/s, {_LATENCY_MS} ms latency, a {_SLOWDOWN}× slower CPU. {machine}.\n")
    click.echo(f"| What | Seconds, the median of {runs} | Round trips |\n|---|---|---|")
    for moment, each in times.items():
        click.echo(f"| {moment} | {median(each) / 1000:.2f} | {median(each) / _LATENCY_MS:.1f} |")


if __name__ == "__main__":
    main()
