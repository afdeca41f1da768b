"""Anything that goes wrong outside a room's screen still gets a page that names the cause."""

import logging

from flask import redirect, request, url_for
from werkzeug import Response as AnyResponse
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from app.game.rules.refusals import InGroup, Kind, Refusal, RoomRefusal
from app.game.store.backends import StoreDown
from app.game.store.health import is_out_of_space
from app.groups.rules.refusals import GroupRefusal
from app.web import metrics
from app.web.render.door_pages import home
from app.web.render.pages import framed_page, page
from app.web.visitor import visitor

log = logging.getLogger(__name__)


def explain(error: Exception) -> AnyResponse:
    if isinstance(error, InGroup):
        return _to_group(error.group)
    refusal = _as_refusal(error)
    metrics.refused(refusal, "request")
    is_passing = refusal.why in (RoomRefusal.STORE_DOWN, RoomRefusal.SERVER_FULL)
    if visitor().is_htmx:
        response = page("reply.html", refusal)
    elif refusal.why is RoomRefusal.NO_ROOM:
        response = home(refusal, code=(request.view_args or {}).get("code", "")[:20])
    else:
        response = page("door/sorry.html", refusal, retries=is_passing and request.method == "GET")
    if refusal.why.kind in (Kind.UNAVAILABLE, Kind.TOO_MANY):
        response.headers["Retry-After"] = "5"
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _to_group(code: str) -> AnyResponse:
    """A page with JavaScript answers a 404 by reloading, and is then sent on."""
    if visitor().is_htmx or request.endpoint == "events.stream":
        return page("reply.html", Refusal(GroupRefusal.TABLE_OVER))
    if request.endpoint == "room.status":
        return framed_page("group/strip.html", code=code)
    return redirect(url_for("groups.screen", code=code), 303)


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, StoreDown):
        log.warning("store_down", extra={"error": str(error)})
        return Refusal(
            RoomRefusal.CANNOT_SAVE if is_out_of_space(error) else RoomRefusal.STORE_DOWN
        )
    if isinstance(error, HTTPException):
        return Refusal(
            {404: RoomRefusal.NO_PAGE, 405: RoomRefusal.WRONG_METHOD}.get(
                error.code or 0, RoomRefusal.GARBLED
            )
        )
    log.error("crash", exc_info=error)
    return Refusal(RoomRefusal.BROKEN)
