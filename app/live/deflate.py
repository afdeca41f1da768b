"""Quick compression for fragments, which are a few KB and sent all the time."""

import zlib
from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

# A compressor's tables are cleared each time, so they are no larger than a fragment needs.
_WINDOW_BITS = 13
_MEMORY_LEVEL = 5


def accepts_gzip(environ: WSGIEnvironment) -> bool:
    return _lists_gzip(environ.get("HTTP_ACCEPT_ENCODING", ""))


@lru_cache(maxsize=32)
def _lists_gzip(header: str) -> bool:
    return parse_accept_header(header)["gzip"] > 0


def deflate_block(data: bytes) -> bytes:
    """It refers to nothing before it and ends on a byte, so it fits into any gzip stream."""
    compressor = zlib.compressobj(level=1, wbits=-_WINDOW_BITS, memLevel=_MEMORY_LEVEL)
    return compressor.compress(data) + compressor.flush(zlib.Z_SYNC_FLUSH)


def quick_gzip(data: bytes) -> bytes:
    compressor = zlib.compressobj(level=1, wbits=16 + _WINDOW_BITS, memLevel=_MEMORY_LEVEL)
    return compressor.compress(data) + compressor.flush()
