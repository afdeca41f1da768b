"""The host's view of an audience: its link, and the clues that can be struck."""

from app.game.rules.audience import clues_to_strike
from app.game.rules.clues.kind import ShownClue
from app.game.rules.room import Room
from app.game.state import Face
from app.game.views.base import View


class Strikable(View, frozen=True):
    lap: int
    face: Face
    clue: ShownClue


class AudiencePanel(View, frozen=True):
    watch_id: str
    clue_kind: str
    strikable: tuple[Strikable, ...]
    may_end: bool


def audience_panel(room: Room, *, may_end: bool) -> AudiencePanel:
    strikable = tuple(
        Strikable(clue.lap, room.current.cast[clue.player].face, room.current.shown(clue))
        for clue in clues_to_strike(room)
        if clue.text
    )
    settings = room.round.settings if room.round else room.settings
    return AudiencePanel(room.watch_id, settings.clues, strikable, may_end)
