"""A room with an audience has a link for watching, and its host can strike a clue.

The viewers and their picks are in `app.audience`, and no rule reads them.
"""

import re
from random import Random

from app.game.rules.move import Move, World
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Notice, Room
from app.game.rules.round.state import Clue

_ALPHABET = "bcdfghjkmnpqrstvwxz23456789"  # it spells nothing, and can be copied from a TV
_ID_LENGTH = 10
_IN_LINK = re.compile(rf"(?:^|\bw/)\s*([{_ALPHABET}]{{{_ID_LENGTH}}})(?![a-z0-9])")


def read_watch_id(typed: str) -> str | None:
    """The id in what was typed or pasted: a link for watching, or only its end."""
    link = _IN_LINK.search(typed.lower())
    return link[1] if link else None


def with_watch_link(room: Room, dice: Random) -> Room:
    """Draws a new link when the audience is turned on, and ends it when that is turned off."""
    if room.settings.audience == bool(room.watch_id):
        return room
    watch_id = "".join(dice.choices(_ALPHABET, k=_ID_LENGTH)) if room.settings.audience else ""
    return room.but(watch_id=watch_id)


def clues_to_strike(room: Room) -> list[Clue]:
    """Returns all that are on show but the host's own, which an impostor would like to hide."""
    on_show = room.round.public_clues if room.round else ()
    return [clue for clue in on_show if clue.player != room.host]


def strike(room: Room, move: Move, world: World) -> Room:
    """Turns a clue into a pass. With no `lap`, it is that player's latest."""
    require(room.watch_id, RoomRefusal.NO_AUDIENCE)
    require(move.get("target") != room.host, RoomRefusal.OWN_CLUE)
    theirs = [clue for clue in clues_to_strike(room) if clue.player == move.get("target")]
    named = [clue for clue in theirs if move.get("lap") in ("", str(clue.lap))]
    require(named, RoomRefusal.NO_CLUE)
    struck = named[-1]
    if not struck.text:
        return room
    clues = tuple(clue.but(text="") if clue == struck else clue for clue in room.current.clues)
    name = room.current.cast[struck.player].face.name
    notice = Notice("struck", name, f"clue {struck.lap} of {struck.player}")
    return _off_the_podium(room.with_round(clues=clues)).with_notice(notice)


def _off_the_podium(room: Room) -> Room:
    """A round that has counted has already left its exhibit in the history."""
    if not (room.history and room.history[-1].deal == room.deal):
        return room
    exhibit = room.current.exhibit
    recap = room.history[-1].but(exhibit=exhibit if exhibit and exhibit.clues else None)
    return room.but(history=(*room.history[:-1], recap))
