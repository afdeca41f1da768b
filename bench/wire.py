"""Just enough HTTP and SSE, so that the generator costs far less than the worker it loads."""

import asyncio
import re
import time
import zlib
from collections.abc import Callable
from typing import NamedTuple, cast

MAX_CONNECTIONS = 500
_IDLE_SECONDS = 2  # well inside the server's keep-alive, so that it never closes one under a tap
_LENGTH = re.compile(rb"\r\nContent-Length: (\d+)")
_EVENT_ID = re.compile(rb"\nid: ?(\d+)")
_GZIPPED = b"\r\nContent-Encoding: gzip"
_GZIP_BITS = 31
_INBOX = memoryview(bytearray(65_536))


class Reply(NamedTuple):
    status: int
    head: bytes
    body: bytes


class _Line(asyncio.BufferedProtocol):
    """All lines read into one buffer, where asyncio would allocate 256 KB for every read."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.unread = b""

    def get_buffer(self, sizehint: int) -> memoryview:
        return _INBOX


class _Requests(_Line):
    reply: asyncio.Future[Reply] | None = None
    used_at = 0.0

    def buffer_updated(self, nbytes: int) -> None:
        self.unread += _INBOX[:nbytes]
        head, complete, body = self.unread.partition(b"\r\n\r\n")
        length = _LENGTH.search(head) if complete else None
        is_whole = len(body) >= int(length[1]) if length else complete and head[9:12] == b"204"
        if is_whole and self.reply and not self.reply.done():
            self.unread = b""
            body = zlib.decompress(body, _GZIP_BITS) if _GZIPPED in head else body
            self.reply.set_result(Reply(int(head[9:12]), head, body))

    def connection_lost(self, exc: Exception | None) -> None:
        if self.reply and not self.reply.done():
            self.reply.set_exception(ConnectionError("the server hung up"))


class Events(_Line):
    """An SSE stream. It reports the id of each whole event, which is the room's version."""

    def __init__(self, on_version: Callable[[int], None]) -> None:
        self.status = 0
        self.has_screen = False
        self._on_version = on_version
        self._inflate: Callable[[bytes], bytes] = bytes
        self._text = b""

    def buffer_updated(self, nbytes: int) -> None:
        unread = self.unread + _INBOX[:nbytes]
        if not self.status and b"\r\n\r\n" in unread:
            head, _, unread = unread.partition(b"\r\n\r\n")
            self.status = int(head[9:12])
            if _GZIPPED in head:
                self._inflate = zlib.decompressobj(_GZIP_BITS).decompress
        while self.status == 200 and (line_end := unread.find(b"\r\n")) > 0:
            end = line_end + 2 + int(unread[:line_end], 16)
            if len(unread) < end + 2:
                break
            self._read(self._inflate(unread[line_end + 2 : end]))
            unread = unread[end + 2 :]
        self.unread = unread

    def _read(self, text: bytes) -> None:
        events, _, self._text = (self._text + text).rpartition(b"\n\n")
        for version in _EVENT_ID.findall(events):
            self.has_screen = True
            self._on_version(int(version))


class Client:
    """Requests share kept-alive connections, as behind a proxy, unless each must be `fresh`."""

    def __init__(self, port: int, *, fresh: bool = False) -> None:
        self._port = port
        self._fresh = fresh
        self._idle: list[_Requests] = []
        self._turns = asyncio.Semaphore(MAX_CONNECTIONS)
        self._origin = f"http://127.0.0.1:{port}"
        self._headers = (
            f"Host: 127.0.0.1:{port}\r\nAccept-Encoding: gzip, deflate\r\n"
            "User-Agent: Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0.0.0 Mobile\r\n"
            f"Connection: keep-alive\r\nReferer: {self._origin}/\r\n"
        )

    async def post(self, path: str, headers: str, form: str) -> Reply:
        return await self._ask(
            f"POST {path} HTTP/1.1\r\n{self._headers}{headers}Origin: {self._origin}\r\n"
            "Accept: */*\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(form)}\r\n\r\n{form}"
        )

    async def get(self, path: str, headers: str) -> Reply:
        return await self._ask(f"GET {path} HTTP/1.1\r\n{self._headers}{headers}\r\n")

    async def listen(self, path: str, headers: str, on_version: Callable[[int], None]) -> Events:
        _, events = await asyncio.get_running_loop().create_connection(
            lambda: Events(on_version), "127.0.0.1", self._port
        )
        request = f"GET {path} HTTP/1.1\r\n{self._headers}{headers}Accept: text/event-stream\r\n"
        events.transport.write(f"{request}\r\n".encode())
        return events

    def hang_up(self) -> None:
        while self._idle:
            self._idle.pop().transport.close()

    async def _ask(self, request: str) -> Reply:
        async with self._turns:
            line = await self._free_line()
            line.reply = asyncio.get_running_loop().create_future()
            line.transport.write(request.encode())
            try:
                reply = await line.reply
            except BaseException:
                line.transport.close()
                raise
            if self._fresh or b"\r\nConnection: close" in reply.head:
                line.transport.close()
            else:
                line.used_at = time.monotonic()
                self._idle.append(line)
            return reply

    async def _free_line(self) -> _Requests:
        while self._idle:
            line = self._idle.pop()
            if time.monotonic() - line.used_at < _IDLE_SECONDS and not line.transport.is_closing():
                return line
            line.transport.close()
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(_Requests, "127.0.0.1", self._port))[1]
