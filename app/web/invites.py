"""The address that invite links and QR codes lead to."""

import io
import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit
from zlib import crc32

import gevent
import segno
from flask import current_app, g, request

from app.config import Config
from app.lan import is_everywhere, is_loopback, is_private, lan_address
from app.live.hub import Hub
from app.web.services import services

_HOST = re.compile(r"[\w.-]+(:\d{1,5})?", re.ASCII)
_LOOK_SECONDS = 2


class Origin(NamedTuple):
    url: str
    is_lan: bool = False  # phones must be on the same Wi-Fi
    is_local: bool = False  # only this computer can open it
    stamp: str = ""  # a query for the QR code, so that an open page fetches it again when it moves

    @property
    def site(self) -> str:
        """This is what someone types to reach the home page."""
        return self.url.partition("//")[2] + request.script_root


class Invites:
    def __init__(self, config: Config, hub: Hub) -> None:
        self.find_tunnel: Callable[[], str] = str  # the command sets it, for --share
        self._config = config
        self._hub = hub
        self._tunnel = ""
        self._lan: str | None = None
        self._watcher: gevent.Greenlet | None = None

    def origin(self) -> Origin:
        config = self._config
        if config.public_url:
            return _as_given(config.public_origin)
        asked = _as_given(f"{request.scheme}://{asked_host()}")
        if asked.is_local or config.share:
            self._start_watching()
        if self._tunnel and not request.is_secure:  # what came through it has its address
            return _stamped(self._tunnel, is_lan=False)
        if asked.is_local and self._lan and self._listens_on_lan():
            return _on_lan(asked, self._lan)
        return asked

    def own_address(self) -> str:
        """Says where the game is, if it can tell, without believing anything in the request."""
        config = self._config
        if config.public_url or config.share:
            return config.public_url or self.find_tunnel()
        # Behind a proxy, this machine's address is not the game's.
        if config.trusted_proxies or not self._listens_on_lan():
            return ""
        self._start_watching()
        return self._lan or ""

    def _start_watching(self) -> None:
        if self._watcher is None:
            self._tunnel, self._lan = self.find_tunnel(), lan_address()
            self._watcher = gevent.spawn(self._watch_addresses)

    def _listens_on_lan(self) -> bool:
        environ, config = request.environ, self._config
        host = environ["SERVER_NAME"] if "gunicorn.socket" in environ else config.host
        return is_everywhere(host) or bool(config.trusted_proxies)

    def _watch_addresses(self) -> None:
        """A laptop changes networks, and a tunnel restarts. Pages reconnect for the new link."""
        while True:
            gevent.sleep(_LOOK_SECONDS)
            before = self._tunnel, self._lan
            self._tunnel, self._lan = self.find_tunnel(), lan_address()
            if (self._tunnel, self._lan) != before:
                for stream in list(self._hub.streams):
                    stream.end()


def origin() -> Origin:
    if "origin" not in g:
        g.origin = current_app.extensions["invites"].origin()
    found: Origin = g.origin
    return found


def own_address() -> str:
    invites: Invites = current_app.extensions["invites"]
    return invites.own_address()


def is_tunnelled() -> bool:
    """The tunnel of --share holds a stream back, and takes only 200 requests at once."""
    return services().config.share and request.is_secure


def asked_host() -> str:
    """Werkzeug blanks a name with an underscore, which computers do have and browsers open."""
    typed = request.headers.get("Host", "")
    return request.host or (typed if _HOST.fullmatch(typed) else "")


def _as_given(url: str) -> Origin:
    try:
        parts = urlsplit(url)
        name, _port = parts.hostname or "", parts.port
    except ValueError:
        return Origin("")
    return Origin(url, is_private(name) and not is_loopback(name), is_loopback(name))


def _on_lan(local: Origin, address: str) -> Origin:
    parts = urlsplit(local.url)
    port = f":{parts.port}" if parts.port else ""
    return _stamped(f"{parts.scheme}://{address}{port}", is_lan=True)


def _stamped(url: str, is_lan: bool) -> Origin:
    return Origin(url, is_lan, stamp=f"?{crc32(url.encode()) & 0xFFF:x}")


def qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="l").save(
        picture, kind="svg", border=3, dark="#14122B", light="#FFF", omitsize=True, xmldecl=False
    )
    return picture.getvalue()
