"""Describes a grid's columns: the heading, the first cells and the role of each."""

from collections.abc import Sequence
from itertools import islice

from app.game.rules.list_preview import Column, ColumnRole
from app.game.rules.refusals import require
from app.game.words.lists.cells import cell_text, excerpt
from app.game.words.lists.column_names import Name, name_of
from app.game.words.lists.grid import Grid
from app.game.words.lists.limits import MAX_COLUMNS
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.roles import is_text, propose_roles
from app.game.words.lists.separators import Row
from app.game.words.word import Dialect

_SAMPLE = 50  # cells


def read_columns(
    grid: Grid, header: list[str], body: list[Row], roles: Sequence[ColumnRole], language: Dialect
) -> tuple[tuple[Column, ...], tuple[int, ...]]:
    """Returns the columns, and the places of those that have text and were given no role."""
    filled = {at for row in body for at, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell}
    places = range(min(max(max(filled, default=0) + 1, len(header)), MAX_COLUMNS))
    is_title = sum(map(bool, header)) == 1 < len(filled)
    if is_title and name_of("".join(header)).sense != "word":
        header = []
    headings = [cell_text(header[at]) if at < len(header) else "" for at in places]
    names = [Name("aside") if at in grid.aside_columns else name_of(headings[at]) for at in places]
    samples = [_sample(body, at) for at in places]
    roles = roles or propose_roles(names, samples, grid.separator, language[:2])
    require("word" in roles[: len(places)], Unreadable.LIST_ROLE_NO_WORD)
    columns = tuple(
        Column(
            roles[at] if at < len(roles) else "skip",
            excerpt(headings[at]),
            tuple(map(excerpt, samples[at][:3])),
        )
        for at in places
    )
    unused = tuple(
        at
        for at, column in enumerate(columns)
        if column.role == "skip" and names[at].sense != "aside" and is_text(samples[at])
    )
    return columns, unused


def _sample(rows: list[Row], at: int) -> list[str]:
    cells = islice(filter(None, (row.cell(at) for row in rows)), _SAMPLE)
    return [text for cell in cells if (text := cell_text(cell, is_word=True))]
