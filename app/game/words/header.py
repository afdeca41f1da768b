"""Finds a list's header, if it has one. "Palabra" can also be just a word to play."""

import re
from typing import NamedTuple

from app.game.rules.refusals import Refusal, require
from app.game.rules.text import fold
from app.game.words.cells import ANY_SEPARATOR, read_rows
from app.game.words.refusals import Unreadable

WORD = ("palabra", "palabras", "word", "words", "palabrasecreta", "secretword")
HINT = ("pista", "pistas", "hint", "hints", "clue", "clues")
_MENTION = re.compile(r"(?i)palabra|word")
_SEPARATORS = (r"\t", ";", ",", r"\|", r"(?<=\S) [-–—=/] ", ":", r"(?<=\S)  +")
_LONGEST_LINE = 1000
_MOST_MENTIONS = 50
_MOST_TITLE_LINES = 5


class Header(NamedTuple):
    line: int
    names: list[str]  # folded
    separator: str

    @property
    def width(self) -> int:
        return len(self.names)

    def column(self, names: tuple[str, ...]) -> int | None:
        return next((at for at, name in enumerate(self.names) if name in names), None)


def find_header(lines: list[str]) -> Header | None:
    filled = [at for at, line in enumerate(lines) if line.strip(' \t,;|"\xa0')]
    mentions = [place for place, at in enumerate(filled) if _MENTION.search(lines[at])]
    headers = {
        place: header
        for place in mentions[:_MOST_MENTIONS]
        if (header := _as_header(lines[filled[place]], filled[place] + 1))
    }
    # One that names both columns wins over a title that says "Palabras".
    for place, header in sorted(headers.items(), key=lambda item: item[1].column(HINT) is None):
        above = [lines[at] for at in filled[:place]]
        set_apart = place > 0 and filled[place] - filled[place - 1] > 1
        if _heads(header, lines[filled[place]], above, set_apart, len(filled) - place - 1):
            return header
    return None


def _as_header(line: str, number: int) -> Header | None:
    if len(line) > _LONGEST_LINE:
        return None
    for separator in (*(each for each in _SEPARATORS if re.search(each, line)), ANY_SEPARATOR):
        try:
            cells = [cell for row in read_rows(line, separator) for cell in row.cells]
        except Refusal:
            continue
        # A remark in brackets, as in "Pista (opcional)", is not part of the name.
        header = Header(number, [fold(cell.partition("(")[0]) for cell in cells], separator)
        typed = separator in _SEPARATORS[4:]
        if header.column(WORD) is not None and (header.column(HINT) is not None or not typed):
            return header
    return None


def _heads(header: Header, line: str, above: list[str], set_apart: bool, below: int) -> bool:
    """Whether a line that could be a header is one, with only a title above it."""
    others = [name for name in header.names if name and name not in WORD + HINT]
    hinted = header.column(HINT) is not None
    if others and (not below or (not hinted and re.search("[,;] ", line))):
        return False  # "Word, Excel, Paint"
    if not above:
        return True
    short = len(above) <= _MOST_TITLE_LINES
    if hinted or (others and short):
        # Sorting a sheet leaves its header among the words.
        rows = sum(bool(re.search(rf"\w(?:{header.separator})\w", each)) for each in above)
        titled = short and (set_apart or rows < len(above))
        require(titled, Unreadable.LIST_HEADER_LATE, line=header.line)
        return True
    if not short or not below:
        return False
    if set_apart or all(len(each.split()) > 2 or ":" in each or "#" in each for each in above):
        return True
    if len(above) > 1:
        return False
    title = above[0].strip()
    unlike = " " in title or (title.islower(), title.isupper()) != (line.islower(), line.isupper())
    require(unlike, Unreadable.LIST_HEADER_UNSURE, line=header.line)
    return True
