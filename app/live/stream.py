"""One open page. It has no queue: when it wakes, it sends what differs from what it last sent.

So a page that stops reading holds one event at most, and delays nobody.
"""

from collections.abc import Iterator
from typing import Protocol

from gevent.event import Event

from app.game.rules.word import Packs
from app.game.views.base import Language, Viewer
from app.game.views.personal import Me, Outsider, Personal, personal_of
from app.game.views.roster import Roster
from app.game.views.stage import Stage
from app.live.feed import Feed
from app.live.frame import Frame
from app.live.wire import Packet


class Painter(Protocol):
    """Draws views as HTML for one page. `web` provides it."""

    def room(
        self, stage: Stage, roster: Roster, personal: Personal, version: int, now: int
    ) -> str: ...
    def roster(self, roster: Roster) -> str: ...


class Screen:
    """What one page is showing, and the least that brings it up to date."""

    __slots__ = ("_me", "_packs", "_painter", "_roster", "_stage", "_viewer")

    def __init__(self, viewer: Viewer, painter: Painter, packs: Packs) -> None:
        self._viewer = viewer
        self._painter = painter
        self._packs = packs
        self._stage: Stage | None = None
        self._roster: Roster | None = None
        self._me: Personal = None

    @property
    def is_seated(self) -> bool:
        return isinstance(self._me, Me)

    @property
    def has_a_place(self) -> bool:
        return self.is_seated or (isinstance(self._me, Outsider) and bool(self._me.waiting))

    def update(self, frame: Frame, now: int) -> Packet | None:
        me = personal_of(frame.room, self._viewer, self._packs)
        own_changed = me != self._me or frame.stage != self._stage
        roster_changed = frame.roster != self._roster
        self._stage, self._roster, self._me = frame.stage, frame.roster, me
        version = frame.room.version
        if own_changed:
            html = self._painter.room(frame.stage, frame.roster, me, version, now)
            return Packet("room", html, version)
        return self._shared_roster(frame, self._viewer.language) if roster_changed else None

    def _shared_roster(self, frame: Frame, language: Language) -> Packet:
        if language not in frame.roster_packets:
            html = self._painter.roster(frame.roster)
            frame.roster_packets[language] = Packet("roster", html, frame.room.version)
        return frame.roster_packets[language]


class Stream:
    __slots__ = ("_ending", "_news", "device", "feed", "is_onlooker", "screen")

    def __init__(self, feed: Feed, screen: Screen, device: str, is_onlooker: bool) -> None:
        self.feed = feed
        self.screen = screen
        self.device = device
        self.is_onlooker = is_onlooker
        self._news = Event()
        self._ending: str | None = None

    def wake(self) -> None:
        self._news.set()

    def end(self, reason: str = "") -> None:
        """With a reason the page is told to stop; without one it reconnects."""
        if self._ending is None:
            self._ending = reason
        self.wake()

    def packets(self) -> Iterator[Packet]:
        feed, screen = self.feed, self.screen
        version, ticks = 0, feed.ticks
        while self._ending is None or not version:
            self._news.clear()
            if feed.frame.room.version != version:
                version, had_a_place = feed.frame.room.version, screen.has_a_place
                if packet := screen.update(feed.frame, feed.now()):
                    yield packet
                self.is_onlooker = not screen.is_seated
                if had_a_place and not screen.has_a_place:
                    self.end("unseated")
            elif ticks != feed.ticks:
                ticks = feed.ticks
                yield _tick(feed)
            else:
                self._news.wait()
        if self._ending:
            yield Packet("closed", self._ending)


def _tick(feed: Feed) -> Packet:
    frame = feed.frame
    if frame.tick_packet is None or frame.tick_packet[0] != feed.ticks:
        timer = frame.room.timer
        remaining = timer.remaining(feed.now()) if timer else "null"
        data = f'{{"version":{frame.room.version},"remaining_ms":{remaining}}}'
        frame.tick_packet = feed.ticks, Packet("tick", data)
    return frame.tick_packet[1]
