"""Cuts text into rows of cells. Unlike `csv`, it takes mixed separators and a phone's quotes."""

import re
from collections.abc import Iterator

from app.game.rules.refusals import require
from app.game.words.lists.numbering import MARKER
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.table import MAX_CELLS, MAX_ROWS, Row

SEPARATORS = ",;\t|，、；،؛"
ANY_SEPARATOR = f"[{SEPARATORS}]"
# Outside a CSV file, the comma of "3,14" or "20,000" does not end a cell.
_NUMBER = r"(?<![\d,])(?:[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,2},\d{1,2})(?!,?\d)"
_PAD = r"[ \xa0]*+"
_QUOTED = r'"(?P<straight>(?:[^"]++|"")*+)"|[“«](?P<curly>[^“”«»\n]*+)[”»]'
_BLANK_ROWS = re.compile(r"(?:[ \t,;|]*+\n)*+")


def read_rows(text: str, separator: str, first_line: int = 1) -> Iterator[Row]:
    """Rows with something in them. `separator` is a pattern."""
    commas_are_tight = separator == "," or re.search(r",[^\s\d,]", text)
    number = "" if commas_are_tight else f"{_NUMBER}|"
    cell = re.compile(
        rf"(?:{_PAD}(?:{MARKER}{_PAD})?(?:{_QUOTED})(?:{_PAD}|)"
        rf"|(?P<bare>(?:[^\W\d_]++|{number}(?!{separator}).)*+))"
        rf"(?:(?P<more>{separator})|\n|\Z)"
    )
    line, at, rows, cut = first_line, 0, 0, 0
    while at < len(text):
        start = blank.end() if (blank := _BLANK_ROWS.match(text, at)) else at
        line += text.count("\n", at, start)
        cells: list[str] = []
        for found in cell.finditer(text, start):
            quoted = found["straight"] or found["curly"] or ""
            cells.append((found["bare"] or quoted.replace('""', '"')).strip())
            at, cut = found.end(), cut + 1
            if not found["more"] or cut > MAX_CELLS:
                break
        rows += 1
        require(rows <= MAX_ROWS and cut <= MAX_CELLS, Unreadable.LIST_SPRAWLS)
        if cells := trimmed(cells):
            yield Row(line, cells, text[start:at])
        line += text.count("\n", start, at)


def trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def unquoted(line: str) -> str:
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]++|"")*+"', line) else line


def with_rest_joined(row: Row, width: int, separator: str) -> Row:
    """A last cell that was not quoted keeps its commas: "Faro,torre alta, con luz"."""
    extra = len(row.cells) - width
    marks = re.findall(rf"({separator}) ", row.source) if extra > 0 else []
    if extra <= 0 or len(marks) < extra or marks[-1] not in (",", ";"):
        return row
    rest = f"{marks[-1]} ".join(row.cells[width - 1 :])
    return row._replace(cells=[*row.cells[: width - 1], rest])
