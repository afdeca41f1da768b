"""Forwarding headers are believed only as far as the operator's own proxies wrote them."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request
from werkzeug.middleware.proxy_fix import ProxyFix

from app.config import Config
from app.lan import is_loopback

Networks = tuple[IPv4Network | IPv6Network, ...]

_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def behind_proxies(app: WSGIApplication, config: Config) -> WSGIApplication:
    if config.public_path:
        app = _under_path(app, config.public_path)
    if config.share:
        return _behind_tunnel(app, config.host)
    if isinstance(config.trusted_proxies, int):
        return _behind(app, config.trusted_proxies)
    return _behind_networks(app, config.trusted_proxies)


def read_address(written: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add a port, and a server on "::" sees 127.0.0.1 as ::ffff:127.0.0.1."""
    with_port = _WITH_PORT.fullmatch(written)
    try:
        address = ip_address(with_port[1] or with_port[2] if with_port else written)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _under_path(app: WSGIApplication, prefix: str) -> WSGIApplication:
    """DispatcherMiddleware would need the prefix in every request, and a proxy may strip it."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if f"{path}/".startswith(f"{prefix}/"):
            path = path.removeprefix(prefix) or "/"
        return app({**environ, "SCRIPT_NAME": prefix, "PATH_INFO": path}, start_response)

    return mounted


def _behind(app: WSGIApplication, proxies: int) -> WSGIApplication:
    """Each proxy adds to X-Forwarded-For, but replaces or passes on the other two."""
    return ProxyFix(app, x_for=proxies, x_proto=1, x_host=1) if proxies else app


def _behind_networks(app: WSGIApplication, trusted: Networks) -> WSGIApplication:
    """ProxyFix takes only a count, so each request's proxies are counted for it."""

    def fixed(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request = Request(environ, populate_request=False)
        # The first address of the route is the client's, even if it is in a trusted network.
        senders = [*request.access_route[1:], request.remote_addr or ""]
        proxies = 0
        while senders and _is_in(trusted, senders.pop()):
            proxies += 1
        return _behind(app, proxies)(environ, start_response)

    return fixed


def _is_in(networks: Networks, written: str) -> bool:
    address = read_address(written)
    if address is None:
        return False
    forms = [address, IPv6Address(f"::ffff:{address}")] if address.version == 4 else [address]
    return any(form in network for form in forms for network in networks)


def _behind_tunnel(app: WSGIApplication, own_host: str) -> WSGIApplication:
    """cloudflared calls from this machine, which a phone on the LAN cannot pretend to do."""
    through_tunnel = ProxyFix(app, x_for=1, x_proto=1)

    def fixed(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        peer = environ.get("REMOTE_ADDR", "").removeprefix("::ffff:")
        # Cloudflare writes this header itself. X-Forwarded-For and -Host may be the visitor's.
        visitor = environ.get("HTTP_CF_CONNECTING_IP")
        if visitor and (is_loopback(peer) or peer == own_host):
            return through_tunnel({**environ, "HTTP_X_FORWARDED_FOR": visitor}, start_response)
        return app(environ, start_response)

    return fixed
