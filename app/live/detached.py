"""Sends a stream on a socket taken over from gunicorn, with no greenlet behind it.

A request that stays open keeps its greenlet and all that gunicorn and Flask made for it. A socket
and two watchers in its place save about 24 KB a stream, which is most of what one costs.

It leans on how gunicorn treats a broken pipe, so only our own worker opts in. Under any other
server a stream is an ordinary response.
"""

import errno
import logging
import socket
from _socket import socket as bare_socket  # gevent's would wait, and nothing here may
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent.socket

from app.live.sse import Encoder
from app.live.stream import Stream

log = logging.getLogger(__name__)

_OPTED_IN = "impostor.detach"
_READABLE, _WRITABLE = 1, 2
_UNREAD_LIMIT_MS = 60_000


def with_detached_streams(app: WSGIApplication) -> WSGIApplication:
    """How a gunicorn worker opts in."""

    def opted_in(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[_OPTED_IN] = True
        return app(environ, start_response)

    return opted_in


def can_detach(environ: WSGIEnvironment) -> bool:
    """Not with TLS or HTTP/2, where gunicorn does more than write to the socket."""
    return (
        _OPTED_IN in environ
        and type(environ["gunicorn.socket"]) is gevent.socket.socket
        and environ["SERVER_PROTOCOL"].startswith("HTTP/1")
    )


class DetachingBody:
    """A response's body: gunicorn sends the headers and the first screen, and then loses it."""

    def __init__(
        self,
        environ: WSGIEnvironment,
        stream: Stream,
        encoder: Encoder,
        release: Callable[[Stream], None],
    ) -> None:
        self._client = environ["gunicorn.socket"]
        self._chunked = environ["SERVER_PROTOCOL"] == "HTTP/1.1"
        self._stream = stream
        self._encoder = encoder
        self._release = release
        self._is_detached = False

    def __iter__(self) -> Iterator[bytes]:
        stream = self._stream
        packets, is_last = stream.due(), stream.is_over
        yield self._encoder.encode(packets, last=is_last)
        if not is_last:
            taken = _DetachedSocket(
                self._client, stream, self._encoder, self._chunked, self._release
            )
            self._is_detached = True
            taken.open()
            raise BrokenPipeError(errno.EPIPE, "taken over")  # gunicorn lets go quietly

    def close(self) -> None:
        if not self._is_detached:
            self._release(self._stream)


class _DetachedSocket:
    def __init__(
        self,
        client: socket.socket,
        stream: Stream,
        encoder: Encoder,
        chunked: bool,
        release: Callable[[Stream], None],
    ) -> None:
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # Without this, a phone that vanished holds its stream for a quarter of an hour.
            with suppress(OSError):  # a unix socket
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_LIMIT_MS)
        self._socket = bare_socket(fileno=client.detach())
        self._socket.setblocking(False)
        self._stream = stream
        self._encoder = encoder
        self._chunked = chunked
        self._release = release
        self._unsent = b""
        self._finished = False
        self._reader = gevent.get_hub().loop.io(self._socket.fileno(), _READABLE)
        self._writer = gevent.get_hub().loop.io(self._socket.fileno(), _WRITABLE)

    def open(self) -> None:
        self._reader.start(self._close)  # all that a page ever says is that it has gone
        self._stream.wake = self._wake
        self._wake()

    def _wake(self) -> None:
        if not self._unsent:
            self._flush()

    def _flush(self) -> None:
        try:
            was_behind = bool(self._unsent)
            self._send(self._unsent or self._news())
            if was_behind and not self._unsent:
                self._writer.stop()
                self._send(self._news())
        except OSError:
            self._close()
        except Exception:  # one page's fault must not stop the subscriber that woke it
            log.exception("crash")
            self._close()
        else:
            if self._unsent:
                self._writer.start(self._flush)
            elif self._finished:
                self._close()

    def _news(self) -> bytes:
        if self._finished:
            return b""
        packets = self._stream.due()
        self._finished = self._stream.is_over
        body = self._encoder.encode(packets, last=self._finished)
        if not self._chunked:
            return body
        chunk = b"%x\r\n%b\r\n" % (len(body), body) if body else b""
        return chunk + b"0\r\n\r\n" if self._finished else chunk

    def _send(self, data: bytes) -> None:
        try:
            self._unsent = data[self._socket.send(data) :] if data else b""
        except BlockingIOError:
            self._unsent = data

    def _close(self) -> None:
        self._reader.close()
        self._writer.close()
        self._socket.close()
        self._release(self._stream)
