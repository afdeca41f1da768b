"""Makes words of a grid's rows. A bad row gets a note, and does not cost the list."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from app.game.rules.list_notes import LEFT_OUT, RowNote
from app.game.rules.list_preview import ColumnRole
from app.game.rules.refusals import require
from app.game.words.lists.cells import cell_text
from app.game.words.lists.decoding import GARBLED
from app.game.words.lists.limits import MAX_WORDS
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.separators import Row
from app.game.words.spelling.writing import spelt
from app.game.words.text import clean, fold, length
from app.game.words.word import LONGEST_HINT, LONGEST_MEANING, LONGEST_WORD, Word, own_word


class Entry(NamedTuple):
    """Its fields are named as the columns' roles are."""

    word: str
    hint: str
    meaning: str
    similar: str


def read_words(rows: list[Row], roles: Sequence[ColumnRole]) -> tuple[Word, ...]:
    """Returns the words in order and each once, and leaves a note on the rows that need one."""
    kept: dict[str, Entry] = {}
    for row in (row for row in rows if row.note not in LEFT_OUT):
        entry, note = playable(row, roles)
        row.note = note or row.note
        if row.note in LEFT_OUT:
            continue
        if (first := kept.setdefault(spelling := spelt(entry.word), entry)) is not entry:
            pairs = list(zip(first, entry, strict=True))
            differs = any(old and new and old != new for old, new in pairs[1:])
            row.note = "repeat_differs" if differs else "repeat"
            kept[spelling] = first if differs else Entry(*(old or new for old, new in pairs))
        require(len(kept) <= MAX_WORDS, Unreadable.LIST_TOO_MANY, line=row.line, most=MAX_WORDS)
    words: dict[str, Word] = {}
    for spelling, entry in kept.items():
        word = own_word(entry.word, entry.hint, meaning=entry.meaning, similar=entry.similar)
        if word.key in words:  # "papá" after "papa"
            word = word.but(key=f"{word.key}~{spelling}")
        words[word.key] = word
    return tuple(words.values())


def playable(row: Row, roles: Sequence[ColumnRole]) -> tuple[Entry, RowNote | None]:
    cells: dict[str, str] = dict(zip(roles, row.cells, strict=False))
    word = cell_text(cells.get("word", ""), is_word=True)
    hint, meaning, similar = (
        cell_text(c) if (c := cells.get(r)) else "" for r in Entry._fields[1:]
    )
    entry = Entry(
        word, _shortened(hint, LONGEST_HINT), _shortened(meaning, LONGEST_MEANING), similar
    )
    if GARBLED.search(f"{word} {hint} {meaning} {similar}"):
        return entry, "garbled"
    if _is_over(word, LONGEST_WORD):
        return entry, "too_long"
    if not fold(word):
        return entry, "no_word"
    if similar and (
        not fold(similar) or _is_over(similar, LONGEST_WORD) or spelt(similar) == spelt(word)
    ):
        return entry._replace(similar=""), "bad_similar"
    return entry, "shortened" if (entry.hint, entry.meaning) != (hint, meaning) else None


def _is_over(text: str, most: int) -> bool:
    return len(text) > most and length(text) > most


def _shortened(text: str, most: int) -> str:
    """Cuts at the end of a word, if there is one near."""
    if not _is_over(text, most):
        return text
    start = found[0] if (found := regex.match(rf"\X{{{most - 1}}}", text)) else ""
    start = start if start and not _is_over(start, most - 1) else text[: most - 1]
    whole_words = start if text[len(start) :].startswith(" ") else start.rpartition(" ")[0]
    return clean((whole_words if len(whole_words) * 2 > most else start).rstrip(" ,;:.")) + "…"
