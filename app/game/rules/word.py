"""A word is a concept with a form in each dialect; a pack is a category of them."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

from app.game.rules.state import State
from app.game.rules.text import fold

Dialect = Literal["es-ES", "es-MX", "es-AR", "en"]
DIALECTS: tuple[Dialect, ...] = get_args(Dialect)
CUSTOM = "custom"


class Phrase(State, frozen=True, omit_defaults=False):
    es: str = ""
    en: str = ""

    def said_in(self, language: str) -> str:
        return self.es if language == "es" else self.en


class Word(State, frozen=True):
    key: str  # the same for one concept in two packs, so that it is dealt once
    es: str
    pack: str = CUSTOM
    forms: dict[Dialect, str] = {}  # only those that differ from `es`
    aliases: tuple[str, ...] = ()
    hint: Phrase | None = None
    family: str = ""
    emoji: str = ""
    meaning: str = ""  # this and `similar` are for own words
    similar: str = ""

    def form(self, dialect: Dialect | None) -> str:
        return self.forms.get(dialect, self.es) if dialect else self.es

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.es, *self.forms.values(), *self.aliases)


def own_word(text: str, hint: str = "") -> Word:
    return Word(key=fold(text), es=text, hint=Phrase(hint, hint) if hint else None)


class Pack(Struct, frozen=True, eq=False):
    id: str
    title: Phrase
    words: tuple[Word, ...]
    icon: str = ""
    default: bool = False


Packs = Mapping[str, Pack]
