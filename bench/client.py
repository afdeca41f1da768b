"""Just enough HTTP and SSE. A library's client would cost more than the worker that it loads."""

import asyncio
import re
import zlib
from collections.abc import AsyncIterator
from contextlib import closing
from typing import NamedTuple

_GZIPPED = "\r\nContent-Encoding: gzip"
_GZIP_BITS = 31
_EVENT_ID = re.compile(rb"\nid:(\d+)")


class Reply(NamedTuple):
    status: int
    head: str
    body: str


async def post(port: int, path: str, headers: dict[str, str], form: str) -> Reply:
    about_form = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": str(len(form)),
        "Connection": "close",
    }
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write(_request("POST", port, path, headers | about_form) + form.encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        body = await reader.read()
    body = zlib.decompress(body, _GZIP_BITS) if _GZIPPED in head else body
    return Reply(int(head.split()[1]), head, body.decode())


async def event_ids(port: int, path: str, headers: dict[str, str]) -> AsyncIterator[int]:
    """Opens a stream, and yields the id of each event that has one: the room's version."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write(_request("GET", port, path, headers))
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        if head.split()[1] != "200":
            raise ConnectionError(f"a stream got {head.splitlines()[0]}")
        decompressor = zlib.decompressobj(_GZIP_BITS)
        while size := int(await reader.readline() or b"0", 16):
            chunk = (await reader.readexactly(size + 2))[:size]  # each is one whole event
            event = decompressor.decompress(chunk) if _GZIPPED in head else chunk
            if found := _EVENT_ID.search(event):
                yield int(found[1])


def _request(method: str, port: int, path: str, headers: dict[str, str]) -> bytes:
    headers = {"Host": f"127.0.0.1:{port}", "Accept-Encoding": "gzip, deflate", **headers}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode()
