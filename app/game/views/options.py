"""The host's view of what will be played: the settings, the own list and the saved link."""

from app.game.rules.list_notes import ListNote
from app.game.rules.own_list import ColumnRole, OwnList
from app.game.rules.room import MAX_PLAYERS, Room
from app.game.rules.settings import Settings
from app.game.rules.setup import Setup
from app.game.views.base import View
from app.game.words.word import CUSTOM


class ListPanel(View, frozen=True):
    own: OwnList
    notes: tuple[ListNote, ...] = ()
    is_played: bool = False
    is_mixed: bool = False  # with packs
    may_pair: bool = False  # it has similar words, and the mode does not use them

    def roles_with(self, column: int, role: ColumnRole) -> list[ColumnRole]:
        """Each column's role after a tap. No other becomes the word unless it is tapped."""
        roles = [each.role for each in self.own.columns]
        if self.own.by_cells:
            roles = ["word" if at == 0 else "skip" for at in range(len(roles))]
        if role != "skip" and role in roles:
            swaps = role == "word" and roles[column] in ("meaning", "similar")
            roles[roles.index(role)] = roles[column] if swaps else "skip"
        roles[column] = role
        return roles


class Options(View, frozen=True):
    settings: Settings
    list_panel: ListPanel
    saved: str
    is_full: bool  # so it may be a group that they need


def options_of(room: Room) -> Options:
    setup, categories = room.setup, room.settings.categories
    is_played = CUSTOM in categories
    is_mixed = is_played and len(categories) > 1
    may_pair = bool(setup.own_list.pairs) and room.settings.mode == "classic"
    panel = ListPanel(setup.own_list, _notes(setup), is_played, is_mixed, may_pair)
    return Options(setup.settings, panel, room.saved, len(room.players) == MAX_PLAYERS)


def _notes(setup: Setup) -> tuple[ListNote, ...]:
    settings, own = setup.settings, setup.own_list
    undone = {"hints_on": settings.hint != "word", "set_classic": settings.mode != "classic"}
    notes = [note for note in own.notes if not undone.get(note.kind)]
    if 0 < len(setup.own_pairs) < len(own.words):
        alone = [word.text for word in own.words if not word.similar]
        notes.append(ListNote("unpaired", len(alone), examples=tuple(alone[:3])))
    return tuple(notes)
