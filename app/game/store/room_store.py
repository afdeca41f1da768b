"""Rooms are loaded and saved here. A room's keys and channel share a hash tag, for a Cluster."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import json

from app.game.rules.own_list import NO_LIST, OwnList
from app.game.rules.refusals import InGroup
from app.game.rules.room import Room
from app.game.rules.round.tally import tally_of
from app.game.rules.table import GroupTable
from app.game.store import played, records, watch_links
from app.game.store.backends import Backend, StoreDown
from app.game.store.known_lists import KnownLists
from app.game.store.migrations import FORMAT

LIFETIME_MS = 24 * 60 * 60 * 1000
GROUP_LIFETIME_MS = LIFETIME_MS + 60 * 60 * 1000  # its tables renew it only as their phase changes

NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
"""

# ARGV: the format in which the list can be left out. Replies {now, names, values}.
_LOAD = f"""{NOW}
redis.call('HDEL', KEYS[1], '')  -- changes nothing, but a demoted node refuses it
local with_list = redis.call('HGET', KEYS[1], 'format') ~= ARGV[1]
local names = {{}}
for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
  if with_list or name ~= 'list' then table.insert(names, name) end
end
if #names == 0 then return false end
return {{now, names, redis.call('HMGET', KEYS[1], unpack(names))}}
"""

# ARGV: the publish command, the version expected ('0': no room), the lifetime ('0': keep), the
# format, fields.
# A room that was in an earlier format keeps none of its old fields.
# A version is never below the clock, so a failover that loses a write never reuses one.
_SAVE = f"""{NOW}
local held = redis.call('HMGET', KEYS[1], 'format', 'version')
if (held[2] or '0') ~= ARGV[2] then return false end
if held[1] and held[1] ~= ARGV[4] then
  if tonumber(held[1]) > tonumber(ARGV[4]) then return false end
  for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
    if name ~= 'version' then redis.call('HDEL', KEYS[1], name) end
  end
end
local version = string.format('%.0f', math.max(ARGV[2] + 1, now))
redis.call('HSET', KEYS[1], 'version', version, 'format', unpack(ARGV, 4))
if ARGV[3] ~= '0' then redis.call('PEXPIRE', KEYS[1], ARGV[3]) end
redis.call(ARGV[1], KEYS[1], string.format('saved %s %.0f', version, now))
return {{now, version}}
"""

# KEYS: each room, then its time slot. The first worker to reach a slot publishes its tick.
_TICK = f"""{NOW}
for i = 1, #KEYS, 2 do
  if redis.call('SET', KEYS[i + 1], '', 'NX', 'PX', 8000) then
    local version = redis.call('HGET', KEYS[i], 'version') or '0'
    redis.call(ARGV[1], KEYS[i], string.format('tick %s %.0f', version, now))
  end
end
"""

# KEYS: a group. ARGV: its lifetime, the field for a table's tally, that tally.
_REPORT_TO_GROUP = """
if redis.call('HEXISTS', KEYS[1], 'group') == 0 then return end
redis.call('HSET', KEYS[1], ARGV[2], ARGV[3])
redis.call('PEXPIRE', KEYS[1], ARGV[1])
"""

_GROUP_LIST = """
if redis.call('HEXISTS', KEYS[1], 'group') == 0 then return false end
local names = {'format', 'group', 'list'}
return {names, redis.call('HMGET', KEYS[1], unpack(names))}
"""


class Snapshot(NamedTuple):
    room: Room
    now: int


class Signal(NamedTuple):
    """A signal is all that travels over pub/sub, and it holds no secret."""

    is_tick: bool
    version: int
    now: int

    @classmethod
    def read(cls, message: bytes) -> "Signal":
        kind, version, now = message.split()
        return cls(kind == b"tick", int(version), int(now))


def key(code: str) -> str:
    """Names both the room's hash and its channel."""
    return f"impostor:room:{{{code}}}"


def tally_field(table_number: int) -> str:
    """A group's hash has a copy of each table's tally, as an idle table's room expires first."""
    return f"tally:{table_number}"


class Store:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self._lists = KnownLists()

    def load(self, code: str, *, with_list: bool = False) -> Snapshot | None:
        reply = self.backend.run(_LOAD, [key(code)], "" if with_list else FORMAT)
        if not reply:
            return None
        now, names, values = reply
        fields = records.by_name(names, values)
        if "group" in fields:
            raise InGroup(code)
        own = self._lists.get(digest := records.list_digest(fields))
        if digest and own is None and "list" not in fields and not with_list:
            if not (group := records.group_of(fields)):
                return self.load(code, with_list=True)
            own = self.group_list(group, digest)
        room = records.read_room(fields, own)
        self._lists.keep(room.setup.own_list)
        return Snapshot(room, now)

    def save(self, old: Room | None, new: Room, *, renew: bool = True) -> Snapshot | None:
        """Returns None, and saves nothing, if the stored room is no longer `old`."""
        watch_links.note(self.backend, old, new)  # first, so that no screen shows a dead link
        reply = self.backend.run(
            _SAVE,
            [key(new.code)],
            self.backend.publish_command,
            old.version if old else 0,
            LIFETIME_MS if renew else 0,
            FORMAT,
            *records.flat(records.changed_fields(old, new)),
        )
        if not reply:
            return None
        now, version = reply
        self._lists.keep(new.setup.own_list)
        played.note(self.backend, old, new)
        if new.table and old and (old.phase, old.history) != (new.phase, new.history):
            self._report_to_group(tally_of(new))
        return Snapshot(new.but(format=FORMAT, version=int(version)), now)

    def group_list(self, code: str, digest: str) -> OwnList:
        """Returns the list with this digest if it is known, or else the one that the group has."""
        if known := self._lists.get(digest):
            return known
        reply = self.backend.run(_GROUP_LIST, [key(code)])
        own = records.read_group_list(records.by_name(*reply)) if reply else NO_LIST
        self._lists.keep(own)
        return own

    def _report_to_group(self, tally: GroupTable) -> None:
        copy = tally_field(tally.number), json.encode(tally)
        with suppress(StoreDown):  # the move has counted, and the next phase reports it too
            self.backend.run(_REPORT_TO_GROUP, [key(tally.group)], GROUP_LIFETIME_MS, *copy)

    def batches(self, codes: list[str]) -> list[list[str]]:
        """Groups the rooms that can share a script. In a Cluster no two can."""
        if self.backend.sharded:
            return [[code] for code in codes]
        return [codes] if codes else []

    def tick(self, batch: list[str], slot: int) -> None:
        keys: list[str] = []
        for code in batch:
            keys += key(code), f"impostor:tick:{{{code}}}:{slot}"
        self.backend.run(_TICK, keys, self.backend.publish_command)

    def count(self) -> int:
        return self.backend.count(key("*"))
