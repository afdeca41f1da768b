"""What happens when nobody taps. There is no scheduler: whoever loads a room settles it."""

from msgspec.structs import replace

from app.game.rules.move import World
from app.game.rules.phases import rules_of
from app.game.rules.room import Room
from app.game.rules.seats.answers import review


def next_deadline(room: Room) -> int | None:
    deadlines = (_phase_deadline(room), *(petition.ends_at for petition in room.petitions))
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def _phase_deadline(room: Room) -> int | None:
    if room.timer is None or room.timer.ends_at is None:
        return None
    return room.timer.ends_at + rules_of(room.phase).grace_ms


def settle(room: Room, world: World) -> Room:
    """Applies what is due, in order and dated at its own deadline. The same room if nothing is."""
    while (due := next_deadline(room)) is not None and due <= world.now:
        then = replace(world, now=due)
        if due == _phase_deadline(room):
            room = rules_of(room.phase).at_deadline(room, then)
        room = review(room, then)
    return room
