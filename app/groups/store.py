"""A group is kept under the key that a room with its code would have, so no code is given twice.

Its fields are `format`, `version`, `group` and `list`, its own words, which only a new table needs.
"""

import logging
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

import msgspec

from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.setup import Setup
from app.game.store.backends import Backend, Script
from app.game.store.migrations import FORMAT
from app.game.store.records import DAMAGE
from app.game.store.room_store import GROUP_LIFETIME_MS, NOW, key
from app.game.store.turns import Turns
from app.game.words.word import Word
from app.groups.rules.state import Group

log = logging.getLogger(__name__)

# Each conflict means that someone else's move was saved, and a whole group may join at once.
TRIES = 400
_HELD = 64

# ARGV: the format and version that the caller holds. Replies 1 if those are still current.
_LOAD = Script("""
redis.call('HDEL', KEYS[1], '')  -- changes nothing, but a demoted node refuses it
if redis.call('HEXISTS', KEYS[1], 'group') == 0 then return false end
local held = redis.call('HMGET', KEYS[1], 'format', 'version')
if held[1] == ARGV[1] and held[2] == ARGV[2] then return 1 end
return {held[1], held[2], redis.call('HGET', KEYS[1], 'group')}
""")

# ARGV: the version expected ('0': the code is free), the lifetime, fields.
_SAVE = Script(
    NOW
    + """
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then return false end
local version = string.format('%.0f', math.max(ARGV[1] + 1, now))
redis.call('HSET', KEYS[1], 'version', version, unpack(ARGV, 3))
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return version
"""
)

_LIST = Script("return redis.call('HGET', KEYS[1], 'list')")

Shape = TypeVar("Shape")


class GroupStore:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._held: OrderedDict[str, Group] = OrderedDict()
        self._turns: WeakValueDictionary[str, Turns] = WeakValueDictionary()

    def load(self, code: str) -> Group:
        group = self.find(code)
        if group is None:
            raise Refusal(RoomRefusal.NO_ROOM)
        return group

    def find(self, code: str) -> Group | None:
        held = self._held.get(code)
        reply = self._backend.run(_LOAD, [key(code)], FORMAT, held.version if held else "")
        if not isinstance(reply, list):
            return held if reply else None
        require(_read(reply[0], int) <= FORMAT, RoomRefusal.LATER_FORMAT)
        return self._hold(_read(reply[2], Group).but(version=_read(reply[1], int)))

    def setup_of(self, group: Group) -> Setup:
        stored = self._backend.run(_LIST, [key(group.code)])
        require(stored, RoomRefusal.NO_ROOM)
        return Setup(group.settings, OwnList(_read(stored, tuple[Word, ...])))

    def change(self, group: Group, rule: Callable[[Group], Group]) -> Group:
        """Applies the rule, and again whenever another change got in first."""
        # In turns, or 120 who join at once would each retry after every other, and swamp Redis.
        with self._turns.setdefault(group.code, Turns()).take():
            held = self._held.get(group.code, group)
            group = held if held.version > group.version else group
            for _ in range(TRIES):
                after = rule(group)
                if saved := group if after == group else self.save(after):
                    return saved
                group = self.load(group.code)
        raise Refusal(RoomRefusal.SERVER_FULL)

    def save(self, group: Group, own_list: OwnList | None = None) -> Group | None:
        """Compare-and-set: None if the stored version is no longer the group's."""
        stored = msgspec.json.encode(group.but(version=0))
        fields: list[str | bytes | int] = ["format", FORMAT, "group", stored]
        if own_list is not None:
            fields += "list", msgspec.json.encode(own_list.words)
        keys = [key(group.code)]
        version = self._backend.run(_SAVE, keys, group.version, GROUP_LIFETIME_MS, *fields)
        return self._hold(group.but(version=int(version))) if version else None

    def _hold(self, group: Group) -> Group:
        self._held[group.code] = group
        self._held.move_to_end(group.code)
        if len(self._held) > _HELD:
            self._held.popitem(last=False)
        return group


def _read(stored: bytes, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(stored, type=shape)
    except DAMAGE as error:
        log.warning("group_unreadable", extra={"error": type(error).__name__})
        raise Refusal(RoomRefusal.UNREADABLE) from None
