"""The leader's board. It may be on a projector, so it knows no more than a table's TV."""

from collections.abc import Sequence

from app.game.rules.everyones_words import lacks_words
from app.game.rules.phases import awaited
from app.game.rules.room import Phase, Room
from app.game.rules.settings import Settings
from app.game.state import Timer
from app.game.views.base import View
from app.groups.rules.dealing import as_it_stands
from app.groups.rules.nudging import Nudge, moment, nudge_for
from app.groups.rules.state import Group, Member, Table
from app.groups.views.controls import Controls, controls_of
from app.groups.views.podium import Podium, podium_of, shown_name

STUCK_MS = 45_000  # with nothing happening, and no clock that will end the wait
_TO_SIT_DOWN_MS = 120_000


class Person(View, frozen=True):
    id: str
    name: str  # empty until the leader shows it
    score: int
    is_absent: bool  # has left, or is sitting out
    is_awaited: bool
    is_host: bool


class TableCard(View, frozen=True):
    code: str
    number: int
    phase: Phase
    round: int
    rounds: int
    timer: Timer | None
    people: tuple[Person, ...]
    is_paused: bool
    lacks_words: bool
    nudge: Nudge | None
    moment: str
    is_stuck: bool
    word_key: str  # asks for this deal's word, and for no later one
    word: str


class Asked(View, frozen=True):
    id: str
    member: str
    name: str
    mark: int


class Board(View, frozen=True):
    title: str
    settings: Settings
    own_word_count: int
    headcount: int
    controls: Controls
    claims: tuple[Asked, ...]
    tables: tuple[TableCard, ...]
    unseated: tuple[Person, ...]
    podium: Podium | None


def board_of(group: Group, rooms: Sequence[Room], now: int, word_key: str = "") -> Board:
    group = as_it_stands(group, rooms)
    tables = zip(group.tables, rooms, strict=True)
    cards = tuple(_card(group, table, room, now, word_key) for table, room in tables)
    names = {member.id: shown_name(member) for member in group.members} if group.claims else {}
    return Board(
        title=group.title,
        settings=group.settings,
        own_word_count=group.own_word_count,
        headcount=len(group.present),
        controls=controls_of(group, rooms),
        claims=tuple(Asked(c.id, c.member, names[c.member], c.mark) for c in group.claims),
        tables=cards,
        unseated=tuple(_person(member) for member in group.members if not member.table),
        podium=podium_of(group) if group.has_ended else None,
    )


def _person(member: Member, *, is_awaited: bool = False, is_host: bool = False) -> Person:
    is_absent = member.has_left or member.is_resting
    return Person(member.id, shown_name(member), member.points, is_absent, is_awaited, is_host)


def _card(group: Group, table: Table, room: Room, now: int, asked: str) -> TableCard:
    allowed_ms = _TO_SIT_DOWN_MS if room.phase == "lobby" else STUCK_MS
    is_still = now - room.version > allowed_ms  # a version is the time of its save
    nudge, round_ = nudge_for(room), room.round
    due = _holding_up(room, nudge)
    people = (
        _person(m, is_awaited=m.id in due, is_host=m.id == room.host)
        for m in group.members_at(table)
    )
    is_idle = bool(due) and not room.timer_runs and is_still
    word_key = f"{room.code}-{room.deal}" if round_ else ""
    return TableCard(
        code=room.code,
        number=table.number,
        phase=room.phase,
        round=round_.number if round_ else 0,
        rounds=room.settings.rounds,
        timer=room.timer,
        people=tuple(people),
        is_paused=group.is_paused or bool(room.timer and not room.timer_runs),
        lacks_words=nudge is None and lacks_words(room),
        nudge=None if group.is_paused and nudge == "continue" else nudge,  # its clock would not run
        moment=moment(room),
        is_stuck=nudge == "break-up" or (is_idle and not group.is_paused),
        word_key=word_key,
        word=round_.word.form(round_.settings.language) if round_ and asked == word_key else "",
    )


def _holding_up(room: Room, nudge: Nudge | None) -> set[str]:
    if players := awaited(room):
        return {player.id for player in players}
    has_paused = room.timer and not room.timer_runs and not (room.table and room.table.is_paused)
    return {room.host} if has_paused or nudge in ("start", "next", "cancel") else set()
