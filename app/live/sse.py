"""Events as bytes: framed by flask-sse, and gzipped in a way that streams can share."""

import struct
import zlib
from collections.abc import Iterable

from flask_sse import Message

from app.live.deflate import deflate_block, smallest_block

_GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
_LAST_BLOCK = b"\x03\x00"
_WORTH_DEFLATING = 200  # bytes


class Packet:
    """One event. It is deflated on its own, so a stream keeps no compressor in memory."""

    __slots__ = ("_deflated", "_tightly", "plain")

    def __init__(
        self, kind: str, data: object, version: int | None = None, tightly: bool = False
    ) -> None:
        self._tightly = tightly
        self.plain: bytes = str(Message(data, type=kind, id=version)).encode()
        self._deflated = b""

    @property
    def deflated(self) -> bytes:
        if not self._deflated:
            size = len(self.plain)
            if size < _WORTH_DEFLATING:
                self._deflated = struct.pack("<BHH", 0, size, size ^ 0xFFFF) + self.plain
            else:
                self._deflated = deflate_block(self.plain, tightly=self._tightly)
        return self._deflated


class Encoder:
    """One stream's body."""

    __slots__ = ("_checksum", "_gzip", "_size")

    def __init__(self, gzip: bool) -> None:
        self._gzip = gzip
        self._checksum = self._size = 0

    def encode(self, packets: Iterable[Packet], *, last: bool = False) -> bytes:
        if not self._gzip:
            return b"".join(packet.plain for packet in packets)
        body = b""
        for packet in packets:
            if self._size:
                body += packet.deflated
            else:
                body += _GZIP_HEADER + smallest_block(packet.plain)
            self._checksum = zlib.crc32(packet.plain, self._checksum)
            self._size += len(packet.plain)
        if last:
            body += _LAST_BLOCK + struct.pack("<II", self._checksum, self._size & 0xFFFFFFFF)
        return body
