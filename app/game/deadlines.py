"""What happens when nobody taps. There is no scheduler: whoever loads a room settles it."""

from msgspec.structs import replace

from app.game.rules.move import World
from app.game.rules.phases import awaited, rules_of
from app.game.rules.room import Room
from app.game.rules.seats.answers import review
from app.game.rules.seats.in_group import replace_absent_host
from app.game.state import Timer


def next_deadline(room: Room) -> int | None:
    deadlines = (_phase_deadline(room), *(petition.ends_at for petition in room.petitions))
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def _phase_deadline(room: Room) -> int | None:
    if room.timer is None or room.timer.ends_at is None:
        return None
    return room.timer.ends_at + rules_of(room.phase).grace_ms


def settle(room: Room, world: World) -> Room:
    """Applies what is due, in order, and returns the same room if nothing is.

    A clock that a deadline opens starts now, so that an outage cannot use it up unseen.
    """
    room = _wind_back(room, world.now)
    while (due := next_deadline(room)) is not None and due <= world.now:
        if due == _phase_deadline(room):
            # A guess that runs out is no last call.
            silent = awaited(room) if room.phase != "guess" else []
            room = replace_absent_host(rules_of(room.phase).at_deadline(room, world), silent)
        room = review(room, replace(world, now=due))
    return room


def _wind_back(room: Room, now: int) -> Room:
    """Leaves no clock with more than its length, when the server's time has been set back."""
    if room.timer and room.timer.remaining(now) > (length := rules_of(room.phase).clock_ms(room)):
        room = room.but(timer=Timer(now + length))
    for petition in room.petitions:
        if (ahead := max(petition.asked_at, petition.heard_at) - now) > 0:
            ends_at = petition.ends_at and petition.ends_at - ahead
            wound = petition.but(asked_at=min(petition.asked_at, now), ends_at=ends_at)
            room = room.with_petition(wound.but(heard_at=petition.heard_at and now))
    return room
