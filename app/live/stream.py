"""One open page. It has no queue: when asked, it gives what differs from what it last gave.

So a page that stops reading holds one event at most, and delays nobody.
"""

from collections.abc import Callable

from app.live.feed import Feed
from app.live.last_sent import LastSent
from app.live.sse import Packet


class Stream:
    __slots__ = (
        "_ending",
        "_shown",
        "_ticks",
        "_version",
        "feed",
        "holder",
        "is_onlooker",
        "wake",
    )

    def __init__(self, feed: Feed, shown: LastSent, holder: str, is_onlooker: bool) -> None:
        self.feed = feed
        self.holder = holder
        self.is_onlooker = is_onlooker
        self.wake: Callable[[], object] = lambda: None  # set by whoever sends it
        self._shown = shown
        self._version = 0
        self._ticks = feed.ticks
        self._ending: str | None = None

    @property
    def is_over(self) -> bool:
        return self._ending is not None

    @property
    def reason(self) -> str:
        return self._ending or ""

    def end(self, reason: str = "") -> None:
        """With a reason the page is told to stop; without one it reconnects."""
        if self._ending is None:
            self._ending = reason
            self.wake()

    def change(self) -> Packet | None:
        """What this page can see of all that has happened since it was last asked."""
        feed, shown = self.feed, self._shown
        if self._version == feed.public.room.version:
            return None
        self._version, had_a_place = feed.public.room.version, shown.has_a_place
        packet = shown.update(feed.public, feed.now())
        self.is_onlooker = not shown.is_seated
        if had_a_place and not shown.has_a_place:
            self._ending = "unseated"
        return packet

    def due(self) -> list[Packet]:
        """The events to send now. They are the last if the stream then `is_over`."""
        feed, change = self.feed, self.change()
        packets = [change] if change else []
        if self._ticks != feed.ticks:
            self._ticks = feed.ticks
            packets.append(feed.tick_packet())
        if self._ending:
            packets.append(Packet("closed", self._ending))
        return packets
