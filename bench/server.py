"""`make bench`: real games over real sockets, against one worker and against the baseline."""

import asyncio
import gc
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

import click

from bench import capacity, churn, machine
from bench.load import play
from bench.processes import BenchError, Store, redis_server
from bench.report import CHURN_ROOMS, SIZES, SOAK_SECONDS, TARGET, Results, report
from bench.table import NAMES, Table
from bench.venue import Delivery, Venue, open_venue
from bench.wire import MOST_CONNECTIONS

_PARTS = ("app", "baseline", "soak", "churn")
_OTHER_FILES = 2 * MOST_CONNECTIONS + 200  # taps, the baseline's publishes, and the rest
_FILES_A_STREAM: dict[Delivery, int] = {"app": 1, "baseline": 2}


@dataclass(frozen=True)
class Options:
    parts: tuple[str, ...]
    sizes: tuple[int, ...]
    rate: float | None
    seconds: float | None
    rooms: int
    fresh: bool
    profile: str | None


class Bench:
    def __init__(self, options: Options, store: Store, files: int, core: int | None) -> None:
        self.results = Results()
        self._options = options
        self._store = store
        self._files = files
        self._core = core
        self._tables: list[Table] = []

    async def run(self) -> None:
        parts = self._options.parts
        for streams in self._options.sizes:
            soaks = "soak" in parts and streams == TARGET and not self._options.rate
            if "app" in parts or soaks:
                await self._measure("app", streams, soaks=soaks)
            if "baseline" in parts:
                await self._measure("baseline", streams)
        if "churn" in parts:
            async with self._venue("app", churn.MOST_STREAMS) as venue:
                print(f"\nRooms come and go (worker pid {venue.worker.process.pid})")
                with self._profiling(venue):
                    self.results.churn = await churn.churn(venue, self._options.rooms)

    async def _measure(self, delivery: Delivery, streams: int, *, soaks: bool = False) -> None:
        options = self._options
        needed = streams * _FILES_A_STREAM[delivery] + _OTHER_FILES
        if needed > self._files:
            self.results.not_run.append(
                f"The {delivery} cannot run with {streams:,} streams here: it needs "
                f"{needed:,} open files ({_FILES_A_STREAM[delivery]} a stream), "
                f"and a process may have {self._files:,}."
            )
            return
        tables = await self._seated(streams // len(NAMES))
        async with self._venue(delivery, streams) as venue:
            print(f"\nThe {delivery}, {streams:,} streams (worker pid {venue.worker.process.pid})")
            empty, idle_cpu = await capacity.fill(venue, tables)
            with self._profiling(venue):
                found = await capacity.cost(venue, empty, idle_cpu, options.rate, options.seconds)
            self.results.capacities[delivery, streams] = found
            if not options.rate:
                await capacity.search(venue, found)
            if soaks and found.best:
                self.results.soak = await play(venue, found.best.rate / 2, SOAK_SECONDS)
                per_stream = (venue.worker.memory() - empty) / streams
                print(f"  soak   {self.results.soak}; then {per_stream / 1000:.1f} KB a stream")

    async def _seated(self, count: int) -> list[Table]:
        """Rooms stay in Redis, so every worker that is measured starts with a clean heap."""
        gc.collect()
        if count > len(self._tables):
            print(f"\nSeating {count:,} rooms of eight")
            async with self._venue("app", 0, fresh=False) as venue:
                self._tables += await venue.seat(range(len(self._tables), count))
        return self._tables[:count]

    def _venue(
        self, delivery: Delivery, streams: int, *, fresh: bool = True
    ) -> AbstractAsyncContextManager[Venue]:
        fresh = fresh and self._options.fresh
        return open_venue(delivery, self._store, streams, self._core, fresh=fresh)

    @contextmanager
    def _profiling(self, venue: Venue) -> Iterator[None]:
        if not self._options.profile:
            yield
            return
        command = self._options.profile.replace("{pid}", str(venue.worker.process.pid))
        profiler = subprocess.Popen(shlex.split(command))
        try:
            yield
        finally:
            profiler.send_signal(signal.SIGINT)  # py-spy then writes its file
            try:
                profiler.wait(20)
            except subprocess.TimeoutExpired:
                profiler.kill()


_POSITIVE = click.FloatRange(0, min_open=True)


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.option(
    "--part",
    "parts",
    type=click.Choice(_PARTS),
    multiple=True,
    default=_PARTS,
    help=f"May be repeated. The soak follows the app's search at {TARGET:,} streams.",
)
@click.option(
    "--streams",
    "sizes",
    type=click.IntRange(len(NAMES)),
    multiple=True,
    default=SIZES,
    help="May be repeated.",
)
@click.option("--rate", type=_POSITIVE, help="Steady actions a second; no search and no soak.")
@click.option("--seconds", type=_POSITIVE, help="Length of the steady run.  [default: 8]")
@click.option("--rooms", type=click.IntRange(10), default=CHURN_ROOMS, help="For the churn.")
@click.option("--fresh", is_flag=True, help="A new connection for each tap, as with no proxy.")
@click.option(
    "--profile",
    metavar="COMMAND",
    help="Runs during the steady run and the churn, as in 'py-spy record -o out.svg -p {pid}'.",
)
def main(**given: Any) -> None:
    """Plays real games against one worker on loopback. All of it takes about 12 minutes."""
    options, started = Options(**given), time.monotonic()
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    hardware, files = machine.hardware(), machine.raise_file_limit()
    core = machine.set_a_core_aside()
    gc.disable()  # a pause here would be charged to the server
    try:
        with redis_server(max_clients=files) as store:
            version = store.client.info("server")["redis_version"]
            bench = Bench(options, store, files, core)
            try:
                asyncio.run(bench.run())
            finally:
                print("", *report(bench.results), sep="\n")
    except (BenchError, OSError) as error:
        raise click.ClickException(str(error) or "the worker stopped answering") from None
    print(f"\nHardware: {hardware}.")
    print(f"Redis {version} on a unix socket, without persistence; {files:,} open files a process.")
    print(
        "Nothing was pinned" if core is None else "The worker was pinned to its own core",
        f"and taps used {'new' if options.fresh else 'kept-alive'} connections.",
        f"It took {time.monotonic() - started:.0f} s.",
    )


if __name__ == "__main__":
    main()
