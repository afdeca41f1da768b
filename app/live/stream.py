"""One open page. It has no queue: when it is woken, it sends what differs from what it last sent.

So a page that stops reading holds one event at most, and delays nobody.
"""

from collections.abc import Iterator
from typing import Protocol

from flask_sse import Message
from gevent.event import Event
from msgspec import json

from app.game.rules.round.state import Exhibit
from app.game.views.personal import Personal
from app.game.views.shared import SharedViews
from app.live.feed import Feed
from app.live.last_sent import Change, LastSent


class Renderer(Protocol):
    """Draws views as HTML for one page. `app.web` provides it."""

    def screen(self, shared: SharedViews, personal: Personal, now: int) -> str: ...
    def roster(self, shared: SharedViews, personal: Personal) -> str: ...


class Stream:
    def __init__(self, feed: Feed, last_sent: LastSent, holder: str, is_onlooker: bool) -> None:
        self.feed = feed
        self.holder = holder
        self.is_onlooker = is_onlooker
        self.is_over = False
        self.reason = ""
        self._last_sent = last_sent
        self._exhibit: Exhibit | None = None  # as it was when last sent
        self._version = 0
        self._ticks = feed.ticks
        self._woken = Event()

    def wake(self) -> None:
        self._woken.set()

    def wait(self) -> None:
        """Returns once it has been woken, at once if that happened since it last waited."""
        self._woken.wait()
        self._woken.clear()

    def end(self, reason: str = "") -> None:
        """With a reason the page is told to stop; without one it reconnects."""
        if not self.is_over:
            self.is_over, self.reason = True, reason
            self.wake()

    def catch_up(self) -> Change | None:
        """Says what this page can see of all that has happened since it last caught up."""
        shared, last_sent = self.feed.shared, self._last_sent
        if self._version == shared.room.version:
            return None
        self._version = shared.room.version
        if last_sent.viewer.watch_id not in ("", shared.room.watch_id):
            self.end("gone")
            return None
        had_a_place = last_sent.is_seated_or_waiting
        change = last_sent.update(shared)
        self.is_onlooker = not last_sent.is_seated
        if had_a_place and not last_sent.is_seated_or_waiting:
            self.end("gone" if shared.room.has_sent_on(self.holder) else "unseated")
        return change

    def messages(self, renderer: Renderer) -> Iterator[Message]:
        while True:
            if change := self.catch_up():
                yield self._draw(change, renderer)
            elif self.is_over:
                break
            elif self._ticks != self.feed.ticks:
                self._ticks = self.feed.ticks
                yield self._tick()
            else:
                self.wait()
        if self.reason:
            yield Message(self.reason, type="closed")

    def _draw(self, change: Change, renderer: Renderer) -> Message:
        # A drawing grows to several times the size of its screen, so each line is sent once.
        shared, personal = self.feed.shared.leaving_out(self._exhibit), self._last_sent.personal
        self._exhibit = self.feed.shared.exhibit
        if change == "room":
            html = renderer.screen(shared, personal, self.feed.now())
        else:
            html = renderer.roster(shared, personal)
        return Message(html, type=change, id=shared.room.version)

    def _tick(self) -> Message:
        room = self.feed.shared.room
        remaining = room.timer.remaining(self.feed.now()) if room.timer else None
        tick = json.encode({"version": room.version, "remaining_ms": remaining})
        return Message(tick.decode(), type="tick")
