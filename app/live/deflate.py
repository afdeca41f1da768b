"""Quick compression for fragments, which are a few KB and sent all the time.

ISA-L is three times as quick as zlib, with which an action costs a worker a tenth more.
"""

import zlib
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

try:
    from isal import isal_zlib

    _compressor: Any = isal_zlib.compressobj
except ImportError:  # it has no wheel for this processor
    _compressor = zlib.compressobj

# A compressor's tables are cleared each time, so they are no larger than a fragment needs.
_WINDOW_BITS = 14
_MEMORY_LEVEL = 5
_LARGE = 10_000  # bytes; such a screen is a host's, and worth zlib's tighter work


def accepts_gzip(environ: WSGIEnvironment) -> bool:
    return _lists_gzip(environ.get("HTTP_ACCEPT_ENCODING", ""))


@lru_cache(maxsize=32)
def _lists_gzip(header: str) -> bool:
    return parse_accept_header(header)["gzip"] > 0


def deflate_block(data: bytes, *, tightly: bool = False) -> bytes:
    """It refers to nothing before it and ends on a byte, so it fits into any gzip stream."""
    return _block(_new_compressor(-_WINDOW_BITS, tightly or len(data) > _LARGE), data)


def smallest_block(data: bytes) -> bytes:
    """The same, for what is sent once while someone waits, perhaps on a slow connection."""
    return _block(zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=-zlib.MAX_WBITS), data)


def quick_gzip(data: bytes) -> bytes:
    compressor = _new_compressor(16 + _WINDOW_BITS, len(data) > _LARGE)
    return bytes(compressor.compress(data) + compressor.flush())


def _block(compressor: Any, data: bytes) -> bytes:
    return bytes(compressor.compress(data) + compressor.flush(zlib.Z_SYNC_FLUSH))


def _new_compressor(window_bits: int, is_tight: bool) -> Any:
    if is_tight:
        return zlib.compressobj(wbits=window_bits)
    return _compressor(1, zlib.DEFLATED, window_bits, _MEMORY_LEVEL)
