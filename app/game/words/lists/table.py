"""What the steps of reading a list hand each other: a table, and notes for the host."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from app.game.rules.list_notes import ListNote, NoteKind
from app.game.words.text import clean

# How the host wants it read. "released" is a client from before there were columns.
ColumnMode = Literal["auto", "roles", "cells", "released"]

MAX_KB = 1024
MAX_ROWS = 15_000  # with repeats and bad rows, which the limit on words does not count
MAX_CELLS = 150_000
MAX_SHEETS = 50

_EXAMPLES = 3
_EXCERPT = 24


class Row(NamedTuple):
    line: int
    cells: list[str]  # stripped, and the last is never empty
    source: str = ""

    def cell(self, at: int | None) -> str:
        return self.cells[at] if at is not None and at < len(self.cells) else ""


class Table(NamedTuple):
    rows: Sequence[Row] = ()  # none in a plain list
    headings: Sequence[str] = ()
    loose: Sequence[Row] | None = None  # if every cell is a word: those cells
    glossed: bool = False  # "Faro - luz"
    markup: Literal["html", "maybe", "none", "verbatim"] = "maybe"

    @property
    def width(self) -> int:
        return max(len(self.headings), max((len(row.cells) for row in self.rows), default=0))


class Notes:
    def __init__(self) -> None:
        self._counts: dict[NoteKind, int] = {}
        self._firsts: dict[NoteKind, list[tuple[int, str]]] = {}

    def add(self, kind: NoteKind, line: int, example: str) -> None:
        self._counts[kind] = self._counts.get(kind, 0) + 1
        if len(firsts := self._firsts.setdefault(kind, [])) < _EXAMPLES:
            firsts.append((line, excerpt(example)))

    def all(self) -> tuple[ListNote, ...]:
        return tuple(
            ListNote(
                kind,
                self._counts[kind],
                tuple(sorted({line for line, _ in firsts if line})),
                tuple(example for _, example in firsts),
            )
            for kind, firsts in self._firsts.items()
        )


def excerpt(cell: str) -> str:
    text = clean(cell[: _EXCERPT * 8])
    return text if len(text) <= _EXCERPT else text[: _EXCERPT - 1].rstrip() + "…"
