"""The host's hold on time: pausing, calling the vote, the last call, cancelling."""

from collections.abc import Collection

from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Room
from app.game.rules.round.guess import start_the_clock
from app.game.rules.round.laps import on_turn
from app.game.rules.round.polls import open_poll
from app.game.rules.round.scoring import end_round
from app.game.state import Timer

LAST_CALL_MS = 15_000


def pause(room: Room, move: Move, world: World) -> Room:
    return room.but(timer=Timer(left=_discussion_left(room, world)))


def resume(room: Room, move: Move, world: World) -> Room:
    left = _discussion_left(room, world)
    return room if room.timer_runs else room.but(timer=Timer(world.now + left))


def _discussion_left(room: Room, world: World) -> int:
    require_phase(room, "discussion")
    if room.timer is None:
        raise Refusal(RoomRefusal.UNTIMED)
    return room.timer.remaining(world.now)


def call_vote(room: Room, move: Move, world: World) -> Room:
    if room.phase == "vote":
        return room
    require_phase(room, "discussion")
    return open_poll(room, world)


def want_vote(room: Room, move: Move, world: World) -> Room:
    player, round_ = round_actor(room, move), room.current
    if player.id in round_.want_vote:
        return room
    require_phase(room, "discussion")
    require(not round_.settings.discussion_seconds, RoomRefusal.TIMED)
    require(player.id in round_.still_in, RoomRefusal.OUT)
    room = room.with_round(want_vote=(*round_.want_vote, player.id))
    return room if askers_lacking(room) else open_poll(room, world)


def askers_lacking(room: Room) -> int:
    """Counts how many more must ask for the vote, of those who are still in and still here."""
    here = {player.id for player in room.players}.intersection(room.current.still_in)
    return max(0, len(here) // 2 + 1 - len(here.intersection(room.current.want_vote)))


def after_leaving(room: Room, gone: Collection[str], world: World) -> Room:
    return room if askers_lacking(room) else open_poll(room, world)


def last_call(room: Room, move: Move, world: World) -> Room:
    if room.phase == "guess" and not room.current.settings.discussion_seconds:
        return start_the_clock(room, world)
    require_phase(room, "reveal", "clues", "vote")
    require(room.phase != "vote" or room.current.poll.voters, RoomRefusal.POINTING)
    if room.phase == "clues" and move.get("awaited"):
        require(move.get("awaited") == on_turn(room)[0].id, RoomRefusal.TOO_LATE)
    return room if room.timer else room.but(timer=Timer(world.now + LAST_CALL_MS))


def cancel(room: Room, move: Move, world: World) -> Room:
    if room.round and room.round.ending == "cancelled":
        return room
    require_phase(room, "reveal", "clues", "discussion", "vote", "verdict")
    return end_round(room, "cancelled")
