"""The eight phones of one room, playing game after game from what their screens show."""

import asyncio
import html
import re
from dataclasses import dataclass
from random import Random
from urllib.parse import urlencode

from bench.client import Reply, post
from bench.processes import BenchError

NAMES = ("Maya", "Leo", "Sara", "Alex", "Nuria", "Tom", "Carmen", "Hugo")
LANGUAGES = ("es-ES,es;q=0.9", "en-US,en;q=0.9")
_CAUGHT = 0.6  # the share of votes that find the impostor

_COOKIE = re.compile(r"\r\nSet-Cookie: ([^;]+)")
_SEAT = re.compile(r'data-player="([^"]+)"[^>]*\sdata-name="([^"]+)"')
_WORD = re.compile(r"data-word(?:\s[^>]*)?>([^<]*)")


@dataclass(eq=False)
class Phone:
    name: str
    headers: dict[str, str]
    seat: str = ""
    version: int = -1  # the latest that its stream has brought


class Party:
    """Each of its taps changes all of its screens, so each stream must bring each version."""

    def __init__(self, number: int) -> None:
        # Names differ between rooms, or a cache could serve one room's screens to another.
        language = LANGUAGES[number % len(LANGUAGES)]
        self.phones = [Phone(f"{name} {number}", {"Accept-Language": language}) for name in NAMES]
        self.code = ""
        self.version = 0
        self.one_tap_at_a_time = asyncio.Lock()
        self.news = asyncio.Event()
        self._dice = Random(number)
        self._host = self._impostor = self._suspect = self.phones[0]
        self._awaited = self.phones[1:]
        self._phase, self._deal, self._word = "lobby", "", ""

    async def sit_down(self, port: int) -> None:
        for phone in self.phones:
            path = f"/r/{self.code}/join" if self.code else "/rooms"
            reply = await post(port, path, phone.headers, urlencode({"name": phone.name}))
            self.code = _find(r"\r\nLocation: \S*/r/(\w+)", reply.head)
            phone.headers["Cookie"] = "; ".join(_COOKIE.findall(reply.head))

    async def tap(self, port: int) -> None:
        """Makes the game's next move."""
        phone, action, fields = self._next_move()
        reply = await self._send(port, phone, action, {"deal": self._deal, **fields})
        if reply.status == 200:
            self._note_move(phone, action, reply.body)
        elif reply.status != 409 or _find(r'data-phase="(\w+)"', reply.body) == self._phase:
            raise BenchError(f"{action} got {reply.status}")
        self._read_screen(reply.body)
        if reply.status == 409:  # the phase's time had run out
            await self.tap(port)

    async def until_all_screens_show(self, version: int) -> None:
        while any(phone.version < version for phone in self.phones):
            self.news.clear()
            await self.news.wait()

    async def _send(self, port: int, phone: Phone, action: str, fields: dict[str, str]) -> Reply:
        headers = {**phone.headers, "HX-Request": "true"}
        return await post(port, f"/r/{self.code}/{action}", headers, urlencode(fields))

    def _next_move(self) -> tuple[Phone, str, dict[str, str]]:
        match self._phase:
            case "lobby" if self._awaited:
                return self._awaited[-1], "ready", {}
            case "lobby":
                return self._host, "start", {}
            case "reveal":
                return self._awaited[-1], "confirm", {}
            case "discussion":
                return self._host, "call-vote", {}
            case "vote":
                voter = self._awaited[-1]
                target = self._other_than(voter) if voter is self._suspect else self._suspect
                return voter, "vote", {"target": target.seat}
            case "guess":
                return self._impostor, "guess", {"word": self._dice.choice((self._word, "no idea"))}
            case "result":
                return self._host, "next", {}
            case _:
                return self._host, "again", {}

    def _other_than(self, phone: Phone) -> Phone:
        return self._dice.choice([other for other in self.phones if other is not phone])

    def _note_move(self, phone: Phone, action: str, screen: str) -> None:
        if not phone.seat:
            seats = {name: seat for seat, name in _SEAT.findall(screen)}
            for each in self.phones:
                each.seat = seats[each.name]
        if action in ("ready", "confirm", "vote"):
            self._awaited.pop()
        if action == "confirm":
            if card := _WORD.search(screen):
                self._word = html.unescape(card[1])
            else:
                self._impostor = phone

    def _read_screen(self, screen: str) -> None:
        self._deal = _find(r'data-deal="(\d+)"', screen)
        self.version = int(_find(r'data-version="(\d+)"', screen))
        phase = _find(r'data-phase="(\w+)"', screen)
        if phase != self._phase:
            self._phase = phase
            self._awaited = self.phones[1:] if phase == "lobby" else self.phones[:]
            self._dice.shuffle(self._awaited)
            is_caught = self._dice.random() < _CAUGHT
            self._suspect = self._impostor if is_caught else self._other_than(self._impostor)


class FloorParty(Party):
    """The floor has no game: a tap only raises the version."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.code = str(number)

    async def tap(self, port: int) -> None:
        reply = await self._send(port, self._host, "tap", {"deal": "1"})
        self.version = int(_find(r'data-version="(\d+)"', reply.body))


def _find(pattern: str, text: str) -> str:
    if found := re.search(pattern, text):
        return found[1]
    raise BenchError(f"a reply has nothing like {pattern!r}")
