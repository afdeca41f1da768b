"""Believes forwarding headers only as far as the operator's own proxies wrote them."""

from collections.abc import Iterable
from ipaddress import ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from app.config import Proxies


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
            environ["REMOTE_ADDR"] = forwarded.pop()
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
            return any(ip_address(address) in network for network in self._trusted)
        except ValueError:
            return False


def _values(environ: WSGIEnvironment, header: str) -> list[str]:
    return [value.strip() for value in environ.get(header, "").split(",") if value.strip()]
