"""The host's hold on time: pausing, calling the vote, the last call, cancelling."""

from app.game.rules.move import Move, World, require_phase
from app.game.rules.refusals import Why, require
from app.game.rules.room import Room
from app.game.rules.round.polls import open_poll
from app.game.rules.round.scoring import end_round
from app.game.rules.state import Timer

LAST_CALL_MS = 15_000


def pause(room: Room, move: Move, world: World) -> Room:
    return room.but(timer=Timer(left=_discussion_left(room, world)))


def resume(room: Room, move: Move, world: World) -> Room:
    left = _discussion_left(room, world)
    return room if room.timer_runs else room.but(timer=Timer(world.now + left))


def _discussion_left(room: Room, world: World) -> int:
    require_phase(room, "discussion")
    assert room.timer is not None
    return room.timer.remaining(world.now)


def call_vote(room: Room, move: Move, world: World) -> Room:
    if room.phase == "vote":
        return room
    require_phase(room, "discussion")
    return open_poll(room, world)


def last_call(room: Room, move: Move, world: World) -> Room:
    require_phase(room, "reveal", "vote")
    require(room.phase == "reveal" or not room.current.settings.point_to_vote, Why.POINTING)
    return room if room.timer else room.but(timer=Timer(world.now + LAST_CALL_MS))


def cancel(room: Room, move: Move, world: World) -> Room:
    if room.round and room.round.ending == "cancelled":
        return room
    require_phase(room, "reveal", "discussion", "vote")
    return end_round(room, "cancelled")
