"""A crowd is the streams of one room's audience, which are woken a few at a time.

Greenlets run in the order in which they were woken, so a player would wait behind them all.
"""

from typing import TYPE_CHECKING

import gevent

if TYPE_CHECKING:
    from app.live.feed import Follower

_AT_ONCE = 8
_PAUSE_SECONDS = 0.002  # with 0, gevent may not look at its sockets


class Crowd:
    def __init__(self) -> None:
        self.followers: list[Follower] = []
        self._is_due = False
        self._waker: gevent.Greenlet | None = None

    def wake(self) -> None:
        """Returns at once. All that happens during one pass takes just one more."""
        self._is_due = bool(self.followers)
        if self._is_due and not self._waker:
            self._waker = gevent.spawn(self._wake_in_turns)

    def _wake_in_turns(self) -> None:
        while self._is_due:
            self._is_due = False
            for count, follower in enumerate(list(self.followers)):
                if count % _AT_ONCE == 0:
                    gevent.sleep(_PAUSE_SECONDS)
                follower.wake()
        self._waker = None
