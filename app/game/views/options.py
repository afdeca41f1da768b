"""The host's view of what will be played: the settings, the own list and the saved link."""

from app.game.rules.list_notes import ListNote
from app.game.rules.own_list import OwnList
from app.game.rules.room import MAX_PLAYERS, Room
from app.game.rules.setup import Setup
from app.game.views.base import View
from app.game.views.chooser import Chooser, chooser_of
from app.game.words.word import CUSTOM, Dialect


class ListPanel(View, frozen=True):
    own: OwnList
    language: Dialect
    notes: tuple[ListNote, ...] = ()
    is_played: bool = False
    is_mixed: bool = False  # with packs
    may_pair: bool = False  # it has similar words, and the mode does not use them
    is_ruled_out: bool = False  # by a game without words

    @property
    def has_notes(self) -> bool:
        return bool(self.notes) or self.own.has_doubts


class Options(View, frozen=True):
    chooser: Chooser
    list_panel: ListPanel | None  # a host on trial sees neither the list nor a link to it
    saved: str
    is_full: bool  # so it may be a group that they need


def options_of(room: Room) -> Options:
    chooser = chooser_of(room.setup, room.as_played, shows_list=not room.host_on_trial)
    if room.host_on_trial:
        return Options(chooser, None, "", is_full=False)
    return Options(chooser, list_panel(room.setup), room.saved, len(room.players) == MAX_PLAYERS)


def list_panel(setup: Setup) -> ListPanel:
    own, settings = setup.own_list, setup.settings
    categories = settings.as_played().categories
    return ListPanel(
        own,
        settings.language,
        _notes(setup),
        is_played=CUSTOM in categories,
        is_mixed=CUSTOM in categories and len(categories) > 1,
        may_pair=own.has_pairs and settings.mode == "classic",
        is_ruled_out=not categories,
    )


def _notes(setup: Setup) -> tuple[ListNote, ...]:
    settings, own = setup.settings, setup.own_list
    undone = {"hints_on": settings.hint != "word", "set_classic": settings.mode != "classic"}
    notes = [note for note in own.notes if not undone.get(note.kind)]
    if 0 < len(setup.own_pairs) < len(own.words):
        alone = [word.text for word in own.words if not word.similar]
        notes += ListNote.about("unpaired", alone)
    return tuple(notes)
