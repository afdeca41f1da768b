"""Decides what each column is: by the host's choice, by its heading, or by what it holds."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import get_args

from app.game.rules.own_list import Column, ColumnRole
from app.game.rules.refusals import require
from app.game.words.lists.column_names import Name, name_of
from app.game.words.lists.numbering import is_numbering
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.table import ColumnMode, Notes, Table, excerpt
from app.game.words.lists.tidying import as_text
from app.game.words.word import Dialect

MAX_COLUMNS = 20  # that the host is shown
_SAMPLES = 3
_LOOKED_AT = 100  # cells of a column, and columns of a table
_ROLES: dict[str, ColumnRole] = {role: role for role in get_args(ColumnRole)}
_TEXT = re.compile(r"(?!https?://).*?[^\x00-@\[-`{-¿]")


def wish_of(columns: Sequence[str]) -> ColumnMode:
    if not columns:
        return "released"
    if list(columns) in (["auto"], ["cells"]):
        return "auto" if columns[0] == "auto" else "cells"
    for value in columns:
        require(value in _ROLES, Unreadable.LIST_ROLE_UNKNOWN, value=excerpt(value))
    used = [value for value in columns if value != "skip"]
    require("word" in used, Unreadable.LIST_ROLE_NO_WORD)
    require(len(set(used)) == len(used), Unreadable.LIST_ROLE_TWICE)
    return "roles"


def chosen_roles(columns: Sequence[str]) -> dict[ColumnRole, int]:
    return {_ROLES[value]: at for at, value in enumerate(columns) if value != "skip"}


def guess_roles(table: Table, language: Dialect, notes: Notes) -> dict[ColumnRole, int]:
    """The column of each role. A note asks about any other that may matter."""
    if table.glossed:
        named = _ROLES.get(name_of(_heading(table, 1)).sense, "meaning")
        return {"word": 0, named: 1}
    width = min(table.width, _LOOKED_AT)
    names = [name_of(_heading(table, at)) for at in range(width)]
    columns = [_cells(table, at, _LOOKED_AT) for at in range(width)]
    roles = _by_heading(names, language[:2])
    free = [
        at
        for at, name in enumerate(names)
        if columns[at] and at not in roles.values() and name.sense != "aside"
    ]
    free = [at for at in free if not is_numbering(columns[at])] or free * ("word" not in roles)
    if "word" not in roles:
        texts = [at for at in free if _is_text(columns[at])]
        filled = [at for at in range(width) if columns[at] and at not in roles.values()]
        roles["word"] = (texts or free or filled or [width])[0]
    for at in free:
        if at != roles["word"]:
            notes.add("ask_columns", 0, _heading(table, at) or _sample(table, columns[at][0]))
    return roles


def _by_heading(names: list[Name], language: str) -> dict[ColumnRole, int]:
    def best(*senses: str) -> list[int]:
        found = [at for at, name in enumerate(names) if name.sense in senses]
        return sorted(found, key=lambda at: (names[at].language != language, not names[at].exact))

    words = best("word")
    exact = [at for at in words if names[at].exact]
    candidates = exact or words or best("subject") or best("language")
    roles: dict[ColumnRole, int] = {"word": candidates[0]} if candidates else {}
    for role in ("hint", "meaning", "similar"):
        if found := best(role):
            roles[role] = found[0]
    if candidates:
        own = names[candidates[0]].language
        other = [at for at in words if names[at].language not in ("", own)] + best("language")
        if translations := [at for at in other if at != candidates[0]]:
            roles.setdefault("meaning", translations[0])
    return roles


def _is_text(cells: list[str]) -> bool:
    return sum(bool(_TEXT.match(cell)) for cell in cells) * 2 > len(cells)


def describe(table: Table, roles: dict[ColumnRole, int]) -> tuple[Column, ...]:
    if table.width < 2:
        return ()
    role_at = {at: role for role, at in roles.items()}
    return tuple(
        Column(
            role_at.get(at, "skip"),
            excerpt(_heading(table, at)),
            tuple(_sample(table, cell) for cell in _cells(table, at, _SAMPLES)),
        )
        for at in range(min(table.width, MAX_COLUMNS))
    )


def _heading(table: Table, at: int) -> str:
    return table.headings[at].strip("*") if at < len(table.headings) else ""


def _cells(table: Table, at: int, most: int) -> list[str]:
    cells = (row.cells[at] for row in table.rows if at < len(row.cells) and row.cells[at])
    return list(islice(cells, most))


def _sample(table: Table, cell: str) -> str:
    return excerpt(as_text(cell, table, Notes(), 0))
