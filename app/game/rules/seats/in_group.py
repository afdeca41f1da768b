"""What is different in a room that is one of a group's tables."""

from collections import Counter

from app.game.rules.move import Move
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import GroupTable, Notice, Room
from app.game.state import Timer

_PAUSED = Notice("paused", "")
_WORDS_KEPT = 300


def authorise_at_table(room: Room, mark: GroupTable, move: Move) -> None:
    require(not (move.action == "resume" and mark.is_paused), RoomRefusal.CLOCKS_PAUSED)
    if move.action in ("join", "claim"):
        has_a_seat = room.seats_on(move.device) or room.left_from(move.device)
        require(has_a_seat and move.action == "join", RoomRefusal.NOT_MEMBER)


def hold_clock(room: Room, now: int) -> Room:
    """A clock that starts during the leader's pause waits too."""
    return set_clock(room, now) if room.table and room.table.is_paused and room.timer_runs else room


def set_clock(room: Room, now: int) -> Room:
    """Stops it or lets it run, as the leader wants."""
    is_paused = bool(room.table and room.table.is_paused)
    if room.timer:
        left = room.timer.remaining(now)
        room = room.but(timer=Timer(left=left) if is_paused else Timer(now + left))
    if is_paused:
        return room.with_notice(_PAUSED)
    return room.but(notices=tuple(notice for notice in room.notices if notice != _PAUSED))


def points_at_table(room: Room) -> Counter[str]:
    """Of all its games."""
    points = Counter(room.table.points if room.table else {})
    for recap in room.history:
        points.update(recap.points)
    return points


def banked(room: Room) -> GroupTable | None:
    """Its mark, with the game that is about to be cleared added in."""
    if room.table is None:
        return None
    words = (*room.table.words, *(recap.word.form(recap.language) for recap in room.history))
    return room.table.but(points=dict(points_at_table(room)), words=words[-_WORDS_KEPT:])
