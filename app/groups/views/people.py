"""Everyone by name, for the leader to read away from the projector."""

from app.game.views.base import View
from app.game.words.text import plain
from app.groups.rules.state import Group


class Entry(View, frozen=True):
    id: str
    name: str
    is_shown: bool
    table: int  # its number, or 0


def entries_of(group: Group, only: str = "") -> list[Entry]:
    """Those that are still hidden come first."""
    numbers = {table.serial: table.number for table in group.tables}
    members = (member for member in group.members if only in ("", member.id))
    entries = (Entry(m.id, m.name, m.is_shown, numbers.get(m.table, 0)) for m in members)
    return sorted(entries, key=lambda entry: (entry.is_shown, plain(entry.name)))
