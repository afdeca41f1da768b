"""Tells bullets and numbering from numbers that belong to a word: "1. Faro", "101 dálmatas"."""

import re
from itertools import pairwise

from app.languages import LANGUAGES

_ORDINAL = r"(?:1000|(?!00)\d{1,3})"
_BULLET = r"[-–—*+>•◦‣⁃∙·▪▫■□●○◆►▸➢➤→✓✔✅☐☑\uf0a7\uf0b7]\ufe0f?"
MARKER = (
    rf"(?:\(?{_ORDINAL}(?:\.?\)|\.-|\.(?![\dºª°])| ?[-–—](?= ))|\d\ufe0f?\u20e3|\[\d{{1,3}}\](?= )"
    rf"|\(?[A-Za-z]\)(?= )|[a-z]\.(?= [^.]{{2}})"
    rf"|(?![-+]\d|\*\*\w|\*\w[^*\n]{{0,60}}\*){_BULLET}(?: \[[ xX]\])?)"
)
MONTHS = sorted({month for language in LANGUAGES.values() for month in language.months.split()})
_DATE = re.compile(rf"(?i)\d\d?(?:\.?[º°])? (?:de |d['’]|of |(?:{'|'.join(MONTHS)}|sept)\b)")
_MARKED = re.compile(rf"(?:{_BULLET} )?{MARKER}\s*")
# These are numbering only where the list counts with them.
_DOUBTFUL = re.compile(r"(?:#?(\d{1,4})(?:\.?[º°]|[:-])?\s+|(\d{1,4})[:-](?=\D)|([A-Z])\.\s+)")
_LATE_NUMBER = re.compile(r"\A\(?\d{4}(?:\.?\)|\.-|\.(?!\d)| ?[-–—](?= ))\s*(?=\S)")
_BARE_NUMBER = re.compile(r"#?(\d{1,6})(?:\.0+)?")


def without_markers(cells: list[str]) -> list[str]:
    doubtful = {
        at: found
        for at, cell in enumerate(cells)
        if (found := _DOUBTFUL.match(cell)) and not _DATE.match(cell)
    }
    numbers = [int(m[1] or m[2] or ord(m[3]) - ord("@")) for m in doubtful.values()]
    bare = [cell[m.end() :] if (m := _MARKED.match(cell)) else cell for cell in cells]
    if bare != cells:  # past 1000 a number could be a year, unless the list has counted up to it
        bare = [_LATE_NUMBER.sub("", cell) if at >= 900 else cell for at, cell in enumerate(bare)]
    things = {cells[at][found.end() :].rstrip("s") for at, found in doubtful.items()}
    if len(things) * 2 <= len(numbers):  # "1 kilo", "2 kilos"
        return bare
    if len(numbers) * 2 > len(cells) and _counts(numbers) and (numbers[0] <= 1 or len(numbers) > 3):
        for place, (at, found) in enumerate(doubtful.items()):
            near = numbers[max(place - 1, 0) : place] + numbers[place + 1 : place + 2]
            if bare[at] == cells[at] and any(abs(numbers[place] - other) <= 3 for other in near):
                bare[at] = cells[at][found.end() :]
    return bare


def without_number_column(rows: list[list[str]]) -> list[list[str]]:
    """Drops a first column that only counts the rows."""
    numbers = {
        at: int(found[1])
        for at, row in enumerate(rows)
        if row and (found := _BARE_NUMBER.fullmatch(row[0]))
    }
    beside = [rows[at][1] for at in numbers if len(rows[at]) > 1]
    counted = list(numbers.values())
    if len(beside) * 2 < len(rows) or all(map(str.isdigit, beside)):
        return rows
    if not _orders(counted):
        return rows
    return [row[1:] if at in numbers else row for at, row in enumerate(rows)]


def is_numbering(column: list[str]) -> bool:
    """Whether a column holds only bullets, or the numbers of its rows or their units."""
    if all(_MARKED.fullmatch(cell) for cell in column):
        return True
    numbers = [int(found[1]) for cell in column if (found := _BARE_NUMBER.fullmatch(cell))]
    return len(numbers) == len(column) and _orders(numbers)


def _orders(numbers: list[int]) -> bool:
    in_units = len(set(numbers)) * 2 <= len(numbers) and max(numbers, default=0) < 100
    return numbers == [1] or in_units or _counts(numbers) or _shuffled(numbers)


def _counts(numbers: list[int]) -> bool:
    steps = [after - before for before, after in pairwise(numbers)]
    return bool(steps) and steps.count(1) * 2 >= len(steps)


def _shuffled(numbers: list[int]) -> bool:
    """As after sorting a sheet by another column, or deleting some of its rows."""
    return len(numbers) > 1 and max(numbers) <= 2 * len(set(numbers))
