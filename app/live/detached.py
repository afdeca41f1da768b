"""Sends a stream on a socket taken over from gunicorn, with no greenlet behind it.

A parked request greenlet costs about 30 KB; this costs the socket and two watchers.
"""

import logging
import socket
from _socket import socket as bare_socket  # gevent's would wait, and nothing here may
from collections.abc import Callable
from contextlib import suppress

from gevent import get_hub

from app.live.sse import Encoder
from app.live.stream import Stream

log = logging.getLogger(__name__)

_READABLE, _WRITABLE = 1, 2
_UNREAD_LIMIT_MS = 60_000


class DetachedSocket:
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
        self._reader = get_hub().loop.io(self._socket.fileno(), _READABLE)
        self._writer = get_hub().loop.io(self._socket.fileno(), _WRITABLE)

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
