"""Cuts text into rows of cells. Unlike `csv`, it takes mixed separators and a phone's quotes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.game.rules.refusals import require
from app.game.words.numbering import MARKER
from app.game.words.refusals import Unreadable

ANY_SEPARATOR = r"[,;\t|，、]"
# Outside a CSV file, the comma of "3,14" or "20,000" does not end a cell.
_NUMBER = r"(?<![\d,])(?:[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,2},\d{1,2})(?!,?\d)"
_PAD = r"[ \xa0]*+"
_QUOTED = r'"(?P<straight>(?:[^"]|"")*+)"|[“«](?P<curly>[^“”«»\n]*+)[”»]'


class Row(NamedTuple):
    line: int
    cells: list[str]  # stripped, and the last is never empty
    source: str


def read_rows(text: str, separator: str, first_line: int = 1) -> Iterator[Row]:
    """Rows with something in them. `separator` is a pattern."""
    commas_are_tight = separator == "," or re.search(r",[^\s\d,]", text)
    number = "" if commas_are_tight else f"{_NUMBER}|"
    cell = re.compile(
        rf"(?:{_PAD}(?:{MARKER}{_PAD})?(?:{_QUOTED})(?:{_PAD}|)"
        rf"|(?P<bare>(?:{number}(?!{separator}).)*+))"
        rf"(?:(?P<more>{separator})|\n|\Z)"
    )
    line, start = first_line, 0
    cells: list[str] = []
    for found in cell.finditer(text):
        if bare := found["bare"]:
            cells.append(bare.strip())
            require(not _left_open(cells[-1]), Unreadable.LIST_QUOTE, line=line)
        else:
            cells.append((found["straight"] or found["curly"] or "").replace('""', '"').strip())
        if found["more"]:
            continue
        source = text[start : found.end()]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(line, cells, source)
        line, start, cells = line + source.count("\n"), found.end(), []


def _left_open(cell: str) -> bool:
    return cell.startswith(('"', "“", "«")) and not re.search('["”»]', cell[1:])
