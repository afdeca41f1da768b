"""One version of a room, with the views that all its viewers share."""

from collections import deque

from app.game.rules.phases import awaited
from app.game.rules.room import Room
from app.game.views.public_view import public_view_of
from app.game.views.roster import roster_of


class Public:
    __slots__ = ("awaited", "room", "roster", "stage")

    def __init__(self, room: Room) -> None:
        self.room = room
        self.awaited = tuple(player.id for player in awaited(room))
        self.stage = public_view_of(room)
        self.roster = roster_of(room, self.awaited)


_recent: deque[Public] = deque(maxlen=32)


def public_of(room: Room) -> Public:
    """A tap's reply and the room's streams need the same one, moments apart."""
    for public in _recent:
        if public.room is room:
            return public
    _recent.appendleft(Public(room))
    return _recent[0]
