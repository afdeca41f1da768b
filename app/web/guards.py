"""What every request must pass, and what every response carries."""

import gzip
import zlib

from flask import Response, request

from app.game.rules.refusals import Why, require
from app.live.wire import QUICK, WINDOW_BITS, accepts_gzip
from app.web.services import services

_WORTH_COMPRESSING = 500  # bytes


def refuse_cross_site() -> None:
    environ = request.environ
    if environ["REQUEST_METHOD"] != "POST":
        return
    if site := environ.get("HTTP_SEC_FETCH_SITE"):
        require(site in ("same-origin", "none"), Why.CROSS_SITE)
    elif origin := environ.get("HTTP_ORIGIN"):  # plain HTTP on a LAN has only this
        own = origin.partition("://")[2] == request.host
        require(own or origin == services().config.public_url, Why.CROSS_SITE)


def finish(response: Response) -> Response:
    headers, environ = response.headers, request.environ
    headers.add("X-Content-Type-Options", "nosniff")
    if "Cache-Control" not in headers:
        headers.add("Cache-Control", "no-store")
    if environ["PATH_INFO"].startswith("/r/"):
        headers.add("X-Robots-Tag", "noindex")
    if response.mimetype == "text/html":
        headers.add("Content-Security-Policy", services().assets.policy)
        headers.add("Referrer-Policy", "same-origin")  # "no-referrer" would blank Origin too
        body = response.get_data()
        if len(body) > _WORTH_COMPRESSING and accepts_gzip(environ):
            response.set_data(_gzipped(body, quickly="HTTP_HX_REQUEST" in environ))
            headers.add("Content-Encoding", "gzip")
    return response


def _gzipped(body: bytes, quickly: bool) -> bytes:
    if not quickly:  # a whole page is rare, and someone is waiting for it on a slow line
        return gzip.compress(body, mtime=0)
    deflate = zlib.compressobj(wbits=16 + WINDOW_BITS, **QUICK)
    return deflate.compress(body) + deflate.flush()
