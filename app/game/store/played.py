"""The words that a room has played outlive it, for its players' next room to leave out.

Every room and group has a record, so that a page left open after its end is told from a guess.
"""

from contextlib import suppress

import msgspec

from app.game.rules.room import Room
from app.game.store.backends import Backend, StoreDown

LIFETIME_MS = 15 * 24 * 60 * 60 * 1000
MAX_WORDS = 150

_SET = "redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])"
_GET = "return redis.call('GET', KEYS[1])"


def key(code: str) -> str:
    return f"impostor:played:{{{code}}}"


def note(backend: Backend, old: Room | None, new: Room) -> None:
    """Notes nothing during a round: a room that left its word out would give that word away."""
    is_due = old is None or (new.phase == "result" and old.phase != "result")
    if is_due:
        keep(backend, new.code, (*new.used_before, *new.used))


def keep(backend: Backend, code: str, words: tuple[str, ...]) -> None:
    with suppress(StoreDown):  # the move has counted, and the next result notes them all
        backend.run(_SET, [key(code)], msgspec.json.encode(words[-MAX_WORDS:]), LIFETIME_MS)


def was_a_room(backend: Backend, code: str) -> bool:
    return bool(backend.run(_GET, [key(code)]))


def recall(backend: Backend, code: str) -> tuple[str, ...]:
    """Returns the words' keys, oldest first."""
    stored = backend.run(_GET, [key(code)])
    return msgspec.json.decode(stored, type=tuple[str, ...]) if stored else ()
