"""Counts within a time window, shared by all workers, for rate limits."""

from app.game.store.backends import Backend, Script

_COUNT = Script("""
if ARGV[2] == '0' then return tonumber(redis.call('GET', KEYS[1]) or 0) end
local count = redis.call('INCRBY', KEYS[1], ARGV[2])
if count == tonumber(ARGV[2]) then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return count
""")


def count(backend: Backend, name: str, seconds: int, add: int = 1) -> int:
    """The total since the window opened, which is when the first was added."""
    return int(backend.run(_COUNT, [f"impostor:count:{name}"], seconds, add))
