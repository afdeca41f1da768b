"""Loads and saves rooms. A room's keys and its channel share a hash tag, for Redis Cluster."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from app.game.rules.refusals import InGroup
from app.game.rules.room import Room
from app.game.store import played, records
from app.game.store.backends import Backend, Script, StoreDown
from app.game.store.known_lists import KnownLists
from app.game.store.migrations import FORMAT

LIFETIME_MS = 24 * 60 * 60 * 1000
GROUP_LIFETIME_MS = LIFETIME_MS + 60 * 60 * 1000  # its tables renew it only as their phase changes

NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
"""

# ARGV: the format and version that the caller holds, a field to leave out, and today's format.
# Replies {now} if those are still current, else {now, names, values}.
_LOAD = Script(
    NOW
    + """
redis.call('HDEL', KEYS[1], '')  -- changes nothing, but a demoted node refuses it
local held = redis.call('HMGET', KEYS[1], 'format', 'version')
if held[1] == ARGV[1] and held[2] == ARGV[2] then return {now} end
local names = {}
for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
  if name ~= ARGV[3] or held[1] ~= ARGV[4] then names[#names + 1] = name end
end
if #names == 0 then return false end
return {now, names, redis.call('HMGET', KEYS[1], unpack(names))}
"""
)

# ARGV: the publish command, the version expected ('0': no room), the lifetime ('0': keep), the
# time from which it is too late ('0': never), the format, fields.
# A room that was in an earlier format keeps none of its old fields.
# A version is never below the clock, so a failover that loses a write never reuses one.
_SAVE = Script(
    NOW
    + """
local held = redis.call('HMGET', KEYS[1], 'format', 'version')
if (held[2] or '0') ~= ARGV[2] then return false end
if ARGV[4] ~= '0' and now >= tonumber(ARGV[4]) then return false end
if held[1] and held[1] ~= ARGV[5] then
  if tonumber(held[1]) > tonumber(ARGV[5]) then return false end
  for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
    if name ~= 'version' then redis.call('HDEL', KEYS[1], name) end
  end
end
local version = string.format('%.0f', math.max(ARGV[2] + 1, now))
redis.call('HSET', KEYS[1], 'version', version, 'format', unpack(ARGV, 5))
if ARGV[3] ~= '0' then redis.call('PEXPIRE', KEYS[1], ARGV[3]) end
redis.call(ARGV[1], KEYS[1], string.format('saved %s %.0f', version, now))
return {now, version}
"""
)

# KEYS: each room, then its time slot. The first worker to reach a slot publishes its tick.
_TICK = Script(
    NOW
    + """
for i = 1, #KEYS, 2 do
  if redis.call('SET', KEYS[i + 1], '', 'NX', 'PX', 8000) then
    local version = redis.call('HGET', KEYS[i], 'version') or '0'
    redis.call(ARGV[1], KEYS[i], string.format('tick %s %.0f', version, now))
  end
end
"""
)


_VERSIONS = Script(
    NOW
    + """
local versions = {}
for i, name in ipairs(KEYS) do versions[i] = redis.call('HGET', name, 'version') or '0' end
return {now, versions}
"""
)

_RENEW = Script("redis.call('PEXPIRE', KEYS[1], ARGV[1])")


class Snapshot(NamedTuple):
    room: Room
    now: int
    is_recalled: bool = False  # from a worker's memory: the store may have moved on


class Signal(NamedTuple):
    """All that travels over pub/sub: no secrets."""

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


class Store:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self._publish = "SPUBLISH" if backend.sharded else "PUBLISH"
        # Rooms are frozen, so one that this worker still holds need not be sent and decoded again.
        self._held: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._just_saved: deque[Room] = deque(maxlen=128)  # held until their signal comes back
        self._lists = KnownLists()

    def held(self, code: str, version: int) -> Room | None:
        """Never a table that is over: a load sends its pages on to their group."""
        room = self._held.get(code)
        return room if room and room.version == version and not room.is_over else None

    def still_held(self, codes: list[str]) -> Iterator[Snapshot]:
        for batch in self.batches([code for code in codes if code in self._held]):
            now, versions = self.backend.run(_VERSIONS, [key(code) for code in batch])
            for code, version in zip(batch, versions, strict=True):
                if room := self.held(code, int(version)):
                    yield Snapshot(room, now)

    def load(self, code: str, *, with_list: bool = False) -> Snapshot | None:
        room = self._held.get(code)
        held = (room.format, room.version) if room else ("", "")
        reply = self.backend.run(_LOAD, [key(code)], *held, "" if with_list else "list", FORMAT)
        if not reply:
            return None
        now, *changed = reply
        if changed:
            fields = records.by_name(*changed)
            if "group" in fields:
                raise InGroup(code)
            own = self._lists.get(digest := records.list_digest(fields))
            if digest and own is None and "list" not in fields and not with_list:
                return self.load(code, with_list=True)
            room = self._held[code] = records.read_room(fields, own)
            self._lists.keep(room.setup.own_list)
        assert room is not None
        return Snapshot(room, now)

    def save(
        self, old: Room | None, new: Room, *, renew: bool = True, before: int | None = None
    ) -> Snapshot | None:
        """Compare-and-set: None if the room is no longer `old`, or the time not `before`."""
        reply = self.backend.run(
            _SAVE,
            [key(new.code)],
            self._publish,
            old.version if old else 0,
            LIFETIME_MS if renew else 0,
            before or 0,
            FORMAT,
            *records.flat(records.changed_fields(old, new)),
        )
        if not reply:
            return None
        room = self._held[new.code] = new.but(format=FORMAT, version=int(reply[1]))
        self._just_saved.append(room)
        self._lists.keep(room.setup.own_list)
        played.note(self.backend, old, new)
        if new.table and old and old.phase != new.phase:
            with suppress(StoreDown):  # the move has counted, and the next phase renews it
                self.backend.run(_RENEW, [key(new.table.group)], GROUP_LIFETIME_MS)
        return Snapshot(room, reply[0])

    def batches(self, codes: list[str]) -> list[list[str]]:
        """The rooms that can share a script. In a Cluster no two can."""
        if self.backend.sharded:
            return [[code] for code in codes]
        return [codes] if codes else []

    def tick(self, batch: list[str], slot: int) -> None:
        keys: list[str] = []
        for code in batch:
            keys += key(code), f"impostor:tick:{{{code}}}:{slot}"
        self.backend.run(_TICK, keys, self._publish)

    def count(self) -> int:
        return self.backend.count(key("*"))
