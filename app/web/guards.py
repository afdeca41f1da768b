"""What every request must pass, and what every response carries."""

import logging

from flask import Response, request

from app.game.rules.refusals import RoomRefusal, require
from app.web.proxy_advice import is_own_origin
from app.web.services import services

log = logging.getLogger(__name__)


def refuse_own_http2() -> Response | None:
    """gunicorn serves such a connection's requests in turn, so a stream would hold up each tap."""
    if "gunicorn.http2.send_trailers" not in request.environ:
        return None
    log.error("http2_refused")
    advice = "El Impostor cannot be played over gunicorn's own HTTP/2. Leave HTTP/2 to a proxy.\n"
    return Response(advice, 505, mimetype="text/plain")


def refuse_cross_site() -> None:
    if request.method != "POST":
        return
    if site := request.headers.get("Sec-Fetch-Site"):
        require(site in ("same-origin", "none"), RoomRefusal.CROSS_SITE)
    else:  # plain HTTP has only Origin, which a proxy that rewrites Host makes look foreign
        require(is_own_origin(), RoomRefusal.UNKNOWN_ORIGIN)


def add_headers(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "no-store")
    if request.path.startswith(("/r/", "/g/", "/s/", "/w/")):
        headers["X-Robots-Tag"] = "noindex"
    # A fragment is under the policies of its page.
    if response.mimetype == "text/html" and "HX-Request" not in request.headers:
        headers.setdefault("Content-Security-Policy", services().assets.policy)
        headers["Referrer-Policy"] = "same-origin"  # "no-referrer" would blank Origin too
    return response
