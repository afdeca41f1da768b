"""Believes forwarding headers only as far as the operator's own proxies wrote them."""

import re
from collections.abc import Iterable
from ipaddress import ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from app.config import Proxies
from app.lan import is_loopback

_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


class BehindProxies:
    def __init__(self, app: WSGIApplication, trusted: Proxies) -> None:
        self._app = app
        self._trusted = trusted

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        forwarded = _values(environ, "HTTP_X_FORWARDED_FOR")
        hops = 0
        while self._is_proxy(environ.get("REMOTE_ADDR", ""), hops):
            hops += 1
            if not forwarded:
                break
            environ["REMOTE_ADDR"] = _without_port(forwarded.pop())
        if hops:
            if (schemes := _values(environ, "HTTP_X_FORWARDED_PROTO")[-hops:])[:1] == ["https"]:
                environ["wsgi.url_scheme"] = schemes[0]
            if hosts := _values(environ, "HTTP_X_FORWARDED_HOST")[-hops:]:
                environ["HTTP_HOST"] = hosts[0]
        return self._app(environ, start_response)

    def _is_proxy(self, address: str, hops: int) -> bool:
        if isinstance(self._trusted, int):
            return hops < self._trusted
        try:
            given = ip_address(address)
        except ValueError:
            return False
        # A server that listens on "::" sees 127.0.0.1 as ::ffff:127.0.0.1.
        forms = given, getattr(given, "ipv4_mapped", None) or given
        return any(form in network for form in forms for network in self._trusted)


class BehindTunnel:
    """cloudflared calls from this machine, which a phone on the LAN cannot pretend to do."""

    def __init__(self, app: WSGIApplication, own_host: str) -> None:
        self._app = app
        self._own_host = own_host

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Cloudflare writes these two itself. X-Forwarded-For and -Host may be the visitor's.
        if visitor := environ.get("HTTP_CF_CONNECTING_IP"):
            peer = environ.get("REMOTE_ADDR", "").removeprefix("::ffff:")
            if is_loopback(peer) or peer == self._own_host:
                environ["REMOTE_ADDR"] = visitor
                if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
                    environ["wsgi.url_scheme"] = "https"
        return self._app(environ, start_response)


def _without_port(address: str) -> str:
    found = _WITH_PORT.fullmatch(address)
    return found[1] or found[2] if found else address


def _values(environ: WSGIEnvironment, header: str) -> list[str]:
    return [value.strip() for value in environ.get(header, "").split(",") if value.strip()]
