"""Finds how a text is laid out, and makes a table of it."""

import re

from app.game.rules.refusals import require
from app.game.words.lists.anki import read_anki
from app.game.words.lists.cells import read_rows
from app.game.words.lists.glosses import are_titles, read_glosses
from app.game.words.lists.grids import TAB, find_separator, read_cards, read_grid
from app.game.words.lists.headed import lined_up, read_headed
from app.game.words.lists.header import find_header
from app.game.words.lists.json_lists import read_json
from app.game.words.lists.numbering import without_number_column
from app.game.words.lists.plain import is_by_themes, read_plain, without_headings
from app.game.words.lists.records import read_records
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.table import MAX_ROWS, MAX_SHEETS, ColumnMode, Notes, Row, Table
from app.game.words.lists.wrappings import as_first_saved, bare_list

_WEB_PAGE = re.compile(r"(?i)\s*+(?:<(?:[?!]|html|table|meta|svg)|\{\\rtf)")
_DECLARED = re.compile(r'(?i)"?sep=([,;\t|])"?[,;\t ]*(?=\n|\Z)')
_SHEET = re.compile(r"(?m)^=== .{1,100} ===$")
_MAX_LINES = 5 * MAX_ROWS  # with blank ones


def find_table(text: str, wish: ColumnMode, notes: Notes) -> Table:
    text, separator = bare_list(text, notes), ""
    require(not _WEB_PAGE.match(text), Unreadable.LIST_MARKUP, line=1)
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], f"[{declared[1]}]"
    if table := read_json(text, notes) or read_anki(_lines(text)):
        return _as_wished(table, wish)
    tables, line = [], 1
    for sheet in _SHEET.split(text, maxsplit=MAX_SHEETS):
        if sheet.strip():
            tables.append(_sheet(_lines(sheet), separator, line, wish, notes))
        line += sheet.count("\n")
    return _together(tables) if tables else Table(loose=())


def _lines(text: str) -> list[str]:
    lines = text.split("\n")
    while lines and not lines[-1].strip(" \t,;"):  # a sheet may be saved down to its last row
        lines.pop()
    crowded = len(lines) > _MAX_LINES or sum(map(bool, lines)) > MAX_ROWS
    require(not crowded, Unreadable.LIST_SPRAWLS)
    return lines


def _as_wished(table: Table, wish: ColumnMode) -> Table:
    if wish != "cells":
        return table
    grid = without_number_column([[cell for cell in row.cells if cell] for row in table.rows])
    loose = [row._replace(cells=cells) for row, cells in zip(table.rows, grid, strict=True)]
    return table._replace(loose=loose)


def _sheet(
    lines: list[str], separator: str, first_line: int, wish: ColumnMode, notes: Notes
) -> Table:
    if table := read_records(lines, first_line, notes):
        return _as_wished(table, wish)
    lines = as_first_saved(lines)
    header = find_header(lines, first_line, notes)
    if not header or not (header.sure or wish in ("auto", "roles")):
        return _unheaded(lines, separator, first_line, wish, notes)
    if not header.sure:
        notes.add("header_guessed", first_line + header.at, ", ".join(header.headings))
    if header.width > 1 or lines[header.at].lstrip().startswith("|"):
        header = header._replace(separator=separator or header.separator)
        return _as_wished(read_headed(lines, header, first_line, notes), wish)
    for title in read_rows("\n".join(lines[: header.at]), TAB, first_line):
        notes.add("headings", title.line, title.source)
    names_a_column = not header.headings[-1].lower().rstrip(":").endswith("s")  # not "Palabras"
    wish = "auto" if wish == "released" and names_a_column else wish
    below = header.at + 1
    return _unheaded(lines[below:], separator, first_line + below, wish, notes)


def _unheaded(
    lines: list[str], declared: str, first_line: int, wish: ColumnMode, notes: Notes
) -> Table:
    bare = without_headings(lines, first_line, notes)
    themed = wish != "roles" and is_by_themes(bare, headings=bare.count("") - lines.count(""))
    by_cells = themed or wish in ("cells", "released")
    grid_notes = Notes() if by_cells else notes
    table = _columns(bare, declared, first_line, False, grid_notes)
    if not table.rows and wish == "roles":
        table = _columns(bare, declared, first_line, True, grid_notes)
    # The release read a gloss as part of its word, which was right only for titles.
    mended = table.glossed and wish == "released" and not themed and not are_titles(bare)
    if table.rows and (mended or not by_cells):
        return table
    return table._replace(loose=read_plain(bare, declared, first_line, notes))


def _columns(lines: list[str], declared: str, first_line: int, forced: bool, notes: Notes) -> Table:
    cards = read_cards(lines, first_line)
    if cards and len({card.line for card in cards}) == 1:
        return Table(cards)
    separator = find_separator(lines, forced)
    if declared and sum(bool(re.search(declared, line)) for line in lines) > 1:
        separator = declared
    if separator != TAB and (table := read_glosses(lines, first_line, 1 if forced else 2)):
        return table
    return Table(read_grid(lines, separator, first_line, notes) if separator else cards)


def _together(tables: list[Table]) -> Table:
    """The sheets of a workbook."""
    if len(tables) == 1:
        return tables[0]
    if all(table.loose is not None for table in tables):
        described = lined_up(tables)
        return described._replace(loose=[row for table in tables for row in table.loose or ()])
    return lined_up([_one_column(table) if table.loose is not None else table for table in tables])


def _one_column(table: Table) -> Table:
    return Table([Row(row.line, [cell]) for row in table.loose or () for cell in row.cells])
