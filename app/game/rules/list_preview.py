"""The choices that turn a list's text into words, and the grid that shows their result."""

from typing import Literal

from app.game.rules.list_notes import LEFT_OUT, PLAYED_BUT, RowNote
from app.game.state import State

ColumnRole = Literal["word", "hint", "meaning", "similar", "skip"]


class Choices(State, frozen=True):
    """The reader proposes each choice that is left empty."""

    sheets: tuple[str, ...] = ()
    separator: str = ""
    skip_rows: int | None = None
    columns: tuple[ColumnRole, ...] | Literal["cells"] = ()

    def over(self, others: "Choices") -> "Choices":
        """The others fill in whatever these leave empty."""
        return Choices(
            self.sheets or others.sheets,
            self.separator or others.separator,
            others.skip_rows if self.skip_rows is None else self.skip_rows,
            self.columns or others.columns,
        )


class Column(State, frozen=True):
    role: ColumnRole
    heading: str = ""
    samples: tuple[str, ...] = ()  # its first cells; an empty column has none, and is not shown


class PreviewRow(State, frozen=True):
    line: int
    cells: tuple[str, ...]
    note: RowNote | None = None
    more: int = 0  # later rows with the same note, which are not shown
    follows_gap: bool = False

    @property
    def is_left_out(self) -> bool:
        return self.note in LEFT_OUT

    @property
    def sentence(self) -> str:
        return (LEFT_OUT | PLAYED_BUT)[self.note] if self.note else ""


class Preview(State, frozen=True):
    """A preview has the first and last rows, and the first few with each note."""

    used: Choices  # whether chosen or proposed
    columns: tuple[Column, ...]
    rows: tuple[PreviewRow, ...]
    sheets: tuple[str, ...] = ()  # this and the next two are what there is to choose from
    separators: tuple[str, ...] = ()
    first_words: tuple[str, ...] = ()  # if 0, 1, 2… rows are skipped
    asks_first_word: bool = False
    asks_columns: tuple[int, ...] = ()  # they have text, and nobody has said what it is

    @property
    def by_cells(self) -> bool:
        return self.used.columns == "cells"

    @property
    def has_notes(self) -> bool:
        has_questions = self.asks_first_word or bool(self.asks_columns)
        return has_questions or any(row.sentence for row in self.rows)

    @property
    def roles(self) -> list[ColumnRole]:
        return [column.role for column in self.columns]

    @property
    def shown_columns(self) -> list[int]:
        """A phone has room for the columns that are played, or else for three."""
        used = [at for at, column in enumerate(self.columns) if column.role != "skip"]
        others = [at for at, column in enumerate(self.columns) if column.samples and at not in used]
        return [0] if self.by_cells else sorted([*used, *others][: max(3, len(used))])

    def sheets_with(self, name: str) -> list[str]:
        """A tap adds a sheet or takes it away, unless it is the last."""
        chosen = {*self.used.sheets} ^ {name}
        return [sheet for sheet in self.sheets if sheet in chosen] or [name]

    def roles_with(self, column: int, role: ColumnRole) -> list[ColumnRole]:
        """A tap gives one column a role. No other becomes the word unless it is tapped."""
        roles = self.roles
        if role != "skip" and role in roles:
            swaps = role == "word" and roles[column] in ("meaning", "similar")
            roles[roles.index(role)] = roles[column] if swaps else "skip"
        roles[column] = role
        return roles
