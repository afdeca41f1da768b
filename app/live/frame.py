"""One version of a room, with the work that all its viewers share."""

from collections import deque

from app.game.rules.room import Room
from app.game.views.base import Language
from app.game.views.roster import roster_of
from app.game.views.stage import stage_of
from app.live.wire import Packet


class Frame:
    __slots__ = ("room", "roster", "roster_packets", "stage")

    def __init__(self, room: Room) -> None:
        self.room = room
        self.stage = stage_of(room)
        self.roster = roster_of(room)
        self.roster_packets: dict[Language, Packet] = {}


_recent: deque[Frame] = deque(maxlen=32)


def frame_of(room: Room) -> Frame:
    """A tap's reply and the room's streams need the same frame, moments apart."""
    for frame in _recent:
        if frame.room is room:
            return frame
    _recent.appendleft(Frame(room))
    return _recent[0]
