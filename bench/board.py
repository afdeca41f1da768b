"""What a group's board adds to the cost of its thirty tables, in turns with it and without."""

import asyncio
import re
import statistics
from typing import NamedTuple
from urllib.parse import quote_plus

from bench.against import median_interval
from bench.load import play
from bench.processes import BenchError
from bench.table import Phone, Table, find
from bench.venue import Venue

TABLES, SEATS = 30, 4
RATE = 1.0  # a round of four has eleven taps and takes five minutes
TURN_SECONDS = 6.0
TURNS = 16
_POLL_SECONDS = 3.0  # as in static/js/board.js
_TAPS_A_ROUND = 11

_GROUP = re.compile(rb"\r\nLocation: \S*/g/(\w+)")
_ROOM = re.compile(rb"\r\nLocation: \S*/r/(\w+)")
_SEEN = re.compile(rb'data-seen="(\w+)"')


class BoardCost(NamedTuple):
    """Shares of one core, for the worker and Redis together; one for each turn."""

    rate: float
    without: list[float]
    with_board: list[float]
    redrawn: int

    def __str__(self) -> str:
        added = [b / a - 1 for a, b in zip(self.without, self.with_board, strict=True)]
        low, high = median_interval(added)
        alone, followed = (statistics.mean(side) for side in (self.without, self.with_board))
        return (
            f"{TABLES} tables at {self.rate:g} taps a second cost {alone * 1000:.1f} ms of CPU a "
            f"second, and {followed * 1000:.1f} with a board, redrawn {self.redrawn} times: "
            f"{followed / alone - 1:+.0%} (median of the turns {statistics.median(added):+.0%}, "
            f"95% within {low:+.0%} to {high:+.0%})."
        )


class Board:
    def __init__(self, venue: Venue) -> None:
        self.redrawn = 0
        self._venue = venue
        self._leader = Table(0).phones[0]
        self._path = self._seen = ""

    async def gather(self) -> list[Table]:
        client, leader = self._venue.client, self._leader
        created = await client.post("/groups", leader.headers, "")
        leader.keep_cookies(created)
        self._path = f"/g/{find(_GROUP, created.head)}"
        tables = [Table(number, SEATS) for number in range(TABLES)]
        phones = [phone for table in tables for phone in table.phones]
        for phone in phones:
            form = f"name={quote_plus(phone.name)}"
            phone.keep_cookies(await client.post(f"{self._path}/join", phone.headers, form))
        await client.post(f"{self._path}/show-names", leader.headers, "")
        await client.post(f"{self._path}/split", leader.headers, f"size={SEATS}")
        for table, (code, seated) in zip(tables, (await self._dealt(phones)).items(), strict=True):
            table.take_over(code, seated)
        return tables

    async def _dealt(self, phones: list[Phone]) -> dict[str, list[Phone]]:
        """Each table's phones, the host's first."""
        client = self._venue.client
        tables: dict[str, list[Phone]] = {}
        for phone in phones:
            code = find(_ROOM, (await client.get(self._path, phone.headers)).head)
            is_host = b'/start"' in (await client.get(f"/r/{code}", phone.headers)).body
            tables.setdefault(code, []).insert(0 if is_host else SEATS, phone)
        return tables

    async def follow(self, seconds: float) -> None:
        headers = f"{self._leader.headers}HX-Request: true\r\n"
        pause = min(_POLL_SECONDS, seconds)
        for _ in range(round(seconds / pause)):
            await asyncio.sleep(pause * 0.9)  # so that the last falls inside the turn
            reply = await self._venue.client.get(f"{self._path}?seen={self._seen}", headers)
            if reply.status == 200 and reply.body.count(b"data-table=") == TABLES:
                self._seen, self.redrawn = find(_SEEN, reply.body), self.redrawn + 1
            elif reply.status != 204:
                raise BenchError(f"the board got {reply.status}")


async def board_cost(venue: Venue, turns: int, rate: float, seconds: float) -> BoardCost:
    board = Board(venue)
    tables = await board.gather()
    for number, table in enumerate(tables):
        for _ in range(1 + number % _TAPS_A_ROUND):  # each to a stage of its own
            await table.tap(venue.client)
    await venue.fill(tables)
    await asyncio.gather(play(venue, 100, seconds), board.follow(seconds))  # caches fill
    board.redrawn = 0
    costs: dict[bool, list[float]] = {False: [], True: []}
    for turn in range(turns):
        for is_followed in (False, True) if turn % 2 == 0 else (True, False):
            following = board.follow(seconds) if is_followed else asyncio.sleep(0)
            run, _ = await asyncio.gather(play(venue, rate, seconds, evenly=True), following)
            if not run.is_clean:
                raise BenchError(str(run))
            costs[is_followed].append(run.worker_cpu + run.redis_cpu)
    return BoardCost(rate, costs[False], costs[True], board.redrawn)
