"""One worker under load: its parties' open streams, their taps, and what those cost it."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from itertools import cycle, islice
from random import Random

from bench.client import event_ids
from bench.party import Party, Phone
from bench.processes import STOCK, BenchError, Server, Store, Worker

_AT_ONCE = 12  # enough to keep a worker busy
_OPENING_SECONDS = 60
_WARMING_TAPS = 100
_LOST_AFTER_SECONDS = 10


async def for_each(parties: list[Party], work: Callable[[Party], Awaitable[None]]) -> None:
    remaining = iter(parties)

    async def take_turns() -> None:
        for party in remaining:
            await work(party)

    await asyncio.gather(*(take_turns() for _ in range(_AT_ONCE)))


class Trial:
    def __init__(self, server: Server, store: Store, worker: Worker, parties: list[Party]) -> None:
        self.server = server
        self.waits: list[float] = []  # from a tap's due time until all of its screens show it
        self.failures: Counter[str] = Counter()
        self.idle_cpu = 0.0  # a share of one core
        self._store = store
        self.worker = worker
        self._parties = parties
        self._next_party = cycle(parties)
        self._streams: list[asyncio.Task[None]] = []
        self._memory_when_empty = worker.memory()
        self._dice = Random(0)  # every trial has the same arrivals
        self._seconds = self._cpu_seconds = 0.0

    @property
    def busy_cpu(self) -> float:
        return self._cpu_seconds / self._seconds

    @property
    def cpu_seconds_an_action(self) -> float:
        actions = len(self.waits) + self.failures.total()
        return (self.busy_cpu - self.idle_cpu) * self._seconds / actions

    @property
    def bytes_a_stream(self) -> float:
        return (self.worker.memory() - self._memory_when_empty) / len(self._streams)

    @property
    def redis_connections(self) -> int:
        return int(self._store.client.info("clients")["connected_clients"]) - 1  # less our own

    async def open_streams(self) -> None:
        await for_each(self._parties, self._listen)

    async def warm_up(self) -> None:
        """Compiling templates and reading word lists should be charged to no tap."""
        for party in islice(self._next_party, min(_WARMING_TAPS, len(self._streams))):
            await party.tap(self.worker.port)

    def close_streams(self) -> None:
        for stream in self._streams:
            stream.cancel()

    async def idle(self, seconds: float) -> None:
        before = self.worker.cpu_seconds()
        await asyncio.sleep(seconds)
        self.idle_cpu = (self.worker.cpu_seconds() - before) / seconds

    async def play(self, rate: float, seconds: float) -> None:
        """Taps fall due at random, whether or not the worker keeps up. Parties take turns."""
        before = self.worker.cpu_seconds()
        start = due = time.monotonic()
        async with asyncio.TaskGroup() as taps:
            while due < start + seconds:
                taps.create_task(self.tap(next(self._next_party), due))
                due += self._dice.expovariate(rate)
                await asyncio.sleep(due - time.monotonic())
        self._seconds += time.monotonic() - start
        self._cpu_seconds += self.worker.cpu_seconds() - before

    async def tap(self, party: Party, due: float) -> None:
        try:
            # Or a later update could cover for a lost one.
            async with party.one_tap_at_a_time:
                await party.tap(self.worker.port)  # never cut short, or the party loses its place
                async with asyncio.timeout(_LOST_AFTER_SECONDS):
                    await party.until_all_screens_show(party.version)
        except (BenchError, OSError, EOFError) as error:
            self.failures[str(error) or "a screen never showed it"] += 1
        else:
            self.waits.append(time.monotonic() - due)

    async def _listen(self, party: Party) -> None:
        channels = [f"{party.code}.{phone.seat}" for phone in party.phones]
        is_stock = self.server is STOCK
        for phone, channel in zip(party.phones, channels, strict=True):
            path = f"/stream?channel={channel}" if is_stock else f"/r/{party.code}/events"
            phone.version = -1
            self._streams.append(asyncio.create_task(self._follow(party, phone, path)))
        async with asyncio.timeout(_OPENING_SECONDS):
            if is_stock:  # it sends nothing, not even headers, before the first tap
                while not all(count for _, count in self._store.client.pubsub_numsub(*channels)):
                    await asyncio.sleep(0.01)
            else:
                await party.until_all_screens_show(0)

    async def _follow(self, party: Party, phone: Phone, path: str) -> None:
        async for version in event_ids(self.worker.port, path, phone.headers):
            phone.version = version
            party.news.set()
