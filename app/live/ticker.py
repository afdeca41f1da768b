"""Asks for every followed room's tick, which comes back to its feed through pub/sub."""

from zlib import crc32

import gevent

from app.game.store.backends import HalfMoved, StoreDown
from app.game.store.room_store import Store
from app.live.feed import Feed

TICK_MS = 4000
_GROUP_MS = 80
_POLL_MS = 250


class Ticker:
    """Rooms tick in groups: all at once would stall the worker, and one by one costs double."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._groups: dict[int, set[Feed]] = {}  # by how far ahead of the clock they tick

    def add(self, feed: Feed) -> None:
        lead = _lead_of(feed)
        if lead not in self._groups:
            self._groups[lead] = set()
            gevent.spawn(self._keep_time, lead)
        self._groups[lead].add(feed)

    def remove(self, feed: Feed) -> None:
        self._groups[_lead_of(feed)].remove(feed)

    def _keep_time(self, lead: int) -> None:
        feeds, last_slot = self._groups[lead], 0
        while feeds:
            now = next(iter(feeds)).now() + lead
            slot = now // TICK_MS + 1
            last_slot = slot = slot + (slot == last_slot)  # it may have woken a moment early
            gevent.sleep((slot * TICK_MS - now) / 1000)
            for codes in self._store.batches([feed.code for feed in feeds]):
                gevent.spawn(self._tick, feeds, codes, slot)  # a frozen shard must delay no other
        del self._groups[lead]

    def _tick(self, group: set[Feed], codes: list[str], slot: int) -> None:
        try:
            self._store.tick(codes, slot)
        except HalfMoved:
            # Its saves are published on a shard that takes no subscribers until it owns the slot.
            for feed in [feed for feed in group if feed.code in codes]:
                feed.poll(TICK_MS // _POLL_MS, _POLL_MS / 1000)
        except StoreDown:
            pass


def _lead_of(feed: Feed) -> int:
    return crc32(feed.code.encode()) * _GROUP_MS % TICK_MS
