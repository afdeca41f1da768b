"""The phones of one room, playing game after game from what their screens show."""

import asyncio
import html
import re
from random import Random
from urllib.parse import quote_plus

from bench.processes import BenchError
from bench.wire import Client, Events, Reply

SEATS = 8
_FIRST_NAMES = ("Maya", "Leo", "Sara", "Alex", "Nuria", "Tom", "Carmen", "Hugo")
_SYLLABLES = [consonant + vowel for consonant in "bdfglmnrst" for vowel in "aeiou"]
_LANGUAGES = ("es-ES,es;q=0.9", "en-US,en;q=0.9")
_HTMX = "HX-Request: true\r\nHX-Boosted: true\r\nHX-Target: room\r\n"
_CAUGHT = 0.6
_REPLY_SECONDS = 30

_COOKIE = re.compile(rb"\r\nSet-Cookie: ([^;]+)")
_CODE = re.compile(rb"\r\nLocation: \S*/r/(\w+)")
_PHASE = re.compile(rb'data-phase="(\w+)"')
_DEAL = re.compile(rb'data-deal="(\d+)"')
_VERSION = re.compile(rb'data-version="(\d+)"')
_SEAT = re.compile(rb'data-player="([^"]+)"[^>]* data-name="([^"]+)"')
_WORD = re.compile(rb"data-word(?: [^>]*)?>([^<]*)")


class Refused(BenchError):
    """The server did not accept a tap."""


class Phone:
    def __init__(self, table: "Table", name: str, language: str) -> None:
        self.name = name
        self.headers = f"Accept-Language: {language}\r\n"
        self.seat = ""
        self.version = 0
        self.events: Events | None = None
        self.table = table

    def show(self, version: int) -> None:
        self.version = max(self.version, version)
        self.table.check_screens()

    def keep_cookies(self, reply: Reply) -> None:
        if reply.status != 303:
            raise Refused(f"taking a seat got {reply.status}")
        self.headers += f"Cookie: {b'; '.join(_COOKIE.findall(reply.head)).decode()}\r\n"


class Table:
    """Every tap that it makes changes all of its screens, so each screen must hear of each."""

    def __init__(self, number: int, size: int = SEATS) -> None:
        self.phones = [
            Phone(self, f"{name} {_surname(number)}", _LANGUAGES[(number + seat) % 2])
            for seat, name in enumerate(_FIRST_NAMES[:size])
        ]
        self.code = ""
        self.games = 0
        self.turn = asyncio.Lock()
        self._dice = Random(number)
        self._host = self._impostor = self._suspect = self.phones[0]
        self._awaited = self.phones[1:]
        self._phase, self._deal, self._version, self._word = "lobby", 0, 0, b""
        self._all_shown: asyncio.Future[None] | None = None

    async def sit_down(self, client: Client) -> None:
        async with asyncio.timeout(_REPLY_SECONDS):
            for phone in self.phones:
                path = f"/r/{self.code}/join" if self.code else "/rooms"
                reply = await client.post(path, phone.headers, f"name={quote_plus(phone.name)}")
                phone.keep_cookies(reply)
                self.code = find(_CODE, reply.head)

    def take_over(self, code: str, phones: list[Phone]) -> None:
        """A room into which a group has dealt these phones, all ready, the host's first."""
        self.code, self.phones, self._awaited = code, phones, []
        self._host = self._impostor = self._suspect = phones[0]
        for phone in phones:
            phone.table = self

    def hang_up(self) -> None:
        for phone in self.phones:
            if phone.events:
                phone.events.transport.close()
                phone.events = None

    async def tap(self, client: Client) -> str:
        """Makes the game's next move, and returns its name once the reply is in."""
        phone, action, form = self._next_move()
        async with asyncio.timeout(_REPLY_SECONDS):
            reply = await client.post(f"/r/{self.code}/{action}", phone.headers + _HTMX, form)
        if reply.status == 409 and action == "guess":  # its 30 seconds ran out between two taps
            self._read(phone, action, reply.body)
            if self._phase != "guess":
                return await self.tap(client)
        if reply.status != 200:
            raise Refused(f"{action} got {reply.status}")
        self._read(phone, action, reply.body)
        return action

    async def screens_missed(self, patience: float) -> int:
        """Waits until every screen shows the last tap, and counts those that never do."""
        if self._behind():
            self._all_shown = asyncio.get_running_loop().create_future()
            try:
                async with asyncio.timeout(patience):
                    await self._all_shown
            except TimeoutError:
                return self._behind()
            finally:
                self._all_shown = None
        return 0

    def check_screens(self) -> None:
        if self._all_shown and not self._all_shown.done() and not self._behind():
            self._all_shown.set_result(None)

    def _behind(self) -> int:
        return len([phone for phone in self.phones if phone.version < self._version])

    def _next_move(self) -> tuple[Phone, str, str]:
        deal = f"deal={self._deal}"
        match self._phase:
            case "lobby" if self._awaited:
                return self._awaited[-1], "ready", ""
            case "lobby":
                return self._host, "start", deal
            case "reveal":
                return self._awaited[-1], "confirm", deal
            case "discussion":
                return self._host, "call-vote", deal
            case "vote":
                voter = self._awaited[-1]
                target = self._other_than(voter) if voter is self._suspect else self._suspect
                return voter, "vote", f"{deal}&target={target.seat}"
            case "guess":
                word = self._dice.choice((html.unescape(self._word.decode()), "no idea"))
                return self._impostor, "guess", f"{deal}&word={quote_plus(word)}"
            case "result":
                return self._host, "next", deal
            case _:
                return self._host, "again", deal

    def _other_than(self, phone: Phone) -> Phone:
        return self._dice.choice([other for other in self.phones if other is not phone])

    def _read(self, phone: Phone, action: str, screen: bytes) -> None:
        if not phone.seat:
            seats = {name.decode(): seat.decode() for seat, name in _SEAT.findall(screen)}
            for each in self.phones:
                each.seat = seats[each.name]
        if action in ("ready", "confirm", "vote"):
            self._awaited.pop()
        if action == "confirm":
            if card := _WORD.search(screen):
                self._word = card[1]
            else:
                self._impostor = phone
        self._deal, self._version = int(find(_DEAL, screen)), int(find(_VERSION, screen))
        phone.show(self._version)
        if (phase := find(_PHASE, screen)) != self._phase:
            self._enter(phase)

    def _enter(self, phase: str) -> None:
        self._phase = phase
        self._awaited = self.phones[1:] if phase == "lobby" else self.phones[:]
        self._dice.shuffle(self._awaited)
        self.games += phase == "final"
        if phase == "vote":
            is_caught = self._dice.random() < _CAUGHT
            self._suspect = self._impostor if is_caught else self._other_than(self._impostor)


class BareTable(Table):
    """At the floor there is no game: a tap only raises the version."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.code = str(number)

    async def sit_down(self, client: Client) -> None:
        """There is no room to join."""

    async def tap(self, client: Client) -> str:
        async with asyncio.timeout(_REPLY_SECONDS):
            reply = await client.post(f"/r/{self.code}/tap", self._host.headers + _HTMX, "deal=1")
        if reply.status != 200:
            raise Refused(f"tap got {reply.status}")
        self._version = int(find(_VERSION, reply.body))
        self._host.show(self._version)
        return "tap"


def _surname(number: int) -> str:
    """One for each table, or a cache could serve one room's screens to another."""
    rest, last = divmod(number, len(_SYLLABLES))
    return _surname(rest) + _SYLLABLES[last] if rest else _SYLLABLES[last].title()


def find(pattern: re.Pattern[bytes], text: bytes) -> str:
    if found := pattern.search(text):
        return found[1].decode()
    raise BenchError(f"a reply has nothing like {pattern.pattern.decode()!r}")
