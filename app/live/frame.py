"""One version of a room, with the work that all its viewers share."""

from app.game.rules.room import Room
from app.game.views.base import Language
from app.game.views.roster import roster_of
from app.game.views.stage import stage_of
from app.live.wire import Packet


class Frame:
    __slots__ = ("room", "roster", "roster_packets", "stage", "tick_packet")

    def __init__(self, room: Room) -> None:
        self.room = room
        self.stage = stage_of(room)
        self.roster = roster_of(room)
        self.roster_packets: dict[Language, Packet] = {}
        self.tick_packet: tuple[int, Packet] | None = None
