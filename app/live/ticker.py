"""The ticker asks for every followed room's tick, which comes back to its feed through pub/sub."""

from zlib import crc32

import gevent

from app.game.store.backends import HalfMoved, StoreDown
from app.game.store.room_store import Store
from app.live.feed import Feed

TICK_MS = 4000
_BATCH_MS = 160
_POLL_MS = 250


class Ticker:
    """Rooms tick in batches: all at once would stall the worker, and one by one costs double."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._batches: dict[int, set[Feed]] = {}  # by how far ahead of the clock they tick

    def add(self, feed: Feed) -> None:
        lead = _lead_of(feed)
        if lead not in self._batches:
            self._batches[lead] = set()
            gevent.spawn(self._keep_time, lead)
        self._batches[lead].add(feed)

    def remove(self, feed: Feed) -> None:
        self._batches[_lead_of(feed)].remove(feed)

    def _keep_time(self, lead: int) -> None:
        """Every worker counts the same slots, on the store's clock, and each slot ticks once."""
        feeds, slot = self._batches[lead], 0
        while feeds:
            now = next(iter(feeds)).now() + lead
            upcoming = now // TICK_MS + 1
            slot = upcoming + 1 if upcoming == slot else upcoming  # it may have woken early
            gevent.sleep((slot * TICK_MS - now) / 1000)
            for codes in self._store.batches([feed.code for feed in feeds]):
                gevent.spawn(self._tick, feeds, codes, slot)  # a frozen shard must delay no other
        del self._batches[lead]

    def _tick(self, feeds: set[Feed], codes: list[str], slot: int) -> None:
        try:
            self._store.tick(codes, slot)
        except HalfMoved:
            # Its saves are published on a shard that takes no subscribers until it owns the slot.
            for feed in [feed for feed in feeds if feed.code in codes]:
                feed.poll(TICK_MS // _POLL_MS, _POLL_MS / 1000)
        except StoreDown:
            pass


def _lead_of(feed: Feed) -> int:
    return crc32(feed.code.encode()) * _BATCH_MS % TICK_MS
