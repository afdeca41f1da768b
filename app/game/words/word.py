"""A word is a concept as one language says it; a pack is a category of them."""

from collections.abc import Hashable, Mapping
from typing import Protocol

from app.game.state import State
from app.game.words.text import fold

Dialect = str  # one of `app.languages.DIALECTS`
CUSTOM = "custom"  # this category is the host's own list
EVERYONE = "everyone"  # and this one has the words that the players add
LONGEST_WORD = 40  # of a room's own, in visible characters
LONGEST_HINT = 60
LONGEST_MEANING = 120


class Word(State, frozen=True):
    key: str  # the concept's id: the same in every pack and language, so that it is dealt once
    text: str
    pack: str = CUSTOM
    language: str = ""  # own words are in the room's
    forms: dict[Dialect, str] = {}  # the regions' that differ from `text`
    aliases: tuple[str, ...] = ()
    hint: str = ""
    is_hard: bool = False
    family: str = ""
    emoji: str = ""
    drawable: bool = True  # only built-in packs rule words out; all others are dealt as they are
    meaning: str = ""  # this and `similar` are for own words
    similar: str = ""
    translations: tuple["Word", ...] = ()  # where its pack may be changed or withdrawn

    def form(self, dialect: Dialect | None) -> str:
        return self.forms.get(dialect or "", self.text)

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.text, *self.forms.values(), *self.aliases)

    @property
    def forms_only(self) -> "Word":
        """Enough to say it again, in any language."""
        translations = tuple(word.forms_only for word in self.translations)
        return Word(
            self.key, self.text, self.pack, self.language, self.forms, translations=translations
        )

    def said_in(self, language: str, packs: "Packs") -> "Word | None":
        """None if that language has no word for it."""
        for word in (self, *self.translations):
            if word.language == language:
                return word
        pack = packs.get(self.pack)
        found = pack.words(language).get(self.key) if pack else None
        return found if found and found.language == language else None


Pair = tuple[Word, Word]  # either may go to the civilians, and the other to the impostors


class AddedWord(State, frozen=True):
    """This is one of everyone's words, until it is dealt."""

    key: str
    text: str
    device: str  # that it was typed on


def own_word(text: str, hint: str = "", *, meaning: str = "", similar: str = "") -> Word:
    return Word(fold(text), text, hint=hint, meaning=meaning, similar=similar)


class Pack(Hashable, Protocol):
    @property
    def id(self) -> str: ...
    @property
    def icon(self) -> str: ...
    @property
    def default(self) -> bool: ...
    @property
    def has_pictures(self) -> bool: ...

    def title(self, language: str) -> str: ...

    def words(self, language: str) -> Mapping[str, Word]:
        """By key, what a room in that language is dealt. All are in one language."""


Packs = Mapping[str, Pack]
