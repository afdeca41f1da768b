"""When a viewer may pick a suspect, and whom."""

from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Room
from app.game.state import Face

Picks = dict[int, str]  # one viewer's suspects, by deal


def suspects(room: Room) -> tuple[Face, ...]:
    """There are some only from the first clue until a vote closes."""
    if room.phase not in ("clues", "discussion", "vote"):
        return ()
    faces = (part.face for part in room.current.parts if not part.out)
    return tuple(sorted(faces, key=lambda face: face.look))


def check_pick(room: Room, target: str, deal: str) -> None:
    """A pick with no `deal` is for the current one."""
    require(deal in ("", str(room.deal)), RoomRefusal.TOO_LATE)
    require(room.phase not in ("lobby", "reveal"), RoomRefusal.TOO_EARLY)
    require(suspects(room), RoomRefusal.TOO_LATE)
    require(target in (face.id for face in suspects(room)), RoomRefusal.NO_TARGET)
