"""One version of a room, with the views that all its viewers share."""

from app.game.rules.phases import awaited
from app.game.rules.room import Room
from app.game.views.public import public_view_of
from app.game.views.roster import roster_of


class SharedViews:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.awaited = tuple(player.id for player in awaited(room))
        self.public = public_view_of(room)
        self.roster = roster_of(room, self.awaited)
