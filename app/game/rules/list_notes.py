"""What the host is told of a list: whatever was assumed, skipped or cut."""

from typing import Literal

from app.game.rules.state import State

NoteKind = Literal["ask_columns"]


class ListNote(State, frozen=True):
    """One for each kind, however many rows it is about."""

    kind: NoteKind
    count: int = 1
    lines: tuple[int, ...] = ()  # the first few
    examples: tuple[str, ...] = ()  # the first few, cut short
