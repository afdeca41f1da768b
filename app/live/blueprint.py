"""flask-sse's blueprint, over the worker's one subscriber.

The stock one opens a Redis connection a stream, and lets anyone read any channel.
"""

import zlib
from collections.abc import Callable, Iterator

from flask import Response, request, stream_with_context
from flask_sse import Message, ServerSentEventsBlueprint

from app.live.hub import Hub
from app.live.stream import Renderer, Stream

# Each open page keeps a compressor. These hold it to 46 KB, where zlib's defaults take 262.
_WINDOW_BITS = 13
_MEMORY_LEVEL = 4
_GZIP_FRAMING = 16  # zlib takes this added to the window's bits


class RoomEvents(ServerSentEventsBlueprint):  # type: ignore[misc]
    def __init__(self, hub: Hub, admit: Callable[[str], Stream], renderer: Renderer) -> None:
        """`admit` opens a stream on a room's code for whoever is asking, or refuses."""
        super().__init__("events", __name__)
        self._hub = hub
        self._admit = admit
        self._renderer = renderer
        self.add_url_rule("/r/<code>/events", "stream", self.stream)

    def stream(self, code: str) -> Response:
        stream = self._admit(code)
        return event_response(self._hub, stream, stream.messages(self._renderer))


def event_response(hub: Hub, stream: Stream, messages: Iterator[Message]) -> Response:
    body: Iterator[bytes] = map(_encoded, messages)
    headers = {"X-Accel-Buffering": "no"}  # or nginx holds the events back
    if request.accept_encodings["gzip"]:
        body = _gzipped(body)
        headers["Content-Encoding"] = "gzip"
    response = Response(stream_with_context(body), 200, headers, "text/event-stream")
    # The server closes the response of a page that has gone, once a tick fails to reach it.
    response.call_on_close(lambda: hub.release(stream))
    return response


def _encoded(message: Message) -> bytes:
    return str(message).encode()


def _gzipped(events: Iterator[bytes]) -> Iterator[bytes]:
    """Flask-Compress would not flush after each event."""
    compressor = zlib.compressobj(wbits=_GZIP_FRAMING + _WINDOW_BITS, memLevel=_MEMORY_LEVEL)
    for event in events:
        yield compressor.compress(event) + compressor.flush(zlib.Z_SYNC_FLUSH)
    yield compressor.flush()
