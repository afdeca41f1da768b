"""Reads the room's own words from pasted text or an uploaded file."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from app.game.rules.refusals import Refusal, Why, require
from app.game.rules.text import clean, length
from app.game.rules.word import Word, own_word
from app.game.words.cells import ANY_SEPARATOR, Row, read_rows
from app.game.words.decoding import decode, require_text_format
from app.game.words.header import HINT, WORD, Header, find_header
from app.game.words.numbering import without_markers, without_number_column
from app.game.words.refusals import Unreadable

MOST_KB = 128
MOST_WORDS = 1000
LONGEST_WORD = 40
LONGEST_HINT = 60

_LONGEST_CELL = 600  # normalising a pile of accents takes quadratic time, so this comes first
_EXCERPT = 20
_DECLARED = re.compile(r'(?i)"?sep=([,;\t|])"?[,;\t ]*(?=\n|\Z)')
_HEADING = re.compile(r"#{1,6} .*|.*:\**")
_LABEL = re.compile(r"(?i)\A(\s*)(?:palabras|words) ?:")
_WRAPPED = re.compile(r"\*\*(.+)\*\*|['‘]([^'‘’]+)['’]")


class Entry(NamedTuple):
    line: int
    text: str
    hint: str = ""


def read_list(source: str | bytes) -> tuple[Word, ...]:
    """The words in order, each once. Raises a Refusal that names the cause and the line."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    require_text_format(data[: MOST_KB * 1024])
    require(len(data) <= MOST_KB * 1024, Why.TOO_BIG, most=MOST_KB)
    text, separator = decode(source), ""
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], f"[{declared[1]}]"
    lines = text.split("\n")
    if not (header := find_header(lines)):
        rows = read_rows(_LABEL.sub(r"\1", text), separator or _separator(lines))
        return _words(_every_cell(rows))
    below = lines[header.line :]
    if header.names in (["palabras"], ["words"]):  # a heading, rather than a column's name
        rows = read_rows("\n".join(below), separator or _separator(below), header.line + 1)
        return _words(_every_cell(rows))
    rows = read_rows("\n".join(below), separator or header.separator, header.line + 1)
    return _words(_columns(rows, header))


def _separator(lines: list[str]) -> str:
    """In a grid of tabs or semicolons, a comma is part of its cell."""
    filled = [bare for line in lines if (bare := line.strip(" \t;"))]
    for separator in "\t;":
        widths = {line.count(separator) for line in lines if line.strip(" \t;")}
        inside = any(separator in line for line in filled)
        if len(filled) > 1 and inside and len(widths) == 1:
            return separator
    return ANY_SEPARATOR


def _every_cell(rows: Iterable[Row]) -> list[Entry]:
    kept = [row for row in rows if len(row.cells) > 1 or not _HEADING.fullmatch(row.cells[0])]
    grid = without_number_column([[cell for cell in row.cells if cell] for row in kept])
    return [Entry(row.line, cell) for row, cells in zip(kept, grid, strict=True) for cell in cells]


def _columns(rows: Iterable[Row], header: Header) -> list[Entry]:
    word_at, hint_at = header.column(WORD), header.column(HINT)
    entries = []
    for line, cells, source in rows:
        other_separator = len(cells) == 1 and '"' not in source and re.search("[,;\t]", cells[0])
        if other_separator or len(cells) > header.width:
            raise Refusal(Unreadable.LIST_COLUMNS, line=line)
        word, hint = (
            cells[at] if at is not None and at < len(cells) else "" for at in (word_at, hint_at)
        )
        require(word or not hint, Unreadable.LIST_NO_WORD, line=line)
        repeats_header = word.lower() in WORD and hint.lower() in HINT
        if word and not repeats_header:
            entries.append(Entry(line, word, hint))
    return entries


def _words(entries: list[Entry]) -> tuple[Word, ...]:
    words: dict[str, Word] = {}
    seen: set[tuple[str, str]] = set()
    texts = without_markers([entry.text for entry in entries])
    for (line, _, hint), text in zip(entries, texts, strict=True):
        if (text, hint) in seen:
            continue
        seen.add((text, hint))
        require("\n" not in text, Unreadable.LIST_MULTILINE, line=line)
        word = own_word(
            _tidy(text, LONGEST_WORD, Unreadable.LIST_WORD_LONG, line),
            _tidy(hint, LONGEST_HINT, Unreadable.LIST_HINT_LONG, line),
        )
        if not word.key:
            require(not word.hint, Unreadable.LIST_NO_WORD, line=line)
        elif (first := words.setdefault(word.key, word)).hint is None and word.hint:
            words[word.key] = own_word(first.es, word.hint.es)
        require(len(words) <= MOST_WORDS, Unreadable.LIST_TOO_MANY, line=line, most=MOST_WORDS)
    require(words, Unreadable.LIST_EMPTY)
    return tuple(words.values())


def _tidy(cell: str, most: int, too_long: Unreadable, line: int) -> str:
    """The cell as a player will see it; empty if it is only a ruled line."""
    if not cell.strip("-–—_=*:. "):
        return ""
    text = clean(cell[:_LONGEST_CELL])
    if wrapped := _WRAPPED.fullmatch(text):
        text = clean(wrapped[1] or wrapped[2])
    if len(cell) > _LONGEST_CELL or (len(text) > most and length(text) > most):
        raise Refusal(too_long, line=line, start=text[:_EXCERPT].rstrip(), most=most)
    return text
