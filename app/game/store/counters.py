"""Counts within a time window, shared by all workers, for rate limits."""

import itertools
import secrets

from app.game.store.backends import Backend, Script

# ARGV: the window, the amount, the sender, its serial number. A script that is sent again follows
# its first sending at once, so it is enough to remember each sender's last.
_COUNT = Script("""
local total = redis.call('HGET', KEYS[1], 'total')
if ARGV[2] == '0' or redis.call('HGET', KEYS[1], ARGV[3]) == ARGV[4] then
  return tonumber(total or 0)
end
redis.call('HMSET', KEYS[1], ARGV[3], ARGV[4])
if not total then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return redis.call('HINCRBY', KEYS[1], 'total', ARGV[2])
""")

_SENDER = secrets.token_hex(4).encode()
_serials = itertools.count()


def count(backend: Backend, name: str, seconds: int, add: int = 1) -> int:
    """The total since the window opened, which is when the first was added."""
    key = f"impostor:count:by-sender:{name}"  # the first release's counters are strings
    return int(backend.run(_COUNT, [key], seconds, add, _SENDER, next(_serials)))
