"""Proposes what each column is: by its heading, or else by what it holds."""

import re
from collections import Counter

from app.game.rules.list_preview import ColumnRole
from app.game.words.lists.column_names import Name
from app.game.words.lists.grid import Grid
from app.game.words.lists.separators import BEFORE_A_MEANING, DELIMITERS, Row
from app.game.words.word import LONGEST_WORD

_TEXT = re.compile(r"(?!https?://).*?[^\x00-@\[-`{-¿]")


def are_all_words(grid: Grid, rows: list[Row]) -> bool:
    """Words that merely have commas between them are on one line, or on uneven ones."""
    widths = Counter(len(row.cells) for row in rows)
    if grid.separator == "tab" or grid.separator not in DELIMITERS:
        return len(rows) == 1 and len(rows[0].filled) > 2 and not grid.aside_columns
    # A program put the first comma in "faro,torre alta, con luz", and a person the second.
    mark = re.escape(DELIMITERS[grid.separator])
    if any(re.match(rf"[^{mark}]*+{mark}\S.*{mark} ", line) for line in grid.lines):
        return False
    # A title has one cell, and does not make the lines uneven.
    wide = [count for width, count in widths.items() if width > 1]
    return len(rows) == 1 or 3 * max(wide, default=0) <= 2 * sum(wide) or 2 * sum(wide) <= len(rows)


def propose_roles(
    names: list[Name], columns: list[list[str]], separator: str, language: str
) -> list[ColumnRole]:
    """`columns` has the first cells of each, and `language` is the room's."""
    places = _by_heading(names, columns, language)
    if "word" not in places:
        places["word"] = word = _word_column(names, columns)
        after = word + 1
        is_free = after < len(names) and names[after].sense == "unknown"
        if separator in BEFORE_A_MEANING and is_free:
            places.setdefault("meaning", after)
    roles = {at: role for role, at in places.items()}
    roles[places["word"]] = "word"  # even if it is named as something else
    return [roles.get(at, "skip") for at in range(len(names))]


def _by_heading(
    names: list[Name], columns: list[list[str]], language: str
) -> dict[ColumnRole, int]:
    def best(sense: str) -> list[int]:
        found = [at for at, name in enumerate(names) if name.sense == sense]
        return sorted(found, key=lambda at: names[at].language != language)

    extras: tuple[ColumnRole, ...] = ("hint", "meaning", "similar")
    places = {role: found[0] for role in extras if (found := best(role))}
    likely = [at for at in best("subject") + best("language") if _fits(columns[at])]
    if words := best("word") + likely:
        places["word"] = words[0]
        if others := [
            at for at in words if names[at].language not in ("", names[words[0]].language)
        ]:
            places.setdefault("meaning", others[0])
    return places


def _word_column(names: list[Name], columns: list[list[str]]) -> int:
    """The word's column is the first that can be played and is not named as something else."""

    def merit(at: int) -> tuple[bool, ...]:
        cells, sense = columns[at], names[at].sense
        return bool(cells), is_text(cells), sense != "hint", _fits(cells), sense == "unknown"

    return max(range(len(names)), key=merit)


def _fits(cells: list[str]) -> bool:
    return 2 * sum(len(cell) <= LONGEST_WORD for cell in cells) >= len(cells)


def is_text(cells: list[str]) -> bool:
    return 2 * sum(bool(_TEXT.match(cell)) for cell in cells) > len(cells)
