"""These checks say whether a store can do all that a room needs of it, and if not, why."""

from app.game.store.backends import TIMEOUT_SECONDS, Backend, StoreDown, outages
from app.terminal import _

_CAUSES = {
    "DataFile": _("the data file cannot be written"),
    "OutOfMemoryError": _("Redis is full: raise its maxmemory"),
    "MISCONF": _("Redis cannot write to its disk"),
    "ReadOnlyError": _("Redis is a read only replica"),
    "NOREPLICAS": _("Redis has too few replicas to write"),
    "channel": _("this Redis user may not use channels: allow it &impostor:*"),
}


def try_subscribing(backend: Backend) -> None:
    channel = "impostor:room:{0}"
    with outages(), backend.pubsub(backend.shard_of(channel)) as pubsub:
        (pubsub.ssubscribe if backend.sharded else pubsub.subscribe)(channel)
        if not pubsub.get_message(timeout=TIMEOUT_SECONDS):
            raise StoreDown("Redis did not confirm a subscription")


def is_out_of_space(error: StoreDown) -> bool:
    """SQLite may report a full disk as an I/O error."""
    signs = ("disk is full", "disk I/O", "No space left", "MISCONF", "OutOfMemoryError")
    return any(sign in str(error) for sign in signs)


def cause_of(error: StoreDown, backend: Backend) -> str | None:
    """Returns words that anyone may read, whereas the error itself may hold Redis's address."""
    if not backend.sharded and str(error).startswith(("Cluster", "Moved")):
        return _("this Redis is a Cluster: start the URL with redis+cluster://")
    return next((cause for sign, cause in _CAUSES.items() if sign in str(error)), None)
