"""A poll that waits for news, for pages whose proxy holds streams back.

It is a stream that sends nothing, so it has a stream's caps and is woken by just what one sends.
"""

from contextlib import suppress
from socket import socket
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

import gevent
from gevent.event import Event
from gevent.socket import wait_read

from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.store.room_store import Snapshot
from app.game.views.base import Viewer
from app.live.hub import Hub
from app.live.stream import Stream
from app.live.ticker import TICK_MS

WAIT_SECONDS = TICK_MS / 1000  # an answer corrects the countdown and shows the line alive
SOCKET = "impostor.socket"  # where a server other than gunicorn may leave the client's


class Answer(NamedTuple):
    snapshot: Snapshot
    may_ask_again: bool  # at once; if not, the page asks at its own pace


class _Undrawn:
    def screen(self, *_: object) -> str:
        return ""

    roster = screen


def wait_for_news(
    hub: Hub, snapshot: Snapshot, viewer: Viewer, device: str, after: str, environ: WSGIEnvironment
) -> Answer:
    """`after` is the version that the page has. With any other, there is news already."""
    try:
        # Counted apart from the device's streams, or a page that tries both would replace itself.
        stream = hub.open(snapshot, viewer, f"polls of {device}", _Undrawn())
    except Refusal:
        return Answer(snapshot, may_ask_again=False)
    feed, can_wait = stream.feed, not stream.is_over
    try:
        if can_wait and after == str(feed.public.room.version):
            _wait(stream, environ.get("gunicorn.socket") or environ.get(SOCKET))
    finally:
        hub.release(stream)
    require(stream.reason != "gone", RoomRefusal.NO_ROOM)
    is_let_go = stream.reason in ("replaced", "left")
    return Answer(Snapshot(feed.public.room, feed.now()), can_wait and not is_let_go)


def _wait(stream: Stream, client: socket | None) -> None:
    woken = Event()
    stream.wake = woken.set
    stream.change()  # the page has this one
    watcher = gevent.spawn(_end_with, client, stream)
    try:
        with gevent.Timeout(WAIT_SECONDS, False):
            while not (stream.is_over or stream.change()):
                woken.wait()
                woken.clear()
    finally:
        watcher.kill()


def _end_with(client: socket | None, stream: Stream) -> None:
    if client:
        with suppress(OSError):
            wait_read(client.fileno())  # all that a page ever says is that it has gone
        stream.end("left")
