"""Whether a store can do all that a room needs of it, and if not, why."""

from app.game.store.backends import Backend, Script, StoreDown, outages
from app.terminal import _

# A Redis that is full or read-only still answers a ping. ARGV: the publish command, the channel.
_PROBE = Script("""
redis.call('SET', KEYS[1], '', 'PX', 1000)
redis.call(ARGV[1], ARGV[2], '')
""")

_CAUSES = {
    "DataFile": _("the data file cannot be written"),
    "OutOfMemoryError": _("Redis is full: raise its maxmemory"),
    "MISCONF": _("Redis cannot write to its disk"),
    "ReadOnlyError": _("Redis is a read only replica"),
    "NOREPLICAS": _("Redis has too few replicas to write"),
    "channel": _("this Redis user may not use channels: allow it &impostor:*"),
}


def probe(backend: Backend, *tags: str) -> None:
    """Writes and publishes as a save does, in one script that has a key for each hash tag."""
    keys = [f"impostor:count:health:{{{tag}}}" for tag in tags]
    backend.run(_PROBE, keys, "SPUBLISH" if backend.sharded else "PUBLISH", _channel(tags[0]))


def try_subscribing(backend: Backend) -> None:
    channel = _channel("0")
    connection = backend.listen_to(backend.shard_of(channel))
    try:
        with outages():
            connection.send_command("SSUBSCRIBE" if backend.sharded else "SUBSCRIBE", channel)  # type: ignore[no-untyped-call]
            connection.read_response()
    finally:
        connection.disconnect()  # type: ignore[no-untyped-call]


def cause_of(error: StoreDown, backend: Backend) -> str | None:
    """Fit for anyone to read, as the error itself may hold Redis's address."""
    if not backend.sharded and str(error).startswith(("Cluster", "Moved")):
        return _("this Redis is a Cluster: start the URL with redis+cluster://")
    return next((cause for sign, cause in _CAUSES.items() if sign in str(error)), None)


def _channel(tag: str) -> str:
    return f"impostor:room:{{{tag}}}"
