"""`make bench`: real games over real sockets, against one worker at a time."""

import asyncio
import gc
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Any

import click

from bench import against, board, capacity, churn, machine
from bench.processes import BenchError, Store, redis_server
from bench.report import Results, report
from bench.table import SEATS, BareTable, Table
from bench.trees import CHECKOUT, Tree, unpacked
from bench.venue import Delivery, Venue, open_venue
from bench.wire import MAX_CONNECTIONS

_PARTS = ("app", "baseline", "floor", "churn", "board")
_STREAMS = 8_000
_CHURN_ROOMS = 10_000
_TURNS = 48
_OTHER_FILES = 2 * MAX_CONNECTIONS + 200  # taps, and the rest
_FILES_A_STREAM: dict[Delivery, int] = {"app": 1, "baseline": 2, "floor": 1}


@dataclass(frozen=True)
class Options:
    parts: tuple[str, ...]
    sizes: tuple[int, ...]
    rate: float | None
    seconds: float | None
    rooms: int
    commit: str
    turns: int | None
    fresh: bool
    profile: str | None


@dataclass
class Site:
    """A tree with its own Redis, as one commit may be unable to read another's rooms."""

    tree: Tree
    store: Store
    tables: list[Table] = field(default_factory=list)


class Bench:
    def __init__(self, options: Options, store: Store, files: int, core: int | None) -> None:
        self.results = Results()
        self._options = options
        self._site = Site(CHECKOUT, store)
        self._files = files
        self._core = core

    async def run(self) -> None:
        parts = self._options.parts
        if "against" in parts:  # first, while the rooms of both sides are at the same stages
            await self._compare()
        for streams in self._options.sizes:
            for delivery in _FILES_A_STREAM:
                if delivery in parts and self._fits(delivery, streams, _FILES_A_STREAM[delivery]):
                    await self._measure(delivery, streams)
        if "churn" in parts:
            async with self._venue(self._site, "app", churn.MAX_STREAMS) as venue:
                print(f"\nRooms come and go (worker pid {venue.worker.process.pid})")
                with self._profiling(venue):
                    self.results.churn = await churn.churn(venue, self._options.rooms)
        if "board" in parts:
            await self._board()

    async def _board(self) -> None:
        options = self._options
        rate, seconds = options.rate or board.RATE, options.seconds or board.TURN_SECONDS
        async with self._venue(self._site, "app", board.TABLES * board.SEATS) as venue:
            print(f"\nA group's board (worker pid {venue.worker.process.pid})")
            cost = await board.board_cost(venue, options.turns or board.TURNS, rate, seconds)
        self.results.notes.append(str(cost))

    async def _compare(self) -> None:
        options = self._options
        rate = options.rate or against.RATE
        seconds = options.seconds or against.TURN_SECONDS
        with unpacked(options.commit) as tree, redis_server() as store:
            if missing := ", ".join(tree.missing_dependencies()):
                note = f"{tree.name} depends on {missing}, not installed here, and runs without."
                print(note)
                self.results.notes.append(note)
            sites = self._site, Site(tree, store)
            for streams in options.sizes:
                if not self._fits("comparison", streams, 2):
                    continue
                tables = [await self._seated(site, streams) for site in sites]
                async with (
                    self._venue(sites[0], "app", streams) as ours,
                    self._venue(sites[1], "app", streams) as theirs,
                ):
                    print(f"\nIn turns with {tree.name}, {streams:,} streams each")
                    turns = options.turns or _TURNS
                    self.results.comparisons.append(
                        await against.compare((ours, theirs), tables, turns, rate, seconds)
                    )

    def _fits(self, part: str, streams: int, files_a_stream: int) -> bool:
        needed = streams * files_a_stream + _OTHER_FILES
        if needed > self._files:
            self.results.notes.append(
                f"The {part} cannot run with {streams:,} streams here: it needs {needed:,} open "
                f"files, and a process may have {self._files:,}."
            )
        return needed <= self._files

    async def _measure(self, delivery: Delivery, streams: int) -> None:
        options, is_floor = self._options, delivery == "floor"
        rate = options.rate or capacity.STEADY_RATE
        seconds = options.seconds or capacity.STEADY_SECONDS
        tables = (
            [BareTable(n) for n in range(streams // SEATS)]
            if is_floor
            else await self._seated(self._site, streams)
        )
        async with self._venue(self._site, delivery, streams) as venue:
            print(f"\nThe {delivery}, {streams:,} streams (worker pid {venue.worker.process.pid})")
            empty = await venue.fill(tables)
            idle_cpu = await capacity.idle(venue)
            with self._profiling(venue):
                found = await capacity.cost(venue, empty, idle_cpu, rate, seconds)
            self.results.capacities[delivery, streams] = found
            # The floor costs about what the generator does, so a search would not find its limit.
            if options.rate or is_floor:
                return
            await capacity.find_burst(venue, found)
            if found.burst:
                await capacity.find_sustained(venue, found, found.burst.rate)
            print(f"  by now {(venue.worker.memory() - empty) / streams / 1000:.1f} KB a stream")

    async def _seated(self, site: Site, streams: int) -> list[Table]:
        """Rooms stay in Redis, so every worker that is measured starts with a clean heap."""
        gc.collect()
        count = streams // SEATS
        if count > len(site.tables):
            print(f"\nSeating {count:,} rooms of eight for {site.tree.name}")
            async with self._venue(site, "app", 0, fresh=False) as venue:
                site.tables += await venue.seat(range(len(site.tables), count))
        return site.tables[:count]

    def _venue(
        self, site: Site, delivery: Delivery, streams: int, *, fresh: bool = True
    ) -> AbstractAsyncContextManager[Venue]:
        fresh = fresh and self._options.fresh
        return open_venue(delivery, site.store, streams, self._core, fresh=fresh, tree=site.tree)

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
    type=click.Choice((*_PARTS, "against")),
    multiple=True,
    help="May be repeated.  [default: all but against]",
)
@click.option(
    "--streams",
    "sizes",
    type=click.IntRange(SEATS),
    multiple=True,
    default=[_STREAMS],
    help="May be repeated.",
)
@click.option(
    "--against",
    "commit",
    metavar="COMMIT",
    help="Runs it in turns with this checkout, and no other part unless named.  [default: HEAD]",
)
@click.option(
    "--turns",
    type=click.IntRange(1),
    help=f"Of each side.  [default: {_TURNS}, or {board.TURNS} for the board]",
)
@click.option(
    "--rate",
    type=_POSITIVE,
    help="Steady actions a second. If given, no burst or sustained rate is sought.  "
    f"[default: {capacity.STEADY_RATE}, or {against.RATE} in turns]",
)
@click.option(
    "--seconds",
    type=_POSITIVE,
    help="Of the steady run, or of a turn.  "
    f"[default: {capacity.STEADY_SECONDS}, {against.TURN_SECONDS}]",
)
@click.option("--rooms", type=click.IntRange(10), default=_CHURN_ROOMS, help="For the churn.")
@click.option("--fresh", is_flag=True, help="A new connection for each tap, as with no proxy.")
@click.option(
    "--profile",
    metavar="COMMAND",
    help="Runs during the steady run and the churn, as in 'py-spy record -o out.svg -p {pid}'.",
)
def main(**given: Any) -> None:
    """Plays real games against one worker on loopback. All of it takes about 13 minutes."""
    if given["commit"]:
        given["parts"] += ("against",)
    given["parts"], given["commit"] = given["parts"] or _PARTS, given["commit"] or "HEAD"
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
