"""Finds a list's header, if it has one. "Palabra" can also be just a word to play."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.game.words.lists.cells import ANY_SEPARATOR, read_rows
from app.game.words.lists.column_names import name_of
from app.game.words.lists.table import Notes

RULER = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")  # under a Markdown table's header
_MENTION = re.compile(r"(?i)palabra|word")
_SEPARATORS = (r"\t", ";", ",", r"(?<!\\)\|", "[，、；،؛]")
_TYPED = (r"(?<=\S) [-–—=/] ", ":", r"(?<=\S)  +")
_EXTRAS = {"hint", "meaning", "similar"}
_LONGEST_LINE = 1000
_MAX_MENTIONS = 50
_MAX_TITLE_LINES = 5


class Header(NamedTuple):
    at: int  # among the lines
    headings: list[str]
    separator: str
    sure: bool = True

    @property
    def typed(self) -> bool:
        return self.separator in _TYPED

    @property
    def width(self) -> int:
        return sum(map(bool, self.headings))


def names_two_roles(cells: Sequence[str]) -> bool:
    """True of a header wherever it is, even sorted in among the words."""
    senses = {name.sense for name in map(name_of, cells) if name.exact or name.sense != "word"}
    return bool(senses & {"word", "subject"} and senses & _EXTRAS)


def find_header(lines: list[str], first_line: int, notes: Notes) -> Header | None:
    filled = [at for at, line in enumerate(lines) if line.strip(' \t,;|"\xa0')]
    top = filled[: _MAX_TITLE_LINES + 1]
    later = [at for at in filled[len(top) :] if _MENTION.search(lines[at])][:_MAX_MENTIONS]
    ruled = next((at - 1 for at in filled[1:] if RULER.fullmatch(lines[at])), None)
    if ruled is not None and "|" in lines[ruled][:_LONGEST_LINE]:
        return Header(ruled, _cut(lines[ruled], _SEPARATORS[3]), _SEPARATORS[3])
    headers = [header for at in top + later if (header := _as_header(lines[at], at))]
    for header in headers:
        # One that names two columns wins over a title that says "Palabras".
        if header.sure and names_two_roles(header.headings) and _is_tidy(header, top):
            return header
    for header in sorted(headers, key=lambda header: header.width == 1):
        if header.at in top and _heads(header, lines, filled, first_line, notes):
            return header
    return None


def _cut(line: str, separator: str) -> list[str]:
    return [cell for row in read_rows(line, separator) for cell in row.cells]


def _is_tidy(header: Header, top: list[int]) -> bool:
    """Under other rows, or alone, a row is a header only if it says "Palabra" outright."""
    names = [name_of(heading) for heading in header.headings]
    worded = any(name.exact and name.sense == "word" for name in names)
    if header.at == top[-1] and len(top) <= _MAX_TITLE_LINES:  # with nothing under it
        return worded and all(name.sense != "unknown" for name in names)
    return worded or header.at == top[0]


def _as_header(line: str, at: int) -> Header | None:
    if len(line) > _LONGEST_LINE:
        return None
    present = [each for each in (*_SEPARATORS, *_TYPED) if re.search(each, line)]
    headers = []
    for separator in (*present, ANY_SEPARATOR):
        headings = _cut(line, separator)
        spaced = separator != r"\t" and bool(re.search("[,;] ", line))
        if (sure := _certainty(headings, spaced, separator in _TYPED)) is not None:
            headers.append(Header(at, headings, separator, sure))
    return max(headers, key=lambda header: header.sure, default=None)


def _certainty(headings: list[str], spaced: bool, typed: bool) -> bool | None:
    """Whether these are surely headings; None if they are not headings at all."""
    names = [name_of(heading) for heading in headings if heading]
    known = [name for name in names if name.sense != "unknown"]
    exact = [name.sense for name in known if name.exact]
    languages = {name.language for name in known if name.sense in ("language", "word")}
    paired = len(languages) > 1 and "language" in exact
    wary = (spaced or typed) and len(known) < len(names)  # "Word, Excel, Paint"
    if exact and names_two_roles(headings) and ("word" in exact or not wary):
        return "word" in exact or len(known) * 2 > len(names)
    if typed:
        return (paired and not wary) or None
    extra = any(name.exact and name.sense in ("hint", "meaning") for name in names[1:])
    if wary:
        return False if extra else None
    if "word" in exact:
        return exact.count("word") == 1 or len(names) > 2  # "palabra, word" may be a flash card
    if paired or (len(known) > 1 and any(name.sense == "word" for name in known)):
        return True
    if len(names) < 2 or (len(names) == 2 and exact[:1] * 2 == exact):  # "nombre, name"
        return None
    return False if extra or {"subject", "aside"} & set(exact) else None


def _heads(
    header: Header, lines: list[str], filled: list[int], first_line: int, notes: Notes
) -> bool:
    """Whether a line that could be a header is one, with only a title above it."""
    place = filled.index(header.at)
    above, line = [lines[at] for at in filled[:place]], lines[header.at]
    if place == len(filled) - 1:
        return header.width == 1 and not above
    if header.width > 1:
        below = _cut(lines[filled[place + 1]][:_LONGEST_LINE], header.separator)
        more_names = all(name_of(cell).sense != "unknown" for cell in below if cell)
        in_rows = any(re.search(rf"\w(?:{header.separator})\w", each) for each in above)
        set_apart = place > 0 and header.at - filled[place - 1] > 1
        return not (more_names and len(below) > 1) and (set_apart or not in_rows)
    if not above or header.at - filled[place - 1] > 1:
        return True
    if all(len(each.split()) > 2 or ":" in each or "#" in each for each in above):
        return True
    title = above[0].strip()
    unlike = " " in title or (title.islower(), title.isupper()) != (line.islower(), line.isupper())
    if len(above) == 1 and not unlike:
        notes.add("header_as_word", first_line + header.at, line)
    return len(above) == 1 and unlike
