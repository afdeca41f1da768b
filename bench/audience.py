"""One room's viewers, who all pick within ten seconds while it votes and other rooms play on."""

import asyncio
import re
import secrets
import time
from collections import Counter
from random import Random

from bench.client import event_ids, post
from bench.party import LANGUAGES, NAMES, Party
from bench.processes import BenchError
from bench.trial import Trial

PICKING_SECONDS = 10
_ARRIVING_A_SECOND = 200
_LOST_AFTER_SECONDS = 30


class WatchedParty(Party):
    link = ""
    picks_counted = 0  # as its last result showed

    @property
    def phase(self) -> str:
        return self._phase

    async def sit_down(self, port: int) -> None:
        await super().sit_down(port)
        reply = await self._send(port, self._host, "preset", {"preset": "audience"})
        self.link = re.findall(r"/w/\w+", reply.body)[0]

    def _read_screen(self, screen: str) -> None:
        super()._read_screen(screen)
        self.picks_counted = sum(map(int, re.findall(r'data-count="(\d+)"', screen)))


class Viewer:
    def __init__(self, number: int) -> None:
        self.headers = {
            "Accept-Language": LANGUAGES[number % len(LANGUAGES)],
            "Cookie": f"device={secrets.token_urlsafe(16)}",
        }
        self.arrivals: list[tuple[int, float]] = []  # each version that it was sent, and when

    async def follow(self, port: int, link: str) -> None:
        async for version in event_ids(port, f"{link}/events", self.headers):
            self.arrivals.append((version, time.monotonic()))

    def saw_at(self, version: int) -> float | None:
        return next((at for seen, at in self.arrivals if seen >= version), None)


class Audience:
    def __init__(self, port: int, party: WatchedParty, players: Trial, size: int) -> None:
        """`players` is a trial of that party alone."""
        self.pick_waits: list[float] = []  # from a pick's due time until its reply
        self.failures: Counter[str] = Counter()
        self._port = port
        self._party = party
        self._players = players
        self._viewers = [Viewer(number) for number in range(size)]
        self._streams: list[asyncio.Task[None]] = []
        self._taps: list[tuple[int, float]] = []  # the version that each made, and its due time
        self._dice = Random(0)

    @property
    def screen_waits(self) -> list[float]:
        """There is one for each tap and viewer: from its due time until that viewer is sent it."""
        seen = ((v.saw_at(version), due) for version, due in self._taps for v in self._viewers)
        return [at - due for at, due in seen if at]

    async def arrive(self) -> None:
        while self._party.phase != "discussion":
            await self._party.tap(self._port)
        for viewer in self._viewers:
            self._streams.append(asyncio.create_task(viewer.follow(self._port, self._party.link)))
            await asyncio.sleep(1 / _ARRIVING_A_SECOND)
        await self._until_all_have_seen()

    async def play(self) -> None:
        """The vote is called and all but one vote while the viewers pick. Then comes the result."""
        start = time.monotonic()
        async with asyncio.TaskGroup() as picks:
            for viewer in self._viewers:
                picks.create_task(self._pick(viewer, start + self._dice.random() * PICKING_SECONDS))
            for number in range(len(NAMES)):
                await self._tap(start + number * PICKING_SECONDS / len(NAMES))
        while self._party.phase != "result" and not self._players.failures:
            await self._tap(time.monotonic() + 1)
        await self._until_all_have_seen()

    def leave(self) -> None:
        for stream in self._streams:
            stream.cancel()

    async def _tap(self, due: float) -> None:
        await asyncio.sleep(due - time.monotonic())
        await self._players.tap(self._party, due)
        self._taps.append((self._party.version, due))

    async def _pick(self, viewer: Viewer, due: float) -> None:
        await asyncio.sleep(due - time.monotonic())
        headers = {**viewer.headers, "HX-Request": "true"}
        form = f"target={self._dice.choice(self._party.phones).seat}"
        reply = await post(self._port, f"{self._party.link}/pick", headers, form)
        if reply.status == 200:
            self.pick_waits.append(time.monotonic() - due)
        else:
            self.failures[f"a pick got {reply.status}"] += 1

    async def _until_all_have_seen(self) -> None:
        give_up_at = time.monotonic() + _LOST_AFTER_SECONDS
        while behind := sum(not viewer.saw_at(self._party.version) for viewer in self._viewers):
            if time.monotonic() > give_up_at:
                raise BenchError(f"{behind:,} viewers were never sent the room's last screen")
            await asyncio.sleep(0.1)
