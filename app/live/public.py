"""One version of a room, with the work that all its viewers share."""

from collections import deque

from app.game.rules.room import Room
from app.game.views.base import Language
from app.game.views.roster import roster_of
from app.game.views.stage import stage_of
from app.live.sse import Packet


class PublicViews:
    __slots__ = ("room", "roster", "roster_packets", "stage")

    def __init__(self, room: Room) -> None:
        self.room = room
        self.stage = stage_of(room)
        self.roster = roster_of(room)
        self.roster_packets: dict[Language, Packet] = {}


_recent: deque[PublicViews] = deque(maxlen=32)


def public_views(room: Room) -> PublicViews:
    """A tap's reply and the room's streams need the same public, moments apart."""
    for public in _recent:
        if public.room is room:
            return public
    _recent.appendleft(PublicViews(room))
    return _recent[0]
