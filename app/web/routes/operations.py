"""Routes for machines: health and metrics."""

import secrets

from flask import Blueprint, Response, abort, request

from app.game.store.backends import StoreDown
from app.web import metrics
from app.web.services import services

routes = Blueprint("operations", __name__)


@routes.get("/healthz")
def health() -> Response:
    try:
        services().rooms.store.backend.ping()
    except StoreDown:
        return Response("redis is not answering\n", 503, mimetype="text/plain")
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
