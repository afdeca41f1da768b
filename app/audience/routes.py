"""The routes behind an audience's link, and the host's count of its viewers."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from flask import Blueprint, Response, redirect, request, url_for
from flask_sse import Message
from msgspec.structs import replace
from werkzeug import Response as AnyResponse

from app.audience.pages import is_overlay, pick_reply, tv_page, viewer_page
from app.audience.screens import TvRenderer, ViewerRenderer
from app.audience.views import own_of
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Room
from app.game.store.backends import StoreDown
from app.game.store.room_store import Snapshot
from app.game.views.base import Viewer
from app.live.blueprint import event_response
from app.live.poll import wait_for_news
from app.live.stream import Stream
from app.web import metrics
from app.web.forms import posted
from app.web.invites import origin, qr_svg
from app.web.lookup import find_room
from app.web.render.pages import page
from app.web.services import services
from app.web.visitor import visitor

routes = Blueprint("audience", __name__, template_folder="templates")

_TICKS_A_SIGN_OF_LIFE = 5


@routes.get("/w/<watch_id>", strict_slashes=False)
def screen(watch_id: str) -> Response:
    """A viewer's poll never waits, so a thousand of them hold nothing open."""
    audiences, after = services().audiences, request.args.get("after", 0, type=int)
    snapshot = audiences.find_lately(watch_id) if after else None
    if snapshot is None or snapshot.room.version < after:
        snapshot = audiences.find(watch_id)
    if not (visitor().is_new and visitor().is_htmx):  # each poll without cookies is a new device
        _attend(snapshot.room)
    if visitor().is_htmx and snapshot.room.version == after:
        return viewer_page(snapshot, own=None)
    return _with_own_picks(snapshot)


@routes.post("/w/<watch_id>/pick")
def pick(watch_id: str) -> AnyResponse:
    app, who, fields = services(), visitor(), posted()
    snapshot = app.audiences.find(watch_id)
    target, deal = (fields.get(name, [""])[0] for name in ("target", "deal"))
    try:
        who.accept_entry_form()
        app.limits.action(who.device)
        _attend(snapshot.room)
        snapshot, picks = app.audiences.pick(snapshot, who.device, target, deal)
    except Refusal as refusal:
        metrics.refused(refusal, "pick")
        return _with_own_picks(app.audiences.find(watch_id), refusal)
    if who.is_htmx:
        return pick_reply(snapshot.room, own_of(snapshot.room, picks))
    return reloaded(watch_id)


@routes.get("/w/<watch_id>/pick")
def reloaded(watch_id: str) -> AnyResponse:
    """Without JavaScript a refusal leaves its action in the address bar."""
    return redirect(url_for(".screen", watch_id=watch_id), 303)


@routes.get("/w/<watch_id>/events")
def events(watch_id: str) -> Response:
    app, who = services(), visitor()
    snapshot = app.audiences.find(watch_id)
    if request.args.get("tv"):
        stream = app.hub.open(snapshot, _viewer(watch_id), who.device)
        return event_response(app.hub, stream, stream.messages(TvRenderer()))
    if not who.is_new:
        _attend(snapshot.room)
    stream = app.hub.open(snapshot, _viewer(watch_id), who.device, in_crowd=True)
    return event_response(app.hub, stream, _viewer_messages(stream))


@routes.get("/w/<watch_id>/tv")
def tv(watch_id: str) -> Response:
    app, may_ask_again = services(), False
    try:
        snapshot = app.audiences.find(watch_id)
    except Refusal as refusal:
        if is_overlay():  # the usual page would cover the whole broadcast
            return page("audience/ended_overlay.html", refusal)
        raise
    if after := request.args.get("after"):
        viewer, device = _viewer(watch_id), visitor().device
        snapshot, may_ask_again = wait_for_news(app.hub, snapshot, viewer, device, after)
    response = tv_page(snapshot)
    if may_ask_again:
        response.headers["Poll-After"] = str(snapshot.room.version)
    return response


@routes.get("/w/<watch_id>/qr.svg")
def qr(watch_id: str) -> Response:
    services().audiences.find(watch_id)
    link = origin().url + url_for(".screen", watch_id=watch_id)
    return Response(qr_svg(link), mimetype="image/svg+xml")


@routes.get("/r/<code>/viewers")
def viewers(code: str) -> Response:
    """The host's page asks for this now and then, as no viewer may wake a player's stream."""
    app, who = services(), visitor()
    room = find_room(app, code, who.device).room
    require(room.is_host(who.device), RoomRefusal.NOT_HOST)
    return page("audience/count.html", viewers=app.audiences.store.count_present(room))


def _viewer(watch_id: str) -> Viewer:
    return replace(visitor().viewer(tv=True), watch_id=watch_id)


def _attend(room: Room) -> None:
    app = services()
    app.audiences.attend(room, visitor().device, lambda: app.limits.new_viewer(room.watch_id))


def _with_own_picks(snapshot: Snapshot, refusal: Refusal | None = None) -> Response:
    picks = services().audiences.store.picks(snapshot.room, visitor().device)
    return viewer_page(snapshot, own_of(snapshot.room, picks), refusal)


def _viewer_messages(stream: Stream) -> Iterator[Message]:
    """An open stream keeps its viewer counted. In an outage it ends, and the page reconnects."""
    ticks = count(1)
    with suppress(StoreDown, Refusal):
        for message in stream.messages(ViewerRenderer(visitor().device)):
            yield message
            is_due = message.type == "tick" and next(ticks) % _TICKS_A_SIGN_OF_LIFE == 0
            if is_due and not visitor().is_new:
                _attend(stream.feed.shared.room)
