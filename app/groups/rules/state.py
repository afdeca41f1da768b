"""A group as data: who is in it, and where each is meant to sit. Its tables follow from that."""

from functools import cached_property
from typing import Literal, NamedTuple, Self

from app.game.rules.own_list import OwnList
from app.game.rules.settings import Settings
from app.game.rules.setup import Setup
from app.game.rules.table import Play, Share
from app.game.state import State
from app.game.words.word import AddedWord

MAX_MEMBERS = 120
TABLE_SIZES = range(4, 9)

Farewell = Literal["denied", "moved"]


class Choice(NamedTuple):
    """This is what a leader has chosen to play."""

    setup: Setup
    title: str = ""


def digest_of(own: OwnList) -> str:
    """A group keeps only the words, and not the text that they were read from."""
    return OwnList(own.words).digest if own.words else ""


class Member(State, frozen=True):
    number: int  # in order of arrival; never reused
    name: str
    device: str
    is_shown: bool = False  # the leader has let the name onto the board
    table: int = 0  # its serial; 0 while they have none
    has_left: bool = False  # their last table, and so is not dealt to another
    is_resting: bool = False  # at their last table, and so at the next
    points: int = 0  # from tables that are over, as are the rounds
    rounds: int = 0
    left_behind: dict[int, int] = {}  # points, by the serial of a table that they were moved from
    words: tuple[AddedWord, ...] = ()  # that they added at their last table, and bring to the next

    @property
    def id(self) -> str:
        """Also their seat's, at every table."""
        return f"p{self.number}"


class Table(State, frozen=True):
    serial: int
    number: int  # what people call it
    code: str
    host: str  # the first
    share: Share | None = None  # of the words; a table of latecomers has none
    is_closing: bool = False  # and its points have yet to be collected


class Claim(State, frozen=True):
    id: str
    member: str
    device: str
    mark: int


class Group(State, frozen=True, dict=True):
    code: str
    settings: Settings
    own_word_count: int
    leaders: tuple[str, ...]  # one person's devices
    spare_key: str  # makes another device a leader
    list_digest: str = ""  # of its own list, which is stored beside it
    title: str = ""  # of the saved set-up that it plays
    source_room: str = ""  # the code of the room that its leader came from
    version: int = 0  # the store's
    serial: int = 0  # numbers members, tables and claims

    members: tuple[Member, ...] = ()
    claims: tuple[Claim, ...] = ()
    removed: tuple[str, ...] = ()  # devices
    farewells: dict[str, Farewell] = {}  # by device: why it has no place

    mix: int = 0  # how many times the tables have been dealt
    size: int = 0
    tables: tuple[Table, ...] = ()
    is_paused: bool = False
    has_ended: bool = False
    plays: tuple[Play, ...] = ()  # at tables that are over
    used: tuple[str, ...] = ()  # keys of the words that new tables leave out

    def member(self, member_id: str) -> Member | None:
        return next((m for m in self.members if m.id == member_id), None)

    def member_on(self, device: str) -> Member | None:
        return next((m for m in self.members if m.device == device), None)

    def claim_of(self, device: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.device == device), None)

    def knows(self, device: str) -> bool:
        return device in self.leaders or bool(self.member_on(device) or self.claim_of(device))

    def table_of(self, member: Member) -> Table | None:
        return next((table for table in self.tables if table.serial == member.table), None)

    def members_at(self, table: Table) -> list[Member]:
        return self._members_by_table.get(table.serial, [])

    @cached_property
    def _members_by_table(self) -> dict[int, list[Member]]:
        members: dict[int, list[Member]] = {}
        for member in self.members:
            members.setdefault(member.table, []).append(member)
        return members

    def table_with_code(self, code: str) -> Table | None:
        return next((table for table in self.tables if table.code == code), None)

    def playing(self, choice: Choice) -> Self:
        setup = choice.setup
        return self.but(
            settings=setup.settings.but(audience=False),  # its board is the public screen
            own_word_count=setup.own_rows_in_play,
            list_digest=digest_of(setup.own_list),
            title=choice.title,
        )

    def with_member(self, new: Member) -> Self:
        return self.but(members=tuple(new if m.number == new.number else m for m in self.members))

    def with_table(self, new: Table) -> Self:
        return self.but(tables=tuple(new if t.serial == new.serial else t for t in self.tables))

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if not member.has_left]
