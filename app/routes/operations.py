"""Routes for machines: health and metrics."""

import secrets

from flask import Blueprint, Response, abort, request

from app.game.store.backends import StoreDown
from app.game.store.health import cause_of
from app.web import metrics
from app.web.services import services

routes = Blueprint("operations", __name__)


@routes.get("/healthz")
def health() -> Response:
    backend = services().rooms.store.backend
    try:
        backend.check()
    except StoreDown as error:
        cause = cause_of(error, backend) or "redis is not answering"
        return Response(f"{cause}\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")


@routes.get("/metrics")
def report() -> Response:
    token = services().config.metrics_token
    offered = request.headers.get("Authorization", "").encode()
    if not token or not secrets.compare_digest(offered, f"Bearer {token}".encode()):
        abort(404)
    try:
        rooms = services().rooms.store.count()
    except StoreDown:
        rooms = None
    return Response(metrics.report(rooms), content_type="text/plain; version=0.0.4; charset=utf-8")
