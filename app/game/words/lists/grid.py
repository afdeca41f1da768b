"""Makes rows of cells from a list's text, without its bullets, rules and code fences."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from app.game.rules.list_preview import Choices
from app.game.rules.refusals import require
from app.game.words.lists.cells import is_heading
from app.game.words.lists.json_rows import is_json, json_rows
from app.game.words.lists.limits import MAX_CELLS, MAX_ROWS, MAX_SHEETS
from app.game.words.lists.numbering import has_marker, without_counting, without_marker
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.separators import Row, cut, propose_separator, separators_in

_SHEET = re.compile(r"(?m)^=== (.{1,100}) ===$")
_FENCE = re.compile(r"(?m)^```\w*$")
_WEB_PAGE = re.compile(r"(?i)\s*+<(?:[?!]|html|table|meta|svg)")
# Anki's exports and Excel's CSV start with lines that are meant for a program.
_SETTING = re.compile(r'#(?:separator|html|tags|deck|notetype|if matches|\w+ column):.*|"?sep=.*')
_ANKI_COLUMN = re.compile(r"(?m)^#\w+ column:(\d\d?)")
_RULE = re.compile(r"[-–—_=*:|\s]*+")
_PHONE_QUOTES = re.compile(r"(?<![^,;\t]) ?[“«]([^“”«»]*+)[”»](?![^,;\t])")
_SAMPLE = 200  # lines
_MAX_LINES = 5 * MAX_ROWS  # with blank ones


class Grid(NamedTuple):
    sheets: list[list[Row]]  # those that are read
    separator: str = "none"
    separators: tuple[str, ...] = ()  # that the text has
    sheet_names: tuple[str, ...] = ()
    sheets_read: tuple[str, ...] = ()
    aside_columns: tuple[int, ...] = ()  # Anki's deck, tags and the like
    lines: tuple[str, ...] = ()  # the first few


def read_grid(text: str, choices: Choices) -> Grid:
    text = _FENCE.sub("", text).replace("\xa0", " ")
    require(not _WEB_PAGE.match(text), Unreadable.LIST_MARKUP, line=1)
    require(not text.startswith(r"{\rtf"), Unreadable.LIST_DOCUMENT)
    if is_json(text):
        return Grid([json_rows(text)])
    sheets = _sheets(text)
    names = [name for name in sheets if name in choices.sheets] or list(sheets)[:1]
    require(sum(len(sheets[name][1]) for name in names) <= _MAX_LINES, Unreadable.LIST_SPRAWLS)
    tidied = [_tidy(sheets[name][1]) for name in names]
    lines = [line for sheet in tidied for line in sheet if line and not is_heading(line)]
    sample = [line[:2000] if len(lines) > 1 else line for line in islice(lines, _SAMPLE)]
    separator = choices.separator or propose_separator(sample, choices.columns == "cells")
    rows = [_rows(*sheets[name], bare, separator) for name, bare in zip(names, tidied, strict=True)]
    require(sum(map(len, rows)) <= MAX_ROWS, Unreadable.LIST_SPRAWLS)
    require(
        sum(len(row.cells) for sheet in rows for row in sheet) <= MAX_CELLS, Unreadable.LIST_SPRAWLS
    )
    return Grid(
        rows,
        separator,
        tuple(separators_in("\n".join(lines))),
        sheet_names=tuple(sheets) if len(sheets) > 1 else (),
        sheets_read=tuple(names) if len(sheets) > 1 else (),
        aside_columns=tuple(int(place) - 1 for place in _ANKI_COLUMN.findall(text)),
        lines=tuple(sample),
    )


def _sheets(text: str) -> dict[str, tuple[int, list[str]]]:
    """Returns the number of each sheet's first line, and its lines, by its name."""
    parts = ["…", *_SHEET.split(text, maxsplit=MAX_SHEETS)]
    sheets, line = {}, 1
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        if body.strip():
            # A sheet may be saved down to its last empty row.
            filled = body.rstrip("\n\t ,;").count("\n") + 1
            unique = f"{name} ({line})" if name in sheets else name
            sheets[unique] = line, body.split("\n")[:filled]
        line += body.count("\n")
    return sheets


def _tidy(lines: list[str]) -> list[str]:
    """What is no part of the list becomes blank, so that the other lines keep their numbers."""
    return without_counting([line and _tidy_line(line) for line in lines])


def _tidy_line(line: str) -> str:
    if _RULE.fullmatch(line) or _SETTING.fullmatch(line) or not line.strip(" \t,;"):
        return ""
    if line.lstrip().startswith("|"):  # the edges of a Markdown table
        line = line.strip()[1:].removesuffix("|")
    line = without_marker(line.removeprefix("#columns:"))
    return line if '"' in line else _PHONE_QUOTES.sub(r'"\1"', line)


def _rows(first_line: int, lines: list[str], tidied: list[str], separator: str) -> list[Row]:
    rows = list(islice(cut(tidied, separator, first_line), MAX_ROWS + 1))
    typed = dict(enumerate([*lines, ""], first_line))
    bulleted = {row.line for row in rows if has_marker(typed[row.line])}
    over_bullets = {a.line for a, b in pairwise(rows) if b.line in bulleted} - bulleted
    for row in rows:
        line, below = typed[row.line], typed[row.line + 1]
        is_ruled = "|" in below and "-" in below and bool(_RULE.fullmatch(below))
        row.is_header = is_ruled or line.startswith("#columns:")
        is_title = row.line in over_bullets and 2 * len(bulleted) > len(rows)
        if line.startswith(("# ", "##")) or (
            len(row.filled) == 1 and (is_title or is_heading(row.filled[0]))
        ):
            row.note = "heading"
        elif len(row.cells) == 1 and not row.note and '"' not in tidied[row.line - first_line]:
            row.is_bare = True
    return rows
