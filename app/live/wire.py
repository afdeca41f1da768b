"""Events as bytes: framed by flask-sse, and gzipped in a way that streams can share."""

import struct
import zlib
from collections.abc import Iterable, Iterator

from flask_sse import Message

_GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
_LAST_BLOCK = b"\x03\x00"
_WORTH_DEFLATING = 200  # bytes


class Packet:
    """One event. It is deflated on its own, so a stream keeps no compressor in memory."""

    __slots__ = ("_deflated", "plain")

    def __init__(self, kind: str, data: object, version: int | None = None) -> None:
        self.plain: bytes = str(Message(data, type=kind, id=version)).encode()
        self._deflated = b""

    @property
    def deflated(self) -> bytes:
        if not self._deflated:
            size = len(self.plain)
            if size < _WORTH_DEFLATING:
                self._deflated = struct.pack("<BHH", 0, size, size ^ 0xFFFF) + self.plain
            else:
                deflate = zlib.compressobj(level=1, wbits=-12, memLevel=4)
                self._deflated = deflate.compress(self.plain) + deflate.flush(zlib.Z_SYNC_FLUSH)
        return self._deflated


def as_plain(packets: Iterable[Packet]) -> Iterator[bytes]:
    return (packet.plain for packet in packets)


def as_gzip(packets: Iterable[Packet]) -> Iterator[bytes]:
    opening, checksum, size = _GZIP_HEADER, 0, 0
    for packet in packets:
        checksum, size = zlib.crc32(packet.plain, checksum), size + len(packet.plain)
        yield opening + packet.deflated
        opening = b""
    yield opening + _LAST_BLOCK + struct.pack("<II", checksum, size & 0xFFFFFFFF)
