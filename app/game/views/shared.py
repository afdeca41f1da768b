"""One version of a room, with the views that all its viewers share."""

from copy import copy
from typing import Self

from app.game.rules.phases import awaited
from app.game.rules.room import Room
from app.game.rules.round.state import Exhibit
from app.game.views.public import public_view_of
from app.game.views.roster import roster_of


class SharedViews:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.awaited = tuple(player.id for player in awaited(room))
        self.public = public_view_of(room)
        self.roster = roster_of(room, self.awaited)
        # It changes only with the roster's clues, and is sent with them, apart from the screen.
        self.exhibit = room.round.exhibit if room.round else None

    def leaving_out(self, held: Exhibit | None) -> Self:
        """Returns these views with no text in the exhibit's clues that a page holds already."""
        if held is None or self.exhibit is None:
            return self
        clues = (c.but(text="") if c in held.clues else c for c in self.exhibit.clues)
        shorter = copy(self)
        shorter.exhibit = self.exhibit.but(clues=tuple(clues))
        return shorter
