"""Jinja filters: how names, codes, times and words are written."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta

import gevent
from babel.dates import format_timedelta
from babel.lists import format_list
from markupsafe import Markup, escape

from app.game.state import Face
from app.game.words.text import plain
from app.game.words.word import Pack, Word
from app.languages import LANGUAGES
from app.web.render.translation import language

_WORDS_A_TURN = 500


def who(person: Face | str) -> Markup:
    """A right-to-left name must not reorder its sentence, nor a browser turn Rosa into Pink."""
    return Markup(f'<bdi translate="no">{escape(_name(person))}</bdi>')


def _name(person: Face | str) -> str:
    return person if isinstance(person, str) else person.name


def names(people: Iterable[Face | str]) -> Markup:
    listed = list(map(_name, people))
    return _list_pattern(listed).format(*map(who, listed))


def faces(people: Sequence[Face]) -> Markup:
    """Lists names as `names` does, each after its look."""
    each = Markup('<span><i class="look l{}"></i>{}</span>')
    pattern = _list_pattern([face.name for face in people])
    return pattern.format(*(each.format(face.look, who(face)) for face in people))


def _list_pattern(listed: list[str]) -> Markup:
    record = LANGUAGES[language()]
    pattern = format_list(["{}"] * len(listed), locale=record.locale)
    for joiner, start in record.list_joiners.items():
        if len(listed) > 1 and re.match(start, listed[-1], re.IGNORECASE):
            pattern = re.sub(r"\S+(?= \{\}$)", joiner, pattern)
    return Markup(pattern)


def titled(packs: Iterable[Pack]) -> list[tuple[str, Pack]]:
    """Those for fans first, and then as a reader would look for them."""
    titles = [(pack.title(language()), pack) for pack in packs]
    return sorted(titles, key=lambda each: (each[1].default, plain(each[0])))


def in_turns(words: Iterable[Word]) -> Iterator[Word]:
    """The worker's other rooms get their turns while a long list is drawn."""
    for count, word in enumerate(words, 1):
        yield word
        if count % _WORDS_A_TURN == 0:
            gevent.sleep(0.001)  # with 0, gevent may not look at its sockets


def code(letters: str) -> Markup:
    halves = f"<span>{escape(letters[:3])}</span> <span>{escape(letters[3:])}</span>"
    return Markup(f'<b class="code" translate="no">{halves}</b>')


def clock(ms: int) -> str:
    minutes, seconds = divmod(-(-ms // 1000), 60)
    return f"{minutes}:{seconds:02}"


def ago(unix_ms: int) -> str:
    seconds = min(unix_ms // 1000 - int(time.time()), -60)
    locale = LANGUAGES[language()].locale
    return format_timedelta(timedelta(seconds=seconds), "minute", add_direction=True, locale=locale)


def fit(text: str) -> str:
    """The size class that keeps a word whole on a narrow card."""
    longest = max(map(len, text.split()), default=0)
    if longest > 16:
        return "longest"
    if longest > 11 or len(text) > 24:
        return "long"
    return "mid" if longest > 8 or len(text) > 16 else ""
