"""A group is kept under the key that a room with its code would have, so no code is given twice.

Its fields are `format`, `version`, `group`, `list` and a `tally:N` for each table. The list is the
one copy of its own words, which its tables read too.
"""

from collections.abc import Callable
from threading import Semaphore
from weakref import WeakValueDictionary

from msgspec import json

from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal, RoomRefusal
from app.game.rules.table import GroupTable
from app.game.store.backends import Backend, StoreDown
from app.game.store.migrations import FORMAT
from app.game.store.records import by_name, reading
from app.game.store.room_store import GROUP_LIFETIME_MS, NOW, key, tally_field
from app.game.words.word import Word
from app.groups.rules.state import Group, Table, digest_of

# Each conflict means that someone else's move was saved, and a whole group may join at once.
TRIES = 400
_LONGEST_WAIT_SECONDS = 20

# ARGV: the format in which the list can be left out.
_LOAD = """
redis.call('HDEL', KEYS[1], '')  -- changes nothing, but a demoted node refuses it
if redis.call('HEXISTS', KEYS[1], 'group') == 0 then return false end
local names = {'format', 'version', 'group'}
if redis.call('HGET', KEYS[1], 'format') ~= ARGV[1] then names[4] = 'list' end
return {names, redis.call('HMGET', KEYS[1], unpack(names))}
"""

_TALLY = "return redis.call('HGET', KEYS[1], ARGV[1])"

# ARGV: the version expected ('0': the code is free), the lifetime, fields.
_SAVE = f"""{NOW}
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then return false end
local version = string.format('%.0f', math.max(ARGV[1] + 1, now))
redis.call('HSET', KEYS[1], 'version', version, unpack(ARGV, 3))
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return version
"""


class GroupStore:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._queues: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()

    def load(self, code: str) -> Group:
        return self._read(code)[0]

    def find(self, code: str) -> Group | None:
        try:
            return self.load(code)
        except Refusal as refusal:
            if refusal.why is RoomRefusal.NO_ROOM:
                return None
            raise

    def last_tally(self, group: Group, table: Table) -> GroupTable | None:
        """Returns the last that was reported by this table, or by an earlier one of its number."""
        stored = self._backend.run(_TALLY, [key(group.code)], tally_field(table.number))
        return json.decode(stored, type=GroupTable) if stored else None

    def _read(self, code: str) -> tuple[Group, OwnList | None]:
        """A migrated group comes with its list, since both must be saved together."""
        reply = self._backend.run(_LOAD, [key(code)], FORMAT)
        if not reply:
            raise Refusal(RoomRefusal.NO_ROOM)
        with reading("group", by_name(*reply)) as fields:
            group = json.decode(fields["group"], type=Group).but(version=int(fields["version"]))
            if "list" not in fields:
                return group, None
            own = OwnList(json.decode(fields["list"], type=tuple[Word, ...]))
            return group.but(list_digest=digest_of(own)), own

    def change(
        self, group: Group, rule: Callable[[Group], Group], new_list: OwnList | None = None
    ) -> Group:
        """Applies the rule to the stored group, and again whenever another change got in first.

        A rule that gives the group another list's digest comes with that `new_list`.
        """
        # In turns, or 120 who join at once would each retry after every other, and swamp Redis.
        queue = self._queues.setdefault(group.code, Semaphore())
        if not queue.acquire(timeout=_LONGEST_WAIT_SECONDS):
            raise StoreDown("too many are waiting to change one group")
        try:
            for _ in range(TRIES):
                group, own_list = self._read(group.code)
                after = rule(group)
                if after.list_digest != group.list_digest:
                    own_list = new_list
                if saved := group if after == group else self.save(after, own_list):
                    return saved
        finally:
            queue.release()
        raise Refusal(RoomRefusal.SERVER_FULL)

    def save(self, group: Group, own_list: OwnList | None = None) -> Group | None:
        """Returns None, and saves nothing, if the stored version is no longer the group's."""
        stored = json.encode(group.but(version=0))
        fields: list[str | bytes | int] = ["format", FORMAT, "group", stored]
        if own_list is not None:
            fields += "list", json.encode(own_list.words)
        keys = [key(group.code)]
        version = self._backend.run(_SAVE, keys, group.version, GROUP_LIFETIME_MS, *fields)
        return group.but(version=int(version)) if version else None
