"""Reads a list's text: into a grid, past its top rows, by its columns' roles, into words."""

from collections import Counter

from app.game.rules.list_notes import LEFT_OUT, RowNote
from app.game.rules.list_preview import Choices, ColumnRole, Preview
from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.words.lists.cells import cell_text, excerpt
from app.game.words.lists.columns import read_columns
from app.game.words.lists.decoding import with_newlines
from app.game.words.lists.entries import read_words
from app.game.words.lists.grid import Grid, read_grid
from app.game.words.lists.header import may_start_with_a_title, note_later_headers, propose_skip
from app.game.words.lists.limits import MAX_KB, MAX_ROWS
from app.game.words.lists.preview import preview_rows
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.roles import are_all_words
from app.game.words.lists.separators import BEFORE_A_MEANING, DELIMITERS, Row
from app.game.words.word import LONGEST_WORD, Dialect

NO_CHOICES = Choices()

_MOST_TITLES, _MOST_FIRST_WORDS = 8, 24
_ONLY_WORDS: tuple[ColumnRole, ...] = ("word",)
_CAUSES: dict[RowNote | None, Unreadable] = {
    "too_long": Unreadable.LIST_WORD_LONG,
    "garbled": Unreadable.LIST_GARBLED,
    "open_quotes": Unreadable.LIST_QUOTE,
    "no_word": Unreadable.LIST_NO_WORD,
}


def read_list(
    text: str, language: Dialect, chosen: Choices = NO_CHOICES, shown: Choices = NO_CHOICES
) -> OwnList:
    """Each choice is as `chosen`, or else as it was `shown` for this list, or else proposed."""
    data = with_newlines(text).encode(errors="replace")
    require(len(data) <= MAX_KB * 1024, RoomRefusal.TOO_BIG, most=MAX_KB)
    text, choices = data.decode(), chosen.over(shown)
    grid = read_grid(text, choices)
    rows = [row for sheet in grid.sheets for row in sheet]
    require(rows, Unreadable.LIST_EMPTY)
    skip, header = _skip_top(grid, choices.skip_rows)
    body = [row for row in rows if row.note not in LEFT_OUT]
    chosen_roles = () if choices.columns == "cells" else choices.columns
    columns, unused = read_columns(grid, header, body, chosen_roles, language)
    roles = tuple(column.role for column in columns)
    by_cells = len(columns) > 1 and _is_by_cells(choices, grid, header, body)
    is_grid = len(columns) > 1 and not by_cells
    if is_grid or not chosen.separator:
        _note_uncut(body, is_grid)
    # People head a spreadsheet's columns, but hardly lines such as "dog - perro".
    may_have_header = is_grid and len(body) > 1 and grid.separator not in BEFORE_A_MEANING
    # A host who chose the roles under this very top has let it stand.
    may_have_header = may_have_header and not (chosen.columns and shown.columns)
    in_doubt = not skip and chosen.skip_rows is None
    asks = in_doubt and (may_have_header or may_start_with_a_title(rows))

    played_rows, played_roles = (_a_row_a_cell(rows), _ONLY_WORDS) if by_cells else (rows, roles)
    word_column = played_roles.index("word")
    if not (words := read_words(played_rows, played_roles)):
        raise _nothing_to_play(played_rows, word_column)
    preview = Preview(
        used=Choices(grid.sheets_read, grid.separator, skip, "cells" if by_cells else roles),
        columns=columns,
        rows=preview_rows(played_rows, played_roles),
        sheets=grid.sheet_names,
        separators=grid.separators,
        first_words=_first_words(grid.sheets[0], skip, word_column),
        asks_first_word=asks,
        asks_columns=unused if is_grid and not chosen.columns else (),
    )
    return OwnList(words, text, chosen, preview)


def _is_by_cells(choices: Choices, grid: Grid, header: list[str], body: list[Row]) -> bool:
    if choices.columns:
        return choices.columns == "cells"
    return sum(map(bool, header)) < 2 and are_all_words(grid, body)


def _skip_top(grid: Grid, skip: int | None) -> tuple[int, list[str]]:
    """Skips the top of each sheet. Returns how many rows of the first, and the last of them."""
    first, *others = grid.sheets
    count = propose_skip(first) if skip is None else skip
    header = first[:count][-1].cells if count else []
    for at, row in enumerate(first[:count], 1):
        # What the host did not ask for has a note.
        row.note = "heading" if skip is None and at < count else "skipped"
    for sheet in others:
        same_header = (at for at, row in enumerate(sheet[: count + 2], 1) if row.cells == header)
        for row in sheet[: next(same_header, 0) or propose_skip(sheet) or skip or 0]:
            row.note = "heading"
    note_later_headers([row for sheet in grid.sheets for row in sheet][count:], header)
    return count, header


def _first_words(rows: list[Row], skip: int, at: int) -> tuple[str, ...]:
    """The offer reaches past what is skipped, and past the titles and a header under them."""
    titles = next((n for n, row in enumerate(rows[:_MOST_TITLES]) if len(row.filled) > 1), 0)
    top = rows[: min(max(skip + 4, titles + 2), _MOST_FIRST_WORDS)]
    return tuple(excerpt(cell_text(row.cell(at) or row.filled[0]), 18) or "…" for row in top)


def _note_uncut(rows: list[Row], is_grid: bool) -> None:
    """A line with no separator may be a title, or have been typed with another separator."""
    others = (*DELIMITERS.values(), " - ")
    for row in rows:
        if row.is_bare and (is_grid or any(mark in row.cells[0] for mark in others)):
            row.note = "not_cut"


def _a_row_a_cell(rows: list[Row]) -> list[Row]:
    """A first cell that only counts the rows is no word."""
    cells: list[Row] = []
    count = 0
    for row in rows:
        if row.note in LEFT_OUT:
            cells.append(Row(row.line, [", ".join(row.filled)], row.note))
            continue
        count += 1
        words = row.filled[1:] if row.filled[0] == str(count) and len(rows) > 1 else row.filled
        cells += (Row(row.line, [word], row.note) for word in words or row.filled)
    require(len(cells) <= MAX_ROWS, Unreadable.LIST_SPRAWLS)
    return cells


def _nothing_to_play(rows: list[Row], word_column: int) -> Refusal:
    faults = Counter(row.note for row in rows if row.note in _CAUSES)
    if not faults:
        return Refusal(Unreadable.LIST_EMPTY)
    row = next(row for row in rows if row.note == faults.most_common(1)[0][0])
    start = cell_text(row.cell(word_column))[:23]
    return Refusal(_CAUSES[row.note], line=row.line, start=start, most=LONGEST_WORD)
