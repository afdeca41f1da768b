"""Makes words of a table's rows. A bad row costs a note, and not the list."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import regex

from app.game.rules.list_notes import NoteKind
from app.game.rules.own_list import ColumnRole
from app.game.rules.refusals import require
from app.game.words.lists.decoding import GARBLED
from app.game.words.lists.numbering import without_markers
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.table import MAX_ROWS, Notes, Table
from app.game.words.lists.tidying import LONGEST_CELL, as_text
from app.game.words.spelling.writing import spelt
from app.game.words.text import clean, fold, length
from app.game.words.word import LONGEST_HINT, LONGEST_MEANING, LONGEST_WORD, Word, own_word

MAX_WORDS = 5000

_LEFT_OPEN = re.compile(r'["“«][^"”»]*+')
_SWALLOWED_ROW = re.compile(r"\n.*?\w[,;\t]\w")
_JOINS = re.compile(r"[^\0-\u02ff]")  # below this, each code point is a character


class Entry(NamedTuple):
    line: int
    word: str
    hint: str = ""
    meaning: str = ""
    similar: str = ""


def read_words(table: Table, roles: dict[ColumnRole, int], notes: Notes) -> tuple[Word, ...]:
    """In order, and each once."""
    kept: dict[str, Entry] = {}
    for raw in _entries(table, roles):
        if not (entry := _playable(raw, table, notes)):
            continue
        if (first := kept.setdefault(spelling := spelt(entry.word), entry)) is not entry:
            notes.add("repeats", entry.line, entry.word)
            extras = (old or new for old, new in zip(first[2:], entry[2:], strict=True))
            kept[spelling] = Entry(first.line, first.word, *extras)
        require(len(kept) <= MAX_WORDS, Unreadable.LIST_TOO_MANY, line=raw.line, most=MAX_WORDS)
    words: dict[str, Word] = {}
    for spelling, entry in kept.items():
        word = own_word(entry.word, entry.hint, meaning=entry.meaning, similar=entry.similar)
        if word.key in words:  # "papá" after "papa"
            word = word.but(key=f"{word.key}~{spelling}")
        words[word.key] = word
    return tuple(words.values())


def _entries(table: Table, roles: dict[ColumnRole, int]) -> Iterator[Entry]:
    count = len(table.rows) if table.loose is None else sum(len(row.cells) for row in table.loose)
    require(count <= MAX_ROWS, Unreadable.LIST_SPRAWLS)
    if table.loose is not None:
        entries = [Entry(row.line, cell) for row in table.loose for cell in row.cells]
    else:
        places = [roles.get(role) for role in ("word", "hint", "meaning", "similar")]
        entries = [Entry(row.line, *map(row.cell, places)) for row in table.rows]
        # A row with something only in an unused column still gets its note.
        entries = [
            entry if any(entry[1:]) else Entry(row.line, "", " ".join(row.cells[1:]))
            for entry, row in zip(entries, table.rows, strict=True)
        ]
    texts = [entry.word for entry in entries]
    bare = texts if table.markup == "verbatim" else without_markers(texts)
    for entry, text in zip(entries, bare, strict=True):
        yield entry._replace(word=text)


def _playable(raw: Entry, table: Table, notes: Notes) -> Entry | None:
    line = raw.line
    word = as_text(raw.word, table, notes, line, is_word=True)
    hint, meaning, similar = (cell and as_text(cell, table, notes, line) for cell in raw[2:])
    if not (word or hint or meaning or similar):
        return None
    if fault := _fault(raw, Entry(line, word, hint, meaning, similar), table):
        notes.add(fault, line, word or hint or meaning or similar)
        return None
    if any("\n" in cell and _SWALLOWED_ROW.search(cell[:LONGEST_CELL]) for cell in raw[2:]):
        notes.add("lines_joined", line, word)
    if similar and (not fold(similar) or _over(similar, LONGEST_WORD)):
        notes.add("similar_unfit", line, similar)
        similar = ""
    elif similar and spelt(similar) == spelt(word):
        notes.add("similar_same", line, word)
        similar = ""
    if _over(hint, LONGEST_HINT):
        notes.add("hints_cut", line, word)
    if _over(meaning, LONGEST_MEANING):
        notes.add("meanings_cut", line, word)
    return Entry(line, word, _cut(hint, LONGEST_HINT), _cut(meaning, LONGEST_MEANING), similar)


def _fault(raw: Entry, entry: Entry, table: Table) -> NoteKind | None:
    if GARBLED.search(" ".join((*raw[1:], *entry[1:]))):
        return "garbled"
    # In a table, a spreadsheet's cell may have a line break. In a plain list it hides other words.
    swallows = "\n" in raw.word and (
        table.loose is not None or _SWALLOWED_ROW.search(raw.word[:LONGEST_CELL])
    )
    if table.markup != "verbatim" and (swallows or _LEFT_OPEN.fullmatch(raw.word)):
        return "open_quotes"
    if len(raw.word) > LONGEST_CELL or _over(entry.word, LONGEST_WORD):
        return "too_long"
    return None if fold(entry.word) else "no_word"


def _over(text: str, most: int) -> bool:
    return len(text) > most and (not _JOINS.search(text) or length(text[: most * 11]) > most)


def _cut(text: str, most: int) -> str:
    """At the end of a word, if there is one near."""
    if not _over(text, most):
        return text
    start = found[0] if (found := regex.match(rf"\X{{{most - 1}}}", text)) else ""
    start = start if not _over(start, most - 1) and start else text[: most - 1]
    whole_words = start if text[len(start) :].startswith(" ") else start.rpartition(" ")[0]
    return clean((whole_words if len(whole_words) * 2 > most else start).rstrip(" ,;:.")) + "…"
