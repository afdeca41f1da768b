"""Rooms, groups and set-ups pass through this chain, from their stored format to today's.

A step is given all the fields of a hash as plain JSON. It uses nothing from the rules, which will
change after it is written, and gives every worker the same result.
"""

from collections.abc import Callable
from typing import Any, Literal

from app.game.store.migrations import to_2, to_3

Kind = Literal["room", "group", "setup"]
Stored = dict[str, Any]

STEPS: tuple[dict[Kind, Callable[[Stored], Stored]], ...] = (
    {"room": to_2.migrate_room},
    {"room": to_3.migrate_room, "group": to_3.migrate_group, "setup": to_3.migrate_setup},
)
FORMAT = len(STEPS) + 1


def migrate(kind: Kind, stored: Stored) -> Stored:
    """The field `format` is left as it was found, so that the next save rewrites the whole hash."""
    for step in STEPS[stored["format"] - 1 :]:
        stored = step[kind](stored)
    return stored
