"""Saved set-ups share one hash tag with their ledger, which keeps their total size."""

from typing import Any, NamedTuple

from msgspec import json

from app.game.rules.own_list import OwnList
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.settings import Settings
from app.game.rules.setup import Setup
from app.game.store.backends import Backend
from app.game.store.migrations import FORMAT
from app.game.store.records import Fields, by_name, reading
from app.game.store.room_store import NOW
from app.game.words.word import Word

LIFETIME_MS = 400 * 24 * 60 * 60 * 1000
LEDGER = "impostor:{setups}:ledger"  # "ID SIZE", scored by when it expires
TOTAL = "impostor:{setups}:bytes"
_OVERHEAD = 500  # bytes that Redis spends on the key and its ledger entry


# KEYS: the set-up, the ledger, the total. ARGV: its id, the lifetime.
_RENEW = """
local function renew(size)
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
  redis.call('ZADD', KEYS[2], string.format('%.0f', now + ARGV[2]), ARGV[1] .. ' ' .. size)
end
"""

# More ARGV: its size, the most that all may take, fields. Replies false if there is no space.
_SAVE = f"""{NOW}{_RENEW}
for _, entry in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], 0, now, 'LIMIT', 0, 2500)) do
  redis.call('ZREM', KEYS[2], entry)
  redis.call('DECRBY', KEYS[3], string.match(entry, '%d+$'))
end
if not redis.call('ZSCORE', KEYS[2], ARGV[1] .. ' ' .. ARGV[3]) then
  if (redis.call('GET', KEYS[3]) or 0) + ARGV[3] > tonumber(ARGV[4]) then return false end
  redis.call('INCRBY', KEYS[3], ARGV[3])
end
redis.call('HSET', KEYS[1], 'size', ARGV[3], unpack(ARGV, 5))
renew(ARGV[3])
return true
"""

_LOAD = f"""{NOW}{_RENEW}
local size = redis.call('HGET', KEYS[1], 'size')
if not size then return false end
renew(size)
return redis.call('HGETALL', KEYS[1])
"""


class Cover(NamedTuple):
    """A cover is what anyone with the link is shown."""

    settings: Settings
    word_count: int  # of the own words in play


def key(setup_id: str) -> str:
    return f"impostor:{{setups}}:setup:{setup_id}"


def size_of(setup: Setup) -> int:
    return _OVERHEAD + len(json.encode((setup.settings, setup.own_list.words)))


class Setups:
    """Reading a set-up counts as using it, and renews its lifetime."""

    def __init__(self, backend: Backend, most_bytes: int) -> None:
        self._backend = backend
        self._most_bytes = most_bytes

    def save(self, setup_id: str, setup: Setup) -> None:
        """Saves only the list's words: an unused column may hold what nobody meant to share."""
        fields = {
            "format": FORMAT,
            "settings": setup.settings,
            "word_count": setup.own_rows_in_play,
            "words": setup.own_list.words,
        }
        flat = [part for name, v in fields.items() for part in (name, json.encode(v))]
        saved = self._run(_SAVE, setup_id, size_of(setup), self._most_bytes, *flat)
        require(saved, RoomRefusal.SETUPS_FULL)

    def cover(self, setup_id: str) -> Cover:
        with reading("setup", self._fields(setup_id)) as fields:
            settings = json.decode(fields["settings"], type=Settings)
            return Cover(settings, int(fields["word_count"]))

    def load(self, setup_id: str) -> Setup:
        with reading("setup", self._fields(setup_id)) as fields:
            words = json.decode(fields["words"], type=tuple[Word, ...])
            return Setup(json.decode(fields["settings"], type=Settings), OwnList(words))

    def _fields(self, setup_id: str) -> Fields:
        require(setup_id.isalnum() and len(setup_id) < 40, RoomRefusal.NO_SETUP)
        reply = self._run(_LOAD, setup_id)
        require(reply, RoomRefusal.NO_SETUP)
        return by_name(reply[::2], reply[1::2])

    def _run(self, script: str, setup_id: str, *args: str | bytes | int) -> Any:
        keys = [key(setup_id), LEDGER, TOTAL]
        return self._backend.run(script, keys, setup_id, LIFETIME_MS, *args)
