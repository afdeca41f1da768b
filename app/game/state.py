"""What all stored data is made of. Times are milliseconds on the store's clock.

Adding or changing a field, a value or a default anywhere in a `Room` takes a new stored format:
see `store/migrations/`.
"""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace


class State(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    def but(self, **changes: object) -> Self:
        return replace(self, **changes)


class Face(State, frozen=True):
    """How a player appears. Rounds keep a copy, as people may leave before the result."""

    id: str
    name: str
    look: int


class Timer(State, frozen=True):
    """A deadline or, while paused, a remainder."""

    ends_at: int | None = None
    left: int = 0

    def remaining(self, now: int) -> int:
        return self.left if self.ends_at is None else max(0, self.ends_at - now)
