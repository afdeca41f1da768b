"""flask-sse's blueprint, over the worker's shared subscriber.

The stock one opens a Redis connection a stream and lets anyone read any channel.
"""

import errno
from collections.abc import Callable, Iterator
from typing import Any

from flask import Response, request
from flask_sse import ServerSentEventsBlueprint
from gevent import socket
from gevent.event import Event

from app.live.deflate import accepts_gzip
from app.live.detached import DetachedSocket
from app.live.hub import Hub
from app.live.sse import Encoder, Packet
from app.live.stream import Stream


class RoomEvents(ServerSentEventsBlueprint):  # type: ignore[misc]
    def __init__(self, hub: Hub, admit: Callable[[str], Stream]) -> None:
        """`admit` opens the stream of whoever is asking for a room's code, or refuses."""
        super().__init__("events", __name__)
        self._hub = hub
        self._admit = admit
        self.add_url_rule("/r/<code>/events", "stream", self.stream)

    @property
    def redis(self) -> Any:
        """The worker's own client, where flask-sse would connect anew on each use."""
        return self._hub.rooms.store.backend.client

    def messages(self, channel: Stream) -> Iterator[list[Packet]]:
        """What is due, each time there is something."""
        news = Event()
        channel.wake = news.set
        while True:
            news.clear()
            yield channel.due()
            news.wait()

    def stream(self, code: str) -> Response:
        stream, environ = self._admit(code), request.environ
        gzip = accepts_gzip(environ)
        client: Any = environ.get("gunicorn.socket")
        protocol = environ["SERVER_PROTOCOL"]
        detached = None

        def body() -> Iterator[bytes]:
            nonlocal detached
            encoder = Encoder(gzip)
            for packets in self.messages(stream):
                is_last = stream.is_over
                if data := encoder.encode(packets, last=is_last):
                    yield data
                if is_last:
                    return
                # The headers and first screen are out. TLS and other servers stay in this loop.
                if type(client) is socket.socket and protocol.startswith("HTTP/1"):
                    chunked = protocol == "HTTP/1.1"
                    detached = DetachedSocket(client, stream, encoder, chunked, self._hub.release)
                    detached.open()
                    raise BrokenPipeError(errno.EPIPE, "taken over")  # gunicorn lets go quietly

        # Without this header nginx holds the events back.
        response = Response(
            body(), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"}
        )
        if gzip:
            response.content_encoding = "gzip"
        response.call_on_close(lambda: None if detached else self._hub.release(stream))
        return response
