"""These scripts keep saved set-ups, the ledger of their sizes and the owners' keys in step.

All share one hash tag, so that in a Cluster too a script can change them together.
"""

from app.game.store.room_store import NOW

LEDGER = "impostor:{setups}:ledger"  # "ID SIZE", scored by when it expires
TOTAL = "impostor:{setups}:bytes"


def key(setup_id: str) -> str:
    return f"impostor:{{setups}}:setup:{setup_id}"


def keyring(device: str) -> str:
    """A device's keyring is a hash, from the id of each set-up that it owns to that one's key."""
    return f"impostor:{{setups}}:keyring:{device}"


# KEYS: the set-up, the ledger, the total. ARGV: its id, the lifetime.
_ONE_SETUP = f"""{NOW}
local held = redis.call('HMGET', KEYS[1], 'size', 'version')
local held_size, held_version = held[1], held[2] or '0'
local function renew(size)
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
  redis.call('ZADD', KEYS[2], string.format('%.0f', now + ARGV[2]), ARGV[1] .. ' ' .. size)
end
local function release(entry)
  if redis.call('ZREM', KEYS[2], entry) == 1 then
    redis.call('DECRBY', KEYS[3], string.match(entry, '%d+$'))
  end
end
"""

LOAD = f"""{_ONE_SETUP}
if not held_size then return false end
renew(held_size)
return redis.call('HGETALL', KEYS[1])
"""

# More ARGV: the version expected ('0': no set-up), its size, the most that all may take, fields.
# Replies 'saved', 'full', or the version that is there instead.
WRITE = f"""{_ONE_SETUP}
if held_version ~= ARGV[3] then return held_version end
for _, entry in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], 0, now, 'LIMIT', 0, 2500)) do
  release(entry)
end
local growth = ARGV[4] - (held_size or 0)
if growth > 0 and (redis.call('GET', KEYS[3]) or 0) + growth > tonumber(ARGV[5]) then
  return 'full'
end
release(ARGV[1] .. ' ' .. (held_size or ARGV[4]))
redis.call('INCRBY', KEYS[3], ARGV[4])
redis.call('HSET', KEYS[1], 'size', ARGV[4], unpack(ARGV, 6))
renew(ARGV[4])
return 'saved'
"""

# More ARGV: the version expected. Replies false if another is there.
DELETE = f"""{_ONE_SETUP}
if not held_size then return true end
if held_version ~= ARGV[3] then return false end
release(ARGV[1] .. ' ' .. held_size)
return redis.call('DEL', KEYS[1])
"""

# KEYS: set-ups. ARGV: field names. Replies, for each, when it expires and those fields.
PEEK = f"""{NOW}
local found = {{}}
for i, name in ipairs(KEYS) do
  found[i] = {{now + redis.call('PTTL', name), redis.call('HMGET', name, unpack(ARGV))}}
end
return found
"""

# KEYS: a keyring. ARGV: its lifetime.
READ_KEYRING = """
redis.call('PEXPIRE', KEYS[1], ARGV[1])
return redis.call('HGETALL', KEYS[1])
"""

# More ARGV: a set-up's id, its key.
ADD_KEY = """
redis.call('HSET', KEYS[1], ARGV[2], ARGV[3])
redis.call('PEXPIRE', KEYS[1], ARGV[1])
"""

# KEYS: a keyring. ARGV: set-ups' ids.
DROP_KEYS = "redis.call('HDEL', KEYS[1], unpack(ARGV))"
