"""A feed is one room as one worker follows it: its latest state, its ticks and its deadline."""

import logging
import time
from typing import Protocol

import gevent
from gevent.event import Event

from app.game.deadlines import next_deadline
from app.game.rooms import Rooms
from app.game.rules.refusals import Refusal, RoomRefusal
from app.game.store.backends import StoreDown
from app.game.store.room_store import Signal, Snapshot
from app.game.views.shared import SharedViews
from app.live.crowd import Crowd

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
_SET_BACK_MS = 2000  # more than a signal takes to arrive


class Follower(Protocol):
    is_onlooker: bool

    def wake(self) -> None: ...
    def end(self, reason: str = "") -> None: ...


class Feed:
    def __init__(self, rooms: Rooms, first: Snapshot) -> None:
        self.code = first.room.code
        self.shared = SharedViews(first.room)
        self.ticks = 0
        self.followers: list[Follower] = []
        self.crowd = Crowd()
        self._rooms = rooms
        self._stale = Event()
        self._stopped = False
        self._set_clock(first.now)

    def start(self) -> None:
        gevent.spawn(self._follow)

    def stop(self) -> None:
        self._stopped = True
        self._stale.set()

    def now(self) -> int:
        """Returns the time on the store's clock, counted on from when it was last heard."""
        return int(time.monotonic() * 1000) + self._clock_offset

    def hear(self, message: bytes | None) -> None:
        """Takes a signal from the subscriber, or None if some may have been missed."""
        if message is None:
            self._stale.set()
            return
        signal = Signal.read(message)
        was_set_back = self.now() - signal.now > _SET_BACK_MS  # a load winds the room's clocks back
        self._set_clock(signal.now)
        if was_set_back or signal.version != self.shared.room.version:
            self._stale.set()
        if signal.is_tick:
            self._tick()

    def offer(self, snapshot: Snapshot) -> None:
        """Takes a room that a request has loaded, if it is newer than the feed's."""
        if snapshot.room.version > self.shared.room.version:
            self._show(snapshot)
            self._stale.set()  # its deadline may be another

    def poll(self, times: int, seconds: float) -> None:
        """Stands in for one tick, and for the signals until the next, where none can be heard."""
        self._tick()
        for _ in range(times):
            self._stale.set()
            gevent.sleep(seconds)

    def _follow(self) -> None:
        """Loads the room whenever it has changed, and at each deadline, which a load settles."""
        while True:
            deadline = next_deadline(self.shared.room)
            self._stale.wait(None if deadline is None else max(deadline - self.now(), 5) / 1000)
            if self._stopped:
                return
            self._stale.clear()
            try:
                self._reload()
            except StoreDown:
                self._stale.set()
                gevent.sleep(_RETRY_SECONDS)
            except Refusal as refusal:
                # Any other room lives, and another worker may be able to serve its pages.
                self._end_all("gone" if refusal.why is RoomRefusal.NO_ROOM else "")
                gevent.sleep(_RETRY_SECONDS)

    def _reload(self) -> None:
        before = self.shared.room.version
        snapshot = self._rooms.load(self.code)
        self._set_clock(snapshot.now)
        if snapshot.room.version < before:
            # A failover lost a step. Pages drop older fragments, but take a first screen.
            log.warning("room_went_back")
            self._end_all()
            self._show(snapshot)
        elif snapshot.room.version > self.shared.room.version:
            self._show(snapshot)

    def _set_clock(self, now: int) -> None:
        self._clock_offset = now - int(time.monotonic() * 1000)

    def _show(self, snapshot: Snapshot) -> None:
        self.shared = SharedViews(snapshot.room)
        self._wake_all()

    def _tick(self) -> None:
        self.ticks += 1
        self._wake_all()

    def _wake_all(self) -> None:
        for follower in self.followers:
            follower.wake()
        self.crowd.wake()

    def _end_all(self, reason: str = "") -> None:
        for follower in (*self.followers, *self.crowd.followers):
            follower.end(reason)
