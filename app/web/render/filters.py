"""Jinja filters: how names, codes, times and words are written."""

import re
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from app.game.rules.state import Face
from app.game.views.base import Language

_SOUNDS_LIKE_I = re.compile(r"h?[ií](?![aeou])", re.IGNORECASE)


def who(person: Face | str) -> Markup:
    return _isolated(_name(person))


def _name(person: Face | str) -> str:
    return person if isinstance(person, str) else person.name


@lru_cache(maxsize=64)
def _isolated(name: str) -> Markup:
    """A right-to-left name must not reorder its sentence, nor a browser turn Rosa into Pink."""
    return Markup(f'<bdi translate="no">{escape(name)}</bdi>')


def names(language: Language, people: Iterable[Face | str]) -> Markup:
    *others, last = map(_name, people)
    if not others:
        return who(last)
    joiner = "and" if language == "en" else "e" if _SOUNDS_LIKE_I.match(last) else "y"
    return Markup(f"{', '.join(map(who, others))} {joiner} {who(last)}")


@lru_cache(maxsize=16)
def code(letters: str) -> Markup:
    halves = f"<span>{escape(letters[:3])}</span> <span>{escape(letters[3:])}</span>"
    return Markup(f'<b class="code" translate="no">{halves}</b>')


def clock(ms: int) -> str:
    minutes, seconds = divmod(-(-ms // 1000), 60)
    return f"{minutes}:{seconds:02}"


def fit(text: str) -> str:
    """The size class that keeps a word whole on a narrow card."""
    longest = max(map(len, text.split()), default=0)
    if longest > 12 or len(text) > 24:
        return "long"
    return "mid" if longest > 8 or len(text) > 16 else ""


def in_one_line(text: str) -> Markup:
    """For a text box, as each line of an event is framed by itself."""
    return Markup("&#10;").join(text.replace("\r\n", "\n").split("\n"))
