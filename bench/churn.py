"""The worker's memory while rooms come and go."""

import time
from itertools import takewhile
from typing import NamedTuple

from bench.table import Table
from bench.venue import Venue, comes_true, for_each

MAX_STREAMS = 16_000
# Players and taps. Most rooms end in the lobby; one in five is left with its discussion running.
_VISITS = ((3, 6), (2, 1), (2, 1), (2, 1), (2, 1))
_SAMPLES = 10
_SECONDS_A_ROOM = 0.025  # the time allowed, on average
_RELEASE_SECONDS = 20


class Churn(NamedTuple):
    rooms: int
    memory: list[int]  # after each tenth of the rooms, and once all are released
    lost: int
    files_left: int

    @property
    def growth(self) -> float:
        """From a fifth of the way, by when the caches are full."""
        settled = self.memory[max(len(self.memory) // 5 - 1, 0)]
        return self.memory[-1] / settled - 1


async def churn(venue: Venue, rooms: int) -> Churn:
    memory: list[int] = []
    gone = lost = 0

    def open_files() -> int:
        return int(venue.worker.process.num_fds()) - venue.store.connections()

    async def come_and_go(number: int) -> None:
        nonlocal gone, lost
        players, taps = _VISITS[number % len(_VISITS)]
        table = Table(number, players)
        try:
            await table.sit_down(venue.client)
            await venue.listen(table)
            for _ in range(taps):
                await table.tap(venue.client)
                missed = await table.screens_missed(_RELEASE_SECONDS)
                lost += missed
        finally:
            table.hang_up()
        gone += 1
        if gone % max(rooms // _SAMPLES, 1) == 0:
            memory.append(venue.worker.memory())
            print(f"  {gone:,} rooms: {memory[-1] / 1e6:.1f} MB")

    files = open_files()
    deadline = time.monotonic() + 10 + rooms * _SECONDS_A_ROOM
    await for_each(takewhile(lambda _: time.monotonic() < deadline, range(rooms)), come_and_go)
    venue.client.hang_up()
    await comes_true(lambda: open_files() <= files, _RELEASE_SECONDS)
    memory.append(venue.worker.memory())
    return Churn(gone, memory, lost, max(open_files() - files, 0))
