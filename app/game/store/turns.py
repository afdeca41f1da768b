"""A worker's queue for something that few can use at once: a connection, or a group."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Semaphore

from redis import ConnectionError, TimeoutError

from app.game.store.backends import StoreDown

# Seconds. A wait alone says little about Redis: the worker may be compiling its templates.
LONGEST_WAIT = 10.0


class Turns:
    def __init__(self, at_once: int = 1) -> None:
        self._free = Lock() if at_once == 1 else Semaphore(at_once)
        self._failures = 0

    @contextmanager
    def take(self) -> Iterator[None]:
        """When Redis fails one caller, all who are waiting give up, so an outage is a quick 503."""
        failures = self._failures
        if not self._free.acquire(timeout=LONGEST_WAIT):
            raise StoreDown("too many are waiting for Redis")
        if self._failures != failures:
            self._free.release()
            raise StoreDown("Redis has just failed another request")
        try:
            yield
        except (ConnectionError, TimeoutError, StoreDown):
            self._failures += 1
            raise
        finally:
            self._free.release()
