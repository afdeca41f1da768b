"""`make bench-held`: how soon a change shows on a page behind a proxy that holds streams back."""

import signal
import time
from contextlib import closing
from random import Random
from statistics import median

import click
import httpx
from playwright.sync_api import Browser, sync_playwright

from bench.holding_proxy import HoldingProxy
from bench.machine import hardware
from bench.processes import BenchError, one_worker, program, redis_server

_STOPWATCH = """
document.addEventListener("impostor:heard", () => {
  const name = document.querySelector("[data-name]").dataset.name;
  window[name] = window[name] || Date.now();
});
"""
_PAUSES = (0, 0, 0.02, 0.3, 1, 4)  # seconds; some changes fall between one poll and the next


def _delays(browser: Browser, site: str, proxy: str, changes: int, random: Random) -> list[float]:
    """In ms, from sending a host's new name to another player's page having drawn it."""
    with httpx.Client(base_url=site, trust_env=False) as host, browser.new_context() as context:
        path = host.post("/rooms", data={"name": "Maya"}).headers["Location"]
        context.add_init_script(_STOPWATCH)
        context.request.post(f"{proxy}{path}/join", form={"name": "Leo"})
        page, delays = context.new_page(), []
        page.goto(proxy + path)
        for number in range(changes):
            sent = time.time() * 1000
            host.post(f"{path}/rename", data={"name": f"Maya{number}"})
            drawn = page.wait_for_function(f"() => window.Maya{number}").json_value()
            delays.append(drawn - sent)
            time.sleep(random.choice(_PAUSES))
        return delays


def _measure(pages: int, changes: int) -> list[list[float]]:
    chromium, random = program("chromium", "chromium-browser", "google-chrome"), Random(1)
    with (
        redis_server() as store,
        one_worker("app.command", store, 100) as worker,
        closing(HoldingProxy(worker.port)) as proxy,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"]) as browser,
    ):
        site = f"http://127.0.0.1:{worker.port}"
        return [_delays(browser, site, proxy.url, changes, random) for _ in range(pages)]


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.option("--pages", type=click.IntRange(1), default=5, help="Pages opened, one at a time.")
@click.option("--changes", type=click.IntRange(2), default=9, help="Changes shown on each.")
def main(pages: int, changes: int) -> None:
    """Times updates in Chromium, behind a proxy on loopback that passes on only what has ended."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    machine = hardware()
    try:
        runs = _measure(pages, changes)
    except BenchError as error:
        raise click.ClickException(str(error)) from None
    first, later = [run[0] for run in runs], [delay for run in runs for delay in run[1:]]
    for when, delays in (("as the page loads", first), ("later", later)):
        print(
            f"A change {when} is drawn in {median(delays):.0f} ms "
            f"(the median of {len(delays)}; the slowest took {max(delays):.0f})."
        )
    print(f"Hardware: {machine}.")


if __name__ == "__main__":
    main()
