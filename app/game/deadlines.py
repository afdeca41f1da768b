"""What happens when nobody taps. There is no scheduler: whoever loads a room settles it."""

from msgspec.structs import replace

from app.game.rules.move import World
from app.game.rules.phases import rules_of
from app.game.rules.room import Room
from app.game.rules.table.hosting import crown, takeover


def next_deadline(room: Room) -> int | None:
    waiting = (room.timer, *room.petitions)
    return min((w.ends_at for w in waiting if w and w.ends_at is not None), default=None)


def sets_a_clock(before: Room, after: Room) -> bool:
    """Whether a timer was started, paused or resumed, or a petition made or changed."""
    known = (None, before.timer, *before.petitions)
    return any(waiting not in known for waiting in (after.timer, *after.petitions))


def settle(room: Room, world: World) -> Room:
    """Applies what is due, in order and dated at its own deadline. The same room if nothing is."""
    while (due := next_deadline(room)) is not None and due <= world.now:
        petition = takeover(room)
        if petition and petition.ends_at == due:
            room = crown(room, petition.seat)
        else:
            room = rules_of(room.phase).at_deadline(room, replace(world, now=due))
    return room
