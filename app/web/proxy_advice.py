"""The log tells the operator when a proxy is set up wrongly, and which setting mends it."""

import logging
from functools import cache

from flask import request

from app.web.invites import asked_host
from app.web.services import services

log = logging.getLogger(__name__)

_ADVICE = {
    "unknown_origin": (
        "A form was posted from an address other than the one that the game was asked for. If a "
        "proxy is in front, set IMPOSTOR_PUBLIC_URL to the address that players open."
    ),
    "untrusted_proxy": (
        "A proxy is forwarding requests, and all its players share one address's limits. Set "
        "IMPOSTOR_TRUSTED_PROXIES to the number of proxies in front."
    ),
    "no_forwarded_address": (
        "A request came through a proxy without X-Forwarded-For, so all its players share one "
        "address's limits. Make the proxy send it, and have IMPOSTOR_TRUSTED_PROXIES count the "
        "proxies in front."
    ),
}


def is_own_origin() -> bool:
    host = asked_host().lower()
    own = f"http://{host}", f"https://{host}", services().config.public_origin
    return not request.origin or request.origin.lower() in own


def note_misconfiguration() -> None:
    """Only a browser's post shows the address that players open."""
    if request.method != "POST" or not request.origin:
        return
    is_forwarded = "X-Forwarded-For" in request.headers
    if not is_own_origin() and request.headers.get("Sec-Fetch-Site") in (None, "same-origin"):
        _advise_once("unknown_origin")
    if is_forwarded and request.remote_addr not in request.access_route:
        _advise_once("untrusted_proxy")
    if not is_forwarded and _came_through_proxy():
        _advise_once("no_forwarded_address")


def _came_through_proxy() -> bool:
    """Either the operator says so, or a post from the public address names some other host."""
    public = services().config.public_origin
    hides_host = request.origin == public and not public.endswith(f"//{asked_host().lower()}")
    return hides_host or "werkzeug.proxy_fix.orig" in request.environ


@cache
def _advise_once(event: str) -> None:
    log.warning(event, extra={"advice": _ADVICE[event]})
