"""A request's body counts only if it arrives whole, and without stalling."""

from contextlib import suppress
from io import BytesIO
from typing import IO

import gevent
from flask import g, request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

# A pace and not a deadline, as a long word list takes minutes on a slow line.
_PIECE_BYTES = 8192
PIECE_SECONDS = 10
_MAX_SKIPPED = 8 * 1024 * 1024


def read_whole_body() -> None:
    """Under gunicorn, Werkzeug would wait for ever for a form, and then parse a cut-off one."""
    body = BytesIO()
    try:
        while piece := _read_piece(request.stream):
            body.write(piece)
        if body.tell() < (request.content_length or 0):
            raise ClientDisconnected
    except ClientDisconnected:
        g.body_was_broken = True
        raise
    body.seek(0)
    request.stream = body


def was_broken() -> bool:
    """After a broken body, nobody knows where the connection's next request starts."""
    return "body_was_broken" in g


def skip_rest(body: IO[bytes]) -> bool:
    """A browser reads a refusal only once it has sent everything. This says whether it has."""
    with suppress(ClientDisconnected):
        return any(not _read_piece(body) for _ in range(_MAX_SKIPPED // _PIECE_BYTES))
    return False


def _read_piece(body: IO[bytes]) -> bytes:
    try:
        with gevent.Timeout(PIECE_SECONDS, TimeoutError):
            return body.read(_PIECE_BYTES)
    except RequestEntityTooLarge:
        raise
    except Exception:  # each server has errors of its own for a bad chunk
        raise ClientDisconnected from None
