"""The hub holds one worker's streams: it lets them in, and gives each its room's feed."""

from collections.abc import Callable
from typing import NamedTuple

from gevent import monkey

from app.game.rooms import Rooms
from app.game.rules.refusals import RoomRefusal, require
from app.game.store.room_store import Snapshot, key
from app.game.views.base import Viewer
from app.live.feed import Feed
from app.live.last_sent import LastSent
from app.live.stream import Stream
from app.live.subscriber import Subscriber
from app.live.ticker import Ticker

_ONLOOKERS_SHARE = 0.9  # the last tenth of a worker's streams is kept for players


class Caps(NamedTuple):
    streams: int
    per_device: int
    onlookers_per_room: int
    crowd_per_room: int


class Hub:
    def __init__(self, rooms: Rooms, caps: Caps, on_count: Callable[[int], None]) -> None:
        """`on_count` is told the number of streams whenever it changes."""
        self._on_count = on_count
        self.rooms = rooms
        self.caps = caps
        self.streams: set[Stream] = set()
        self._subscriber = Subscriber(rooms.store.backend)
        self._ticker = Ticker(rooms.store)
        self._feeds: dict[str, Feed] = {}
        self._by_holder: dict[str, list[Stream]] = {}
        self._closing = False

    def open(
        self, snapshot: Snapshot, viewer: Viewer, holder: str, *, in_crowd: bool = False
    ) -> Stream:
        """The stream counts toward `holder`'s cap, as a TV's viewer has no device."""
        code = snapshot.room.code
        is_onlooker = not snapshot.room.seats_on(viewer.device)
        last_sent = LastSent(viewer, self.rooms.packs)
        if not monkey.is_module_patched("socket"):
            # Without gevent nothing runs in the background: one screen, and the page asks again.
            stream = Stream(Feed(self.rooms, snapshot), last_sent, holder, is_onlooker)
            stream.end()
            return stream
        self._require_space(code, is_onlooker, in_crowd)
        feed = self._feeds.get(code) or self._start_feed(snapshot)
        stream = Stream(feed, last_sent, holder, is_onlooker)
        (feed.crowd if in_crowd else feed).followers.append(stream)
        feed.offer(snapshot)
        self.streams.add(stream)
        self._on_count(len(self.streams))
        self._make_way_for(stream)
        self._by_holder.setdefault(holder, []).append(stream)
        return stream

    def _make_way_for(self, stream: Stream) -> None:
        """A stream that its page has closed counts until a tick fails to reach it. A shared phone
        closes one at each hand-over, so one of the same kind gives way first, and not its TV."""
        others = [each for each in self._by_holder.get(stream.holder, ()) if not each.is_over]
        if len(others) >= self.caps.per_device:
            alike = [each for each in others if each.is_onlooker == stream.is_onlooker]
            (alike or others)[0].end("replaced")

    def _require_space(self, code: str, is_onlooker: bool, in_crowd: bool) -> None:
        most = self.caps.streams * (_ONLOOKERS_SHARE if is_onlooker else 1)
        require(len(self.streams) < most and not self._closing, RoomRefusal.SERVER_FULL)
        feed = self._feeds.get(code)
        if feed and in_crowd:
            has_space = len(feed.crowd.followers) < self.caps.crowd_per_room
            require(has_space, RoomRefusal.TOO_MANY_ONLOOKERS)
        elif feed and is_onlooker:
            watching = sum(stream.is_onlooker for stream in feed.followers)
            require(watching < self.caps.onlookers_per_room, RoomRefusal.TOO_MANY_ONLOOKERS)

    def release(self, stream: Stream) -> None:
        if stream not in self.streams:
            return
        self.streams.remove(stream)
        self._on_count(len(self.streams))
        feed = stream.feed
        self._by_holder[stream.holder].remove(stream)
        if not self._by_holder[stream.holder]:
            del self._by_holder[stream.holder]
        (feed if stream in feed.followers else feed.crowd).followers.remove(stream)
        if not (feed.followers or feed.crowd.followers):
            self._stop_feed(feed)

    def close(self) -> None:
        """The worker is stopping: its pages reconnect to another."""
        self._closing = True
        for stream in list(self.streams):
            stream.end()

    def _start_feed(self, snapshot: Snapshot) -> Feed:
        feed = self._feeds[snapshot.room.code] = Feed(self.rooms, snapshot)
        feed.start()
        self._ticker.add(feed)
        self._subscriber.listen(key(feed.code), feed.hear)
        return feed

    def _stop_feed(self, feed: Feed) -> None:
        feed.stop()
        self._ticker.remove(feed)
        self._subscriber.forget(key(feed.code))
        del self._feeds[feed.code]
