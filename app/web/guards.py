"""What every request must pass, and what every response carries."""

import logging
from wsgiref.types import WSGIEnvironment

from flask import Response, request

from app.game.rules.refusals import RoomRefusal, require
from app.live.deflate import accepts_gzip, quick_gzip
from app.web.compression import tight_gzip
from app.web.invites import asked_host
from app.web.services import services

log = logging.getLogger(__name__)

_WORTH_COMPRESSING = 500  # bytes
_TOO_LONG_TO_SQUEEZE = 40_000  # as with a long list, which would hold the worker up


def refuse_own_http2() -> Response | None:
    """gunicorn serves such a connection's requests in turn, so a stream would hold up each tap."""
    if "gunicorn.http2.send_trailers" not in request.environ:
        return None
    log.error("http2_refused")
    advice = "El Impostor cannot be played over gunicorn's own HTTP/2. Leave HTTP/2 to a proxy.\n"
    return Response(advice, 505, mimetype="text/plain")


def refuse_cross_site() -> None:
    environ = request.environ
    if environ["REQUEST_METHOD"] != "POST":
        return
    if site := environ.get("HTTP_SEC_FETCH_SITE"):
        require(site in ("same-origin", "none"), RoomRefusal.CROSS_SITE)
    elif origin := environ.get("HTTP_ORIGIN"):  # plain HTTP on a LAN has only this
        host = asked_host().lower()
        own = f"http://{host}", f"https://{host}", services().config.public_url
        require(origin.lower() in own, RoomRefusal.CROSS_SITE)


def finish(response: Response) -> Response:
    headers, environ = response.headers, request.environ
    given = dict(headers.to_wsgi_list())  # each look-up in `headers` walks them all
    mimetype = given.get("Content-Type", "").partition(";")[0]
    headers.add("X-Content-Type-Options", "nosniff")
    if "Cache-Control" not in given:
        headers.add("Cache-Control", "no-store")
    if environ["PATH_INFO"].startswith(("/r/", "/g/")):
        headers.add("X-Robots-Tag", "noindex")
    if mimetype == "text/html" and "HTTP_HX_REQUEST" not in environ:  # a fragment has its page's
        if "Content-Security-Policy" not in given:
            headers.add("Content-Security-Policy", services().assets.policy)
        headers.add("Referrer-Policy", "same-origin")  # "no-referrer" would blank Origin too
    if mimetype in ("text/html", "image/svg+xml") and "Vary" not in given:
        _compress(response, environ)
    return response


def _compress(response: Response, environ: WSGIEnvironment) -> None:
    """Static files come compressed, and say so with Vary. The rest is never cached."""
    body = response.get_data()
    if len(body) > _WORTH_COMPRESSING and accepts_gzip(environ):
        # A whole page is rare, and someone is waiting for it on a slow line.
        is_quick = "HTTP_HX_REQUEST" in environ or len(body) > _TOO_LONG_TO_SQUEEZE
        response.set_data(quick_gzip(body) if is_quick else tight_gzip(body))
        response.headers.add("Content-Encoding", "gzip")
