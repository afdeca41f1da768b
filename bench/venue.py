"""One worker, of the app, the baseline or the floor, and the tables that play on it."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from bench.processes import BenchError, Store, Worker, one_worker
from bench.table import BareTable, Table
from bench.trees import CHECKOUT, Tree
from bench.wire import Client

Delivery = Literal["app", "baseline", "floor"]

_MODULES = {"app": "app.command", "baseline": "bench.baseline", "floor": "bench.floor"}
_SPARE_STREAMS = 100
_AT_ONCE = 12
_OPENING_SECONDS = 60

# The taps of a game for eight: one lobby, then five rounds.
_LOBBY, _ROUND = range(8), range(8, 27)
_STAGES = (*_LOBBY, *(stage for _ in range(5) for stage in _ROUND))
_WARMING_TAPS = 130  # a game with its guesses, and into the next
_STRIDE = 37  # shares no factor with their number, so any run of tables is spread evenly


@dataclass
class Venue:
    delivery: Delivery
    tree: Tree
    store: Store
    worker: Worker
    client: Client
    tables: list[Table] = field(default_factory=list)
    dice: Random = field(default_factory=lambda: Random(0))  # the same arrivals at every venue

    @property
    def streams(self) -> int:
        return sum(len(table.phones) for table in self.tables)

    async def seat(self, numbers: range) -> list[Table]:
        """New rooms of eight, played up to every stage of the lobby and of a round."""
        kind = BareTable if self.delivery == "floor" else Table
        tables = {number: kind(number) for number in numbers}

        async def bring_to_its_stage(number: int) -> None:
            await tables[number].sit_down(self.client)
            # At least one tap, whose reply names the seats.
            for _ in range(1 + _STAGES[number * _STRIDE % len(_STAGES)]):
                await tables[number].tap(self.client)

        await for_each(numbers, bring_to_its_stage)
        return list(tables.values())

    async def warm_up(self) -> None:
        """A whole game, so that compiling templates is charged to no stream and no tap."""
        (table,) = await self.seat(range(1))
        try:
            await self.listen(table)
            for _ in range(_WARMING_TAPS):
                await table.tap(self.client)
        finally:
            table.hang_up()

    async def fill(self, tables: Sequence[Table]) -> int:
        """Opens the tables' streams, and returns the worker's memory without them."""
        await self.warm_up()
        empty = self.worker.memory()
        await self.admit(tables)
        await asyncio.sleep(1)  # the last subscriptions settle
        return empty

    async def admit(self, tables: Sequence[Table]) -> None:
        self.tables += tables
        await for_each(range(len(tables)), lambda index: self.listen(tables[index]))

    async def listen(self, table: Table) -> None:
        """Opens a stream for each phone, and waits until the server is serving them all."""
        channels = [f"{table.code}.{phone.seat}" for phone in table.phones]
        is_stock = self.delivery == "baseline"
        streams = []
        for phone, channel in zip(table.phones, channels, strict=True):
            path = f"/stream?channel={channel}" if is_stock else f"/r/{table.code}/events"
            phone.events = await self.client.listen(path, phone.headers, phone.show)
            streams.append(phone.events)

        def is_served() -> bool:
            if refused := [stream.status for stream in streams if stream.status > 200]:
                raise BenchError(f"a stream got {refused[0]}")
            if not is_stock:
                return all(stream.has_screen for stream in streams)
            # The stock blueprint sends nothing, not even headers, before its first event.
            return all(count for _, count in self.store.client.pubsub_numsub(*channels))

        if not await comes_true(is_served, _OPENING_SECONDS):
            raise BenchError(f"a stream was not served within {_OPENING_SECONDS} s")


@asynccontextmanager
async def open_venue(
    delivery: Delivery,
    store: Store,
    streams: int,
    core: int | None = None,
    *,
    fresh: bool = False,
    tree: Tree = CHECKOUT,
) -> AsyncIterator[Venue]:
    with one_worker(
        _MODULES[delivery], store, streams + _SPARE_STREAMS, core, tree.folder
    ) as worker:
        venue = Venue(delivery, tree, store, worker, Client(worker.port, fresh=fresh))
        try:
            yield venue
        finally:
            venue.client.hang_up()
            for table in venue.tables:
                table.hang_up()
            await asyncio.sleep(0)  # sockets close on the loop's next turn


async def for_each(numbers: Iterable[int], work: Callable[[int], Awaitable[None]]) -> None:
    """Enough at once to keep the worker busy."""
    remaining = iter(numbers)

    async def take_turns() -> None:
        for number in remaining:
            await work(number)

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(_AT_ONCE):
                group.create_task(take_turns())
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def comes_true(check: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not check():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.01)
    return True
