"""This step turns format 2 into format 3."""

from typing import Any

Stored = dict[str, Any]


def migrate_room(room: Stored) -> Stored:
    """A room has the fields of `Room`, with its own list apart in `list`."""
    return room


def migrate_group(stored: Stored) -> Stored:
    """A group has the fields `group` and `list`, which holds its own words."""
    return stored


def migrate_setup(setup: Stored) -> Stored:
    """A set-up has the fields `settings`, `words`, `word_count` and `size`."""
    return setup
