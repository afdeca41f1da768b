"""One room as one worker follows it: its latest state, its ticks and its next deadline."""

import logging
import time
from typing import Protocol

import gevent

from app.game.deadlines import next_deadline
from app.game.rooms import Rooms
from app.game.rules.refusals import Refusal, RoomRefusal
from app.game.store.backends import StoreDown
from app.game.store.room_store import Signal, Snapshot
from app.game.views.public import public_of

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0


class Follower(Protocol):
    is_onlooker: bool

    def wake(self) -> None: ...
    def end(self, reason: str = "") -> None: ...


class Feed:
    def __init__(self, rooms: Rooms, first: Snapshot) -> None:
        self.code = first.room.code
        self.public = public_of(first.room)
        self.ticks = 0
        self.followers: list[Follower] = []
        self._rooms = rooms
        self._stale = False
        self._loader: gevent.Greenlet | None = None
        self._deadline: int | None = None
        self._alarm: gevent.Greenlet | None = None
        self._stopped = False
        self._set_clock(first.now)

    def start(self) -> None:
        self._set_alarm()

    def now(self) -> int:
        """The store's clock, as last heard."""
        return int(time.monotonic() * 1000) + self._clock_offset

    def _set_clock(self, now: int) -> None:
        self._clock_offset = now - int(time.monotonic() * 1000)

    def stop(self) -> None:
        self._stopped = True
        self._set_alarm()

    def hear(self, message: bytes | None) -> None:
        if message is None:
            self._reload_soon()
            return
        signal = Signal.read(message)
        self._set_clock(signal.now)
        if not self._has_or_takes(signal):
            # The reply to this worker's own save may be just behind its signal.
            gevent.get_hub().loop.run_callback(self._look_again, signal)
        if signal.is_tick:
            self._tick()

    def poll(self, times: int, seconds: float) -> None:
        """Stands in for one tick, and for the signals until the next, where none can be heard."""
        self._tick()
        for _ in range(times):
            self._reload_soon()
            gevent.sleep(seconds)

    def _tick(self) -> None:
        self.ticks += 1
        self._wake_all()

    def _look_again(self, signal: Signal) -> None:
        """Runs in the event loop, once it has served all that was ready. So it must not wait."""
        if not self._has_or_takes(signal):
            self._reload_soon()

    def _has_or_takes(self, signal: Signal) -> bool:
        if held := self._rooms.store.held(self.code, signal.version):
            self.offer(Snapshot(held, self.now()))
        return signal.version == self.public.room.version

    def offer(self, snapshot: Snapshot) -> None:
        if snapshot.room.version > self.public.room.version:
            self._show(snapshot)

    def _show(self, snapshot: Snapshot) -> None:
        self.public = public_of(snapshot.room)
        self._set_clock(snapshot.now)
        self._set_alarm()
        self._wake_all()

    def _wake_all(self) -> None:
        for follower in list(self.followers):  # waking one may end it
            follower.wake()

    def _end_all(self, reason: str = "") -> None:
        for follower in list(self.followers):
            follower.end(reason)

    def _reload_soon(self) -> None:
        self._stale = True
        if not self._loader:  # a finished greenlet is falsy
            self._loader = gevent.spawn(self._reload)

    def _reload(self) -> None:
        while self._stale and not self._stopped:
            self._stale = False
            before = self.public.room.version
            try:
                snapshot = self._rooms.load(self.code)
            except StoreDown:
                self._stale = True
                gevent.sleep(_RETRY_SECONDS)
            except Refusal as refusal:
                # Any other room lives, and another worker may be able to serve its pages.
                self._end_all("gone" if refusal.why is RoomRefusal.NO_ROOM else "")
            else:
                self._set_clock(snapshot.now)
                if snapshot.room.version < before:
                    # A failover lost a step. Pages drop older fragments, but take a first screen.
                    log.warning("room_went_back")
                    self._end_all()
                    self._show(snapshot)
                self.offer(snapshot)
                self._set_alarm()

    def _set_alarm(self) -> None:
        deadline = None if self._stopped else next_deadline(self.public.room)
        if deadline == self._deadline:
            return
        if self._alarm is not None:
            self._alarm.kill(block=False)
        self._deadline, self._alarm = deadline, None
        if deadline is not None:
            self._alarm = gevent.spawn_later(max(deadline - self.now(), 5) / 1000, self._ring)

    def _ring(self) -> None:
        # If it rang a moment early, the reload sets it again.
        self._deadline = self._alarm = None
        self._reload_soon()
