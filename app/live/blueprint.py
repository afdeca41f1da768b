"""flask-sse's blueprint, over the worker's shared subscriber.

The stock one opens a Redis connection a stream and lets anyone read any channel.
"""

from collections.abc import Callable, Iterator
from typing import Any

from flask import Response, request
from flask_sse import ServerSentEventsBlueprint
from gevent.event import Event

from app.live.deflate import accepts_gzip
from app.live.detached import DetachingBody, can_detach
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
        encoder = Encoder(gzip)
        # Without this header nginx holds the events back.
        response = Response(mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
        if gzip:
            response.content_encoding = "gzip"
        if can_detach(environ):
            response.response = DetachingBody(environ, stream, encoder, self._hub.release)
        else:
            response.response = self._body(stream, encoder)
            response.call_on_close(lambda: self._hub.release(stream))
        return response

    def _body(self, stream: Stream, encoder: Encoder) -> Iterator[bytes]:
        for packets in self.messages(stream):
            is_last = stream.is_over
            if data := encoder.encode(packets, last=is_last):
                yield data
            if is_last:
                return
