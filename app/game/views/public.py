"""One version of a room, with the views that all its viewers share."""

from collections import deque

from app.game.rules.phases import awaited
from app.game.rules.room import Room
from app.game.views.public_view import public_view_of
from app.game.views.roster import roster_of


class Public:
    __slots__ = ("awaited", "backdrop", "room", "roster", "stage")

    def __init__(self, room: Room) -> None:
        self.room = room
        self.awaited = tuple(player.id for player in awaited(room))
        self.backdrop = _without_progress(room)
        self.stage = public_view_of(room)
        self.roster = roster_of(room, self.awaited)


def _without_progress(room: Room) -> Room:
    """Most changes are a card confirmed, a clue or a ballot, which leave this the same."""
    round_ = room.round
    if round_ and room.phase == "reveal":
        round_ = round_.but(confirmed=(), puzzled=False)
    elif round_ and room.phase == "clues":
        round_ = round_.but(clues=())
    elif round_ and room.phase == "vote":
        round_ = round_.with_poll(ballots={})
    return room.but(version=0, round=round_)


_recent: deque[Public] = deque(maxlen=32)


def public_of(room: Room) -> Public:
    """A tap's reply and the room's streams need the same one, moments apart."""
    for public in _recent:
        if public.room is room:
            return public
    _recent.appendleft(Public(room))
    return _recent[0]
