"""A word is a concept with a form in each dialect; a pack is a category of them."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from app.game.rules.state import State
from app.game.rules.text import fold

Dialect = Literal["es-ES", "es-MX", "es-AR", "en"]
DIALECTS: tuple[Dialect, ...] = get_args(Dialect)
CUSTOM = "custom"
LONGEST_WORD = 40  # of a room's own, in visible characters
LONGEST_HINT = 60
LONGEST_MEANING = 120

_OR = re.compile(r" / |(?<=[^\W\d]{3})/(?=[^\W\d]{3}|(?:el|la) )")  # not AC/DC, km/h or 24/7
_GENDERED = re.compile(r"(.{2,}?)(o?)/a")
_REMARK = re.compile(r" ?\([^()]*\)")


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


def own_word(text: str, hint: str = "", *, meaning: str = "", similar: str = "") -> Word:
    return Word(
        key=fold(text),
        es=text,
        aliases=_forms_within(text) if "/" in text or "(" in text else (),
        hint=Phrase(hint, hint) if hint else None,
        meaning=meaning,
        similar=similar,
    )


def _forms_within(text: str) -> tuple[str, ...]:
    """What "coche / auto", "niño/a" and "Mercurio (planeta)" may be guessed as."""
    forms: list[str] = []
    for form in _OR.split(_REMARK.sub("", text).strip()):
        both = _GENDERED.fullmatch(form)
        forms += (both[1] + both[2], both[1] + "a") if both else (form,)
    return tuple(dict.fromkeys(form for form in forms if form != text and fold(form)))


class Pack(Struct, frozen=True, eq=False, dict=True):
    id: str
    title: Phrase
    words: tuple[Word, ...]
    icon: str = ""
    default: bool = False

    @cached_property
    def has_pictures(self) -> bool:
        return any(word.emoji for word in self.words)


Packs = Mapping[str, Pack]
