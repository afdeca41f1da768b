"""Elimination: people are put out, lap after lap, until a side wins."""

from collections.abc import Sequence

from app.game.rules.move import World
from app.game.rules.room import Room
from app.game.rules.round.guess import catch
from app.game.rules.round.scoring import end_round
from app.game.rules.round.state import Round


def decide(room: Room, leaders: Sequence[str], world: World) -> Room:
    """A tie reaches this only from a run-off."""
    if len(leaders) != 1:
        return end_round(room, "stalemate") if is_last_chance(room.current) else _verdict(room)
    parts = (p.but(out=True) if p.face.id == leaders[0] else p for p in room.current.parts)
    room = room.with_poll(chosen=leaders[0]).with_round(parts=tuple(parts))
    still_in = room.current.still_in
    impostors = sum(player in still_in for player in room.current.impostors)
    if not impostors:
        return catch(room, world)
    if impostors >= len(still_in) - impostors:
        return end_round(room, "outnumbered")
    return _verdict(room)


def is_last_chance(round_: Round) -> bool:
    """Whether the lap before this one put nobody out, so that this one must."""
    earlier = [poll for poll in round_.polls if poll.lap < round_.lap]
    return bool(earlier) and earlier[-1].chosen is None


def _verdict(room: Room) -> Room:
    return room.but(phase="verdict", timer=None)
