"""Picks, and who is watching, are kept beside the room and under its hash tag, but never in it.

Each viewer has a key of their own, as the file copies out the whole of any key that is named.
"""

from typing import Literal

from app.audience.picking import Picks
from app.game.rules.room import Room
from app.game.store import room_store
from app.game.store.backends import Backend
from app.game.store.records import by_name
from app.game.store.room_store import LIFETIME_MS, NOW

PRESENT_MS = 60_000  # a viewer who has not been heard from for longer has left

# KEYS: the room, one viewer's picks, this deal's counts.
# ARGV: the version that the pick was checked against, the deal, the suspect, the lifetime.
_PICK = """
if redis.call('HGET', KEYS[1], 'version') ~= ARGV[1] then return false end
local before = redis.call('HGET', KEYS[2], ARGV[2])
if before then redis.call('HINCRBY', KEYS[3], before, -1) end
redis.call('HINCRBY', KEYS[3], ARGV[3], 1)
redis.call('HSET', KEYS[2], ARGV[2], ARGV[3])
redis.call('PEXPIRE', KEYS[2], ARGV[4])
redis.call('PEXPIRE', KEYS[3], ARGV[4])
return redis.call('HGETALL', KEYS[2])
"""

_READ = "return redis.call('HGETALL', KEYS[1])"

# KEYS: the viewers, scored by when each was last heard from.
_COUNT_PRESENT = f"redis.call('ZCOUNT', KEYS[1], string.format('%.0f', now - {PRESENT_MS}), '+inf')"

_COUNT = f"{NOW} return {_COUNT_PRESENT}"

# ARGV: a device, the most that may be present, '1' if it may be a new one, the lifetime.
_MARK_PRESENT = f"""{NOW}
if not redis.call('ZSCORE', KEYS[1], ARGV[1]) then
  if {_COUNT_PRESENT} >= tonumber(ARGV[2]) then return 'full' end
  if ARGV[3] ~= '1' then return 'new' end
end
redis.call('ZADD', KEYS[1], string.format('%.0f', now), ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[4])
return 'present'
"""


class AudienceStore:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    def pick(self, room: Room, device: str, target: str) -> Picks | None:
        """Returns None, and counts nothing, if the room has changed: its vote may have closed."""
        keys = [room_store.key(room.code), _picks_key(room, device), counts_key(room)]
        reply = self.backend.run(_PICK, keys, room.version, room.deal, target, LIFETIME_MS)
        return _as_picks(reply) if reply else None

    def picks(self, room: Room, device: str) -> Picks:
        return _as_picks(self.backend.run(_READ, [_picks_key(room, device)]))

    def counts(self, key: str) -> dict[str, int]:
        reply = self.backend.run(_READ, [key])
        return {player: int(count) for player, count in by_name(reply[::2], reply[1::2]).items()}

    def mark_present(
        self, room: Room, device: str, most: int, *, may_be_new: bool
    ) -> Literal["present", "new", "full"]:
        keys = [_viewers_key(room)]
        reply = self.backend.run(_MARK_PRESENT, keys, device, most, int(may_be_new), LIFETIME_MS)
        return reply.decode()  # type: ignore[no-any-return]

    def count_present(self, room: Room) -> int:
        return int(self.backend.run(_COUNT, [_viewers_key(room)]))


def counts_key(room: Room) -> str:
    return f"impostor:audience:{{{room.code}}}:{room.watch_id}:deal:{room.deal}"


def _picks_key(room: Room, device: str) -> str:
    return f"impostor:audience:{{{room.code}}}:{room.watch_id}:viewer:{device}"


def _viewers_key(room: Room) -> str:
    """As a counter, it is not written to the file."""
    return f"impostor:count:audience:{{{room.code}}}:{room.watch_id}"


def _as_picks(reply: list[bytes]) -> Picks:
    return {int(deal): who.decode() for deal, who in by_name(reply[::2], reply[1::2]).items()}
