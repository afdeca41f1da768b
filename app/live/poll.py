"""A poll that waits for news, for pages whose proxy holds streams back.

It is a stream that sends nothing, so it has a stream's caps and is woken by just what one sends.
"""

from typing import NamedTuple

import gevent

from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.store.room_store import Snapshot
from app.game.views.base import Viewer
from app.live.hub import Hub
from app.live.stream import Stream
from app.live.ticker import TICK_MS

# An answer corrects the countdown, shows the line alive, and frees the poll of a page that left.
WAIT_SECONDS = TICK_MS / 1000


class Answer(NamedTuple):
    snapshot: Snapshot
    may_ask_again: bool  # at once; if not, the page asks at its own pace


def wait_for_news(hub: Hub, snapshot: Snapshot, viewer: Viewer, device: str, after: str) -> Answer:
    """`after` is the version that the page has. With any other, there is news already."""
    try:
        # Counted apart from the device's streams, or a page that tries both would replace itself.
        stream = hub.open(snapshot, viewer, f"polls of {device}")
    except Refusal:
        return Answer(snapshot, may_ask_again=False)
    feed, can_wait = stream.feed, not stream.is_over
    try:
        if after == str(feed.shared.room.version):
            _wait(stream)
    finally:
        hub.release(stream)
    require(stream.reason != "gone", RoomRefusal.NO_ROOM)
    return Answer(Snapshot(feed.shared.room, feed.now()), can_wait and stream.reason != "replaced")


def _wait(stream: Stream) -> None:
    stream.catch_up()  # the page has this version
    with gevent.Timeout(WAIT_SECONDS, False):
        while not (stream.is_over or stream.catch_up()):
            stream.wait()
