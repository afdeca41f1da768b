"""A player's card: the only view that holds a secret before the result."""

from msgspec.structs import replace

from app.game.rules.round.state import Round
from app.game.state import Face
from app.game.views.base import View, Viewer
from app.game.views.prompts import OwnPrompt, own_prompt
from app.game.words.word import Dialect, Packs, Word

_MASK, _NO_PICTURE = "🎭", "💬"


class Card(View, frozen=True):
    word: str = ""  # empty on the impostor's card
    own_word: str = ""
    emoji: str = ""
    meaning: str = ""
    hint: str = ""
    category: str | None = None  # empty for the room's own words, and for everyone's
    is_by_players: bool = False
    partners: tuple[Face, ...] = ()
    prompt: OwnPrompt | None = None  # in place of all the rest, if the clue is given on the card


def card_of(round_: Round, player_id: str, viewer: Viewer, packs: Packs) -> Card:
    word, settings = round_.word_of(round_.cast[player_id]), round_.settings
    if word is None:
        others = round_.impostors if settings.partners else ()
        partners = tuple(round_.cast[other].face for other in others if other != player_id)
        card = _impostor_card(round_, viewer, packs)
        return replace(card, partners=partners, emoji=_MASK if round_.is_pictured else "")
    if settings.clue_kind.is_on_card:
        return Card(prompt=own_prompt(round_, word))
    emoji = word.emoji or (_NO_PICTURE if round_.is_pictured else "")
    own = own_form(word, settings.language, viewer, packs)
    return Card(word.form(settings.language), own, emoji, word.meaning)


def own_form(word: Word, rooms: Dialect | None, viewer: Viewer, packs: Packs) -> str:
    """The viewer's way to say the word, when they have one and it is not the room's."""
    theirs = word.said_in(viewer.language, packs)
    if theirs is None or (theirs is word and viewer.dialect is None):
        return ""
    own = theirs.form(viewer.dialect)
    return "" if own.casefold() == word.form(rooms).casefold() else own


def _impostor_card(round_: Round, viewer: Viewer, packs: Packs) -> Card:
    kind, word = round_.settings.hint, round_.word
    if kind == "none":
        return Card()
    theirs = word.said_in(viewer.language, packs) or word
    if kind == "word" and (hint := theirs.hint or word.hint):
        return Card(hint=hint)
    pack = packs.get(word.pack)
    return Card(
        category=pack.title(viewer.language) if pack else "", is_by_players=bool(round_.authors)
    )
