"""The address that invite links and QR codes lead to."""

import io
import time
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

import segno

from app.lan import is_loopback, is_private, lan_address


class Origin(NamedTuple):
    url: str
    is_lan: bool  # phones must be on the same Wi-Fi


def origin_of(public_url: str, scheme: str, host: str) -> Origin:
    # Looked up again now and then, as a laptop may change networks.
    return _origin(public_url or f"{scheme}://{host}", bool(public_url), int(time.monotonic() / 10))


@lru_cache(maxsize=64)
def _origin(url: str, is_public_url: bool, _epoch: int) -> Origin:
    try:
        parts = urlsplit(url)
        name, port = parts.hostname or "", parts.port
    except ValueError:
        return Origin("", False)
    if not is_public_url and is_loopback(name) and (address := lan_address()):
        return Origin(f"{parts.scheme}://{address}" + (f":{port}" if port else ""), True)
    return Origin(url, is_private(name))


@lru_cache(maxsize=256)
def qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="l").save(
        picture, kind="svg", border=3, dark="#14122B", light="#FFF", omitsize=True, xmldecl=False
    )
    return picture.getvalue()
