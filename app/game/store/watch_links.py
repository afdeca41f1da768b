"""An audience's link has no code in it, so a key of its own leads from the link to the room."""

from contextlib import suppress

from app.game.rules.room import Room
from app.game.store.backends import Backend, StoreDown
from app.game.store.played import LIFETIME_MS

_SET = "redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])"
_GET = "return redis.call('GET', KEYS[1])"


def key(watch_id: str) -> str:
    return f"impostor:watch:{watch_id}"


def note(backend: Backend, old: Room | None, new: Room) -> None:
    """Writes the key for a new link, and renews it with each phase."""
    if new.watch_id and not (old and (old.watch_id, old.phase) == (new.watch_id, new.phase)):
        with suppress(StoreDown):  # in a Cluster its shard may be down while the room's is up
            backend.run(_SET, [key(new.watch_id)], new.code, LIFETIME_MS)


def code_of(backend: Backend, watch_id: str) -> str:
    """Returns the code of the room that had this link, which may have ended it since."""
    code: bytes | None = backend.run(_GET, [key(watch_id)])
    return code.decode() if code else ""
