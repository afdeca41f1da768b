"""flask-sse's blueprint, over the worker's shared subscriber.

The stock one opens a Redis connection a stream and lets anyone read any channel.
"""

import socket
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from flask import Response, request
from flask_sse import ServerSentEventsBlueprint
from gevent import monkey

from app.live.hub import Hub
from app.live.stream import Stream
from app.live.wire import Packet, as_gzip, as_plain

_UNREAD_LIMIT_MS = 60_000


class RoomEvents(ServerSentEventsBlueprint):  # type: ignore[misc]
    def __init__(
        self, hub: Hub, admit: Callable[[str], Stream], release: Callable[[Stream], None]
    ) -> None:
        """`admit` opens the stream of whoever is asking for a room's code, or refuses."""
        super().__init__("events", __name__)
        self._hub = hub
        self._admit = admit
        self._release = release
        self.add_url_rule("/r/<code>/events", "stream", self.stream)

    @property
    def redis(self) -> Any:
        return self._hub.rooms.store.backend.client

    def messages(self, channel: Stream) -> Iterator[Packet]:
        if monkey.is_module_patched("socket"):
            return channel.packets()
        # Without gevent nothing runs in the background: one screen, and the page asks again.
        return islice(channel.packets(), 1)

    def stream(self, code: str) -> Response:
        stream = self._admit(code)
        gzip = request.accept_encodings["gzip"] > 0
        response = Response(
            (as_gzip if gzip else as_plain)(self.messages(stream)),
            mimetype="text/event-stream",
            headers={"X-Accel-Buffering": "no"},  # or nginx holds the events back
        )
        if gzip:
            response.content_encoding = "gzip"
        response.call_on_close(lambda: self._release(stream))
        _drop_when_unread(request.environ.get("gunicorn.socket"))
        return response


def _drop_when_unread(client: socket.socket | None) -> None:
    """Without this, a phone that vanished holds its stream for a quarter of an hour."""
    if client is not None and hasattr(socket, "TCP_USER_TIMEOUT"):
        with suppress(OSError):  # a unix socket
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_LIMIT_MS)
