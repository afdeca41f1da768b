"""Reads the choices that a `words` form makes."""

from typing import get_args

from app.game.rules.list_preview import Choices, ColumnRole
from app.game.rules.options import Fields
from app.game.rules.refusals import require
from app.game.words.lists.cells import excerpt
from app.game.words.lists.limits import MAX_COLUMNS, MAX_SHEETS
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.separators import DELIMITERS, SEPARATORS

CHOICE_FIELDS = ("sheet", "separator", "skip_rows", "columns")

_ROLES: dict[str, ColumnRole] = {role: role for role in get_args(ColumnRole)}
_BY_MARK = {mark: name for name, mark in DELIMITERS.items()}
_BY_MARK |= {"-": "dash", "=": "equals", "()": "brackets", ":": "colon", "/": "slash", " ": "space"}


def posted_choices(fields: Fields) -> Choices:
    """A field that is missing, empty or `auto` makes no choice."""
    sheets, separators, skips, columns = (
        [value for value in fields.get(name, ()) if value not in ("", "auto")]
        for name in CHOICE_FIELDS
    )
    # A button has one value, so it joins several with a mark that no sheet's name can have.
    names = [name for value in sheets for name in value.split("/")]
    words = " ".join(columns).replace(",", " ").split()
    return Choices(
        tuple(name[:120] for name in names[:MAX_SHEETS]),
        _separator(separators[-1]) if separators else "",
        _skip_rows(skips[-1]) if skips else None,
        "cells" if words == ["cells"] else _roles(words),
    )


def _separator(value: str) -> str:
    name = _BY_MARK.get(value) or _BY_MARK.get(value.strip(" "), value)
    require(name in SEPARATORS, Unreadable.LIST_SEPARATOR_UNKNOWN, value=excerpt(value))
    return name


def _skip_rows(value: str) -> int:
    require(value.isdecimal() and len(value) < 6, Unreadable.LIST_SKIP_ROWS, value=excerpt(value))
    return int(value)


def _roles(values: list[str]) -> tuple[ColumnRole, ...]:
    for value in values:
        require(value in _ROLES, Unreadable.LIST_ROLE_UNKNOWN, value=excerpt(value))
    used = [value for value in values if value != "skip"]
    require("word" in used or not values, Unreadable.LIST_ROLE_NO_WORD)
    require(len(set(used)) == len(used), Unreadable.LIST_ROLE_TWICE)
    return tuple(_ROLES[value] for value in values[:MAX_COLUMNS])
