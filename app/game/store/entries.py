"""These functions copy a whole key out of a Redis, or into one."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from app.game.store.key_file import Entry

_READERS: dict[str, Callable[[Any, str], dict[bytes, bytes]]] = {
    "string": lambda client, key: {b"": client.get(key)},
    "hash": lambda client, key: client.hgetall(key),
    "zset": lambda client, key: {
        member: repr(score).encode() for member, score in client.zrange(key, 0, -1, withscores=True)
    },
}

# ARGV: the kind, the time at which it expires ('0': never), names and values.
_PUT = """
if redis.call('EXISTS', KEYS[1]) == 1 then return end
for i = 3, #ARGV, 2 do
  if ARGV[1] == 'hash' then redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1])
  elseif ARGV[1] == 'zset' then redis.call('ZADD', KEYS[1], ARGV[i + 1], ARGV[i])
  else redis.call('SET', KEYS[1], ARGV[i + 1]) end
end
if ARGV[2] ~= '0' then redis.call('PEXPIREAT', KEYS[1], ARGV[2]) end
"""


def is_lasting(key: str) -> bool:
    """Rate counters and ticks are not worth a write to disk, and the counters hold addresses."""
    return not key.startswith(("impostor:count:", "impostor:tick:"))


def take(client: Any, key: str) -> Entry | None:
    kind = client.type(key).decode()
    if kind == "none":
        return None
    fields, expires_at = _READERS[kind](client, key), client.pexpiretime(key)
    if expires_at == -2:  # it has just expired
        return None
    return Entry(kind, None if expires_at == -1 else expires_at, fields)


def put(run: Callable[..., Any], key: str, entry: Entry) -> None:
    """`run` is a backend's. A key that is already there is left alone."""
    run(_PUT, [key], entry.kind, entry.expires_at or 0, *chain(*entry.fields.items()))
