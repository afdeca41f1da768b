"""The leader's board. It may be on a projector, so it knows no more than a table's TV."""

from collections.abc import Sequence

from app.game.rules.group.dealing import table_count
from app.game.rules.group.nudging import Nudge, moment, nudge_for
from app.game.rules.group.state import TABLE_SIZES, Group, Member, Table
from app.game.rules.phases import awaited
from app.game.rules.room import Phase, Room
from app.game.rules.settings import Settings
from app.game.rules.state import Timer
from app.game.rules.table.in_group import points_at_table
from app.game.views.base import View
from app.game.views.group.podium import Podium, podium_of, shown_name

STUCK_MS = 45_000  # with nothing happening, and no clock that will end the wait


class Person(View, frozen=True):
    id: str
    name: str  # empty until the leader shows it
    score: int
    is_awaited: bool = False
    is_absent: bool = False  # has left, or is sitting out


class TableCard(View, frozen=True):
    code: str
    number: int
    phase: Phase
    round: int
    rounds: int
    timer: Timer | None
    people: tuple[Person, ...]
    nudge: Nudge | None
    moment: str
    is_stuck: bool
    word_key: str  # asks for this deal's word, and for no later one
    word: str


class Asked(View, frozen=True):
    id: str
    name: str
    mark: int


class Board(View, frozen=True):
    code: str
    settings: Settings
    own_word_count: int
    mix: int
    is_paused: bool
    headcount: int
    splits: tuple[tuple[int, int], ...]  # each size, and how many tables it would make
    hidden_names: int
    last: int  # the latest member's number
    claims: tuple[Asked, ...]
    tables: tuple[TableCard, ...]
    unseated: tuple[Person, ...]
    podium: Podium | None


def board_of(group: Group, rooms: Sequence[Room], now: int, word_key: str = "") -> Board:
    members, present = group.members, len(group.present)
    names = {member.id: shown_name(member) for member in members} if group.claims else {}
    tables = zip(group.tables, rooms, strict=True)
    return Board(
        code=group.code,
        settings=group.settings,
        own_word_count=group.own_word_count,
        mix=group.mix,
        is_paused=group.is_paused,
        headcount=present,
        splits=tuple((size, table_count(present, size)) for size in TABLE_SIZES),
        hidden_names=sum(not member.is_shown for member in members),
        last=members[-1].number if members else 0,
        claims=tuple(Asked(claim.id, names[claim.member], claim.mark) for claim in group.claims),
        tables=tuple(_card(group, table, room, now, word_key) for table, room in tables),
        unseated=tuple(_unseated(member) for member in members if not member.table),
        podium=podium_of(group, is_projected=True) if group.has_ended else None,
    )


def _unseated(member: Member) -> Person:
    return Person(member.id, shown_name(member), member.points, is_absent=member.has_left)


def _card(group: Group, table: Table, room: Room, now: int, asked: str) -> TableCard:
    points, nudge, round_ = points_at_table(room), nudge_for(room), room.round
    playing, due = {player.id for player in room.active}, _holding_up(room, nudge)
    people = (
        Person(m.id, shown_name(m), m.points + points[m.id], m.id in due, m.id not in playing)
        for m in group.members_at(table)
    )
    # A version is the time of its save.
    is_idle = bool(due) and not room.timer and now - room.version > STUCK_MS
    word_key = f"{room.code}-{room.deal}" if round_ else ""
    return TableCard(
        code=room.code,
        number=table.number,
        phase=room.phase,
        round=round_.number if round_ else 0,
        rounds=room.settings.rounds,
        timer=room.timer,
        people=tuple(people),
        nudge=nudge,
        moment=moment(room),
        is_stuck=nudge == "break-up" or (is_idle and not group.is_paused),
        word_key=word_key,
        word=round_.word.form(round_.settings.language) if round_ and asked == word_key else "",
    )


def _holding_up(room: Room, nudge: Nudge | None) -> set[str]:
    if players := awaited(room):
        return {player.id for player in players}
    return {room.host} if nudge in ("start", "next", "cancel") else set()
