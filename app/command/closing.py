"""The operator's way to end a room or a group at once."""

from contextlib import suppress

from app.game.rules.refusals import Refusal
from app.game.store.backends import Backend
from app.game.store.room_store import Store, key
from app.groups.rules.following import is_room_of
from app.groups.rules.state import Group, Table
from app.groups.store import GroupStore

# ARGV: the publish command. No room has version 0, so whoever follows it looks, and finds it gone.
_CLOSE = """
if redis.call('DEL', KEYS[1]) == 0 then return 0 end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call(ARGV[1], KEYS[1], string.format('saved 0 %.0f', now))
return 1
"""


def close_room(backend: Backend, code: str) -> bool:
    """Whether there was one. One that cannot be read is closed too, and a group with its tables."""
    with suppress(Refusal):
        if group := GroupStore(backend).find(code):
            _close(backend, code)  # first, or it would open its tables again
            for table in group.tables:
                _close_table(backend, group, table)
            return True
    return _close(backend, code)


def _close_table(backend: Backend, group: Group, table: Table) -> None:
    with suppress(Refusal):
        found = Store(backend).load(table.code)
        if found and is_room_of(group, table, found.room):
            _close(backend, table.code)


def _close(backend: Backend, code: str) -> bool:
    return bool(backend.run(_CLOSE, [key(code)], backend.publish_command))
