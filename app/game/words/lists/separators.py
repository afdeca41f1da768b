"""Cuts lines into cells at one separator, and proposes which."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from app.game.rules.list_notes import RowNote
from app.game.words.lists.limits import MAX_CELLS, MAX_KB
from app.game.words.word import LONGEST_WORD

# Programs write these, and quotation marks keep one inside a cell.
DELIMITERS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ","}
DELIMITERS |= {mark: mark for mark in "；，、؛،"}
# People type these, mostly between a word and its meaning.
TYPED = {
    "dash": re.compile(r" [-–—] "),
    "hyphen": re.compile(r"[-–—]"),
    "equals": re.compile(r"=>?|->|→"),
    "brackets": re.compile(r"(?: \(|（)((?:[^()（）]++|\([^()]*+\))*+)[)）]\.?\Z"),
    "colon": re.compile(r"::?(?!//)|："),
    "slash": re.compile(r"/"),
    "space": re.compile(r" +"),
}
BEFORE_A_MEANING = ("dash", "hyphen", "equals", "brackets", "colon")
# Quizlet can put every card on one line, with semicolons between.
CARDS = {"tab-cards": "tab", "comma-cards": "comma"}
SEPARATORS = (*DELIMITERS, *TYPED, *CARDS, "none")

_USUAL = ("tab", "semicolon", "pipe", "dash", "equals", "comma", *"；，、؛،", "brackets")
_NO_DELIMITER = "\x1f"
_MAX_LINES_A_ROW = 20
_SAMPLE_CARDS = 200

csv.field_size_limit(MAX_KB * 1024)


@dataclass
class Row:
    line: int
    cells: list[str]
    note: RowNote | None = None
    is_header: bool = False  # by the format's own marks, as in Markdown or JSON
    is_bare: bool = False  # it has no separator and no quotation marks

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, at: int | None) -> str:
        return self.cells[at] if at is not None and at < len(self.cells) else ""


def cut(lines: list[str], separator: str, first_line: int = 1) -> Iterator[Row]:
    """Yields the rows that have something in them."""
    if separator in CARDS:
        for number, line in enumerate(lines, first_line):
            cards = cut(line.split(";"), CARDS[separator])
            yield from (Row(number, card.cells, card.note) for card in cards)
        return
    at = 0
    while at < len(lines):
        row, taken = _row_at(lines, at, separator) if lines[at].strip(" \t,;") else (None, 1)
        if row and row.filled:
            row.line += first_line
            yield row
        at += taken


def _row_at(lines: list[str], at: int, separator: str) -> tuple[Row, int]:
    """Returns the row that starts on that line, and how many lines it takes."""
    delimiter = DELIMITERS.get(separator, _NO_DELIMITER)
    ahead = (f"{line.rstrip(' ')}\n" for line in lines[at : at + _MAX_LINES_A_ROW])
    reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
    note: RowNote | None
    try:
        cells, taken = next(reader), reader.line_num
        note = "lines_joined" if taken > 1 else None
    except csv.Error:  # people also type quotation marks that are not CSV's: "Chavo" del 8
        cells, taken = lines[at].split(delimiter), 1
        note = "open_quotes" if lines[at].count('"') % 2 else None
    if separator in TYPED:
        cells = TYPED[separator].split(cells[0].strip(), maxsplit=MAX_CELLS)
    return Row(at, [cell.strip() for cell in cells], note), taken


def separators_in(text: str) -> list[str]:
    found = [name for name, mark in DELIMITERS.items() if mark in text]
    found += [name for name, pattern in TYPED.items() if _is_in(pattern, text)]
    if "\n" not in text and "semicolon" in found:
        found += [name for name, within in CARDS.items() if within in found]
    return found


def _is_in(pattern: re.Pattern[str], text: str) -> bool:
    return any(pattern.search(line.strip()) for line in text.split("\n"))


def propose_separator(sample: list[str], by_cells: bool = False) -> str:
    """The separator that cuts most lines is proposed, if that is half of them."""
    text = "\n".join(sample)
    present = separators_in(text)
    if not any("\t" in line.lstrip() for line in sample):  # an indent cuts nothing
        sample = [line.lstrip() for line in sample]
    for name in (each for each in CARDS if each in present):
        if (
            all(len(card.filled) > 1 for card in islice(cut(sample, name), _SAMPLE_CARDS))
            and "; " not in text
        ):
            return name
    # Titles have colons, so these two are proposed only for lines that are too long to play.
    is_long = 2 * sum(len(line.strip()) > LONGEST_WORD for line in sample) > len(sample)
    usual = DELIMITERS if by_cells else (*_USUAL, *(("colon", "slash") if is_long else ()))
    shares = {name: _share_cut(sample, name) for name in usual if name in present}
    best = max(shares, key=shares.__getitem__, default="none")
    share = shares.get(best, 0)
    if share >= 0.5 or (by_cells and share):
        return best
    if is_long and len(sample) == 1 and "space" in present:
        return "space"
    return "tab" if "tab" in present else "none"  # a tab is never in a word


def _share_cut(sample: list[str], separator: str) -> float:
    unquoted = [re.sub(r'"[^"]*"', "_", line) for line in sample]
    rows = list(cut(sample if separator in DELIMITERS else unquoted, separator))
    return sum(len(row.cells) > 1 for row in rows) / max(len(rows), 1)
