"""The operator's way to end a room at once."""

from app.game.store.backends import Backend, Script
from app.game.store.hashes import key

# ARGV: the publish command. No room has version 0, so whoever follows it looks, and finds it gone.
_CLOSE = Script("""
if redis.call('DEL', KEYS[1]) == 0 then return 0 end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call(ARGV[1], KEYS[1], string.format('saved 0 %.0f', now))
return 1
""")


def close_room(backend: Backend, code: str) -> bool:
    """Whether there was one. It is not read, so one in any format can be closed."""
    return bool(backend.run(_CLOSE, [key(code)], "SPUBLISH" if backend.sharded else "PUBLISH"))
