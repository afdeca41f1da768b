"""What happens when nobody taps. There is no scheduler: whoever loads a room settles it."""

from msgspec.structs import replace

from app.game.rules.move import World
from app.game.rules.room import Room
from app.game.rules.round.dealing import end_reveal
from app.game.rules.round.polls import close_vote, open_vote
from app.game.rules.round.scoring import end_round
from app.game.rules.table.hosting import crown, takeover


def next_deadline(room: Room) -> int | None:
    waiting = (room.timer, *room.requests)
    return min((w.ends_at for w in waiting if w and w.ends_at is not None), default=None)


def settle(room: Room, world: World) -> Room:
    """Applies what is due, in order and dated at its own deadline. The same room if nothing is."""
    while (due := next_deadline(room)) is not None and due <= world.now:
        request = takeover(room)
        if request and request.ends_at == due:
            room = crown(room, request.seat)
        else:
            room = _time_is_up(room, replace(world, now=due))
    return room


def _time_is_up(room: Room, world: World) -> Room:
    match room.phase:
        case "reveal":
            return end_reveal(room, world)
        case "discussion":
            return open_vote(room, world)
        case "vote":
            return close_vote(room, world)
        case _:
            return end_round(room, "timed_out")
