"""Makes a cell the text that a player sees, without Markdown, HTML or Anki's marks."""

import html
import re

from app.game.words.lists.decoding import TAG
from app.game.words.lists.export import unguarded
from app.game.words.lists.table import Notes, Table
from app.game.words.text import clean

LONGEST_CELL = 2000  # normalising a pile of accents is slow, so a cell is cut to this first

_WRAPPED = re.compile(
    r"\*\*(.+)\*\*|\*([^*]+)\*|__?([^_]+)__?|['‘]([^'‘’]+)['’]|`([^`]+)`"
    r"|\[([^\[\]]+)\]\(https?:\S+\)"
)
_BREAK = re.compile(r"(?i)</?(?:br|div|p|li|tr|td)\b[^<>]*+>")
_ELEMENT = re.compile(r"(?i)</?[a-z][^<>]*+>")
_MEDIA = re.compile(r"\[sound:[^\[\]]*+\]|\[anki:[^\[\]]*+\]|<img [^<>]*src=[\"'][^<>]*+>")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*+(?::(?!:)[^{}:]*+)*+)(?:::[^{}]*+)?\}\}")


def as_text(cell: str, table: Table, notes: Notes, line: int, *, is_word: bool = False) -> str:
    """Empty if the cell is only a ruled line."""
    cell = cell[:LONGEST_CELL]
    if table.markup == "verbatim":
        return clean(unguarded(cell))
    if not cell.strip("-–—_=*:. "):
        return ""
    # What a cloze hides is what its card teaches.
    hidden = _CLOZE.search(cell) if is_word else None
    text = _MEDIA.sub(" ", hidden[1] if hidden else _CLOZE.sub(r"\1", cell))
    lost = text != cell
    if table.markup == "html" or (table.markup == "maybe" and TAG.search(text)):
        text = html.unescape(_ELEMENT.sub("", _BREAK.sub(" ", text)))
        lost = lost or table.markup == "maybe"
    if lost:
        notes.add("markup", line, cell)
    text = clean(text)
    if wrapped := _WRAPPED.fullmatch(text):
        return clean(wrapped[wrapped.lastindex or 0])
    return text
