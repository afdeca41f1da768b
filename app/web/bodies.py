"""A request's body counts only if it arrives whole, and without stalling."""

from collections.abc import Iterable
from contextlib import suppress
from io import RawIOBase
from typing import Any
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import get_content_length

_BODY = "impostor.body"

# A pace and not a deadline, as a long word list takes minutes on a slow line.
_PIECE_BYTES = 8192
PIECE_SECONDS = 10
_MAX_SKIPPED = 8 * 1024 * 1024


def with_whole_bodies(app: WSGIApplication) -> WSGIApplication:
    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "POST":
            environ["wsgi.input"] = environ[_BODY] = _Body(environ)
        return app(environ, start_response)

    return checked


def was_broken(environ: WSGIEnvironment) -> bool:
    """If so, nobody knows where the connection's next request starts."""
    return _BODY in environ and environ[_BODY].is_broken


def skip_rest(body: InputStream) -> bool:
    """Whether its end was reached. A browser reads a refusal only once it has sent everything."""
    with suppress(ClientDisconnected):
        return any(not _piece(body, _PIECE_BYTES) for _ in range(_MAX_SKIPPED // _PIECE_BYTES))
    return False


class _Body(RawIOBase):
    def __init__(self, environ: WSGIEnvironment) -> None:
        self._stream = environ["wsgi.input"]
        self._missing = get_content_length(environ)  # None if it comes in chunks
        self.is_broken = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._missing == 0 or not len(buffer):
            return 0
        try:
            piece = _piece(
                self._stream, min(len(buffer), _PIECE_BYTES, self._missing or _PIECE_BYTES)
            )
            if self._missing and not piece:
                raise ClientDisconnected
        except ClientDisconnected:
            self.is_broken = True
            raise
        if self._missing:
            self._missing -= len(piece)
        buffer[: len(piece)] = piece
        return len(piece)


def _piece(body: InputStream, size: int) -> bytes:
    try:
        with gevent.Timeout(PIECE_SECONDS, TimeoutError):
            return body.read(size)
    except Exception:  # each server has errors of its own for a bad chunk
        raise ClientDisconnected from None
