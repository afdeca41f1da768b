"""What is different in a room that is one of a group's tables."""

from collections.abc import Collection

from app.game.rules.move import Move
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Notice, Player, Room
from app.game.rules.seats.hosting import set_host
from app.game.rules.table import GroupTable
from app.game.state import Timer

_PAUSED = Notice("paused", "")


def authorise_at_table(room: Room, mark: GroupTable, move: Move) -> None:
    require(not (move.action == "resume" and mark.is_paused), RoomRefusal.CLOCKS_PAUSED)
    if move.action in ("join", "claim"):
        has_a_seat = room.seats_on(move.device) or room.left_from(move.device)
        require(has_a_seat and move.action == "join", RoomRefusal.NOT_MEMBER)
    if move.action == "give-host" and (heir := room.player(move.get("target"))):
        require(not heir.resting, RoomRefusal.HOST_MUST_PLAY)


def replace_absent_host(room: Room, silent: Collection[Player] = ()) -> Room:
    """A host who sits out, or is among those `silent` through a last call, passes the role on."""
    if room.table is None:
        return room
    missed = {player.id for player in silent}
    present = [player.id for player in room.active if player.id not in missed]
    return set_host(room, present[0]) if present and room.host not in present else room


def hold_clock(room: Room, now: int) -> Room:
    """A clock that starts during the leader's pause waits too."""
    return set_clock(room, now) if room.table and room.table.is_paused and room.timer_runs else room


def set_clock(room: Room, now: int) -> Room:
    """Stops the clock or lets it run, as the leader wants."""
    is_paused = bool(room.table and room.table.is_paused)
    if room.timer:
        left = room.timer.remaining(now)
        room = room.but(timer=Timer(left=left) if is_paused else Timer(now + left))
    if is_paused:
        return room.with_notice(_PAUSED)
    return room.but(notices=tuple(notice for notice in room.notices if notice != _PAUSED))
