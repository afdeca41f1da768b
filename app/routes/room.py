"""A room's routes: its screen, its TV, its QR code and every action."""

import time

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.actions import ACTIONS
from app.game.rules.move import Move
from app.game.rules.options import Fields
from app.game.rules.refusals import Refusal, RoomRefusal
from app.game.rules.room import Room
from app.game.rules.seats.answers import note_sign_of_life
from app.game.store.room_store import Snapshot
from app.game.views.base import Viewer
from app.game.views.public import last_result_of
from app.game.views.tasks import Watch
from app.live.poll import wait_for_news
from app.routes.moves import move_of
from app.web import metrics
from app.web.forms import posted
from app.web.invites import origin, own_address, qr_svg
from app.web.last_time import remember_names, remember_setup
from app.web.lookup import find_room
from app.web.render.pages import page
from app.web.render.room_pages import room_screen, status_strip
from app.web.render.translation import sentence
from app.web.services import services
from app.web.visitor import Visitor, visitor

routes = Blueprint("room", __name__)


@routes.get("/r/<code>", strict_slashes=False)
def screen(code: str) -> Response:
    who = visitor()
    seat = request.args.get("seat", "") if request.args.get("turn", who.turn) == who.turn else ""
    snapshot = find_room(services(), code, who.device)
    own_seats = [player.id for player in snapshot.room.seats_on(who.device)]
    if own_seats and seat not in ("", *own_seats):
        return room_screen(snapshot, who.viewer(seat), Refusal(RoomRefusal.NOT_YOUR_SEAT))
    return _polled(snapshot, who.viewer(seat))


@routes.get("/r/<code>/tv")
def tv(code: str) -> AnyResponse:
    who = visitor()
    snapshot = find_room(services(), code, who.device)
    if snapshot.room.watch_id and not who.is_htmx and who.hides_code(is_tv=True):
        return redirect(url_for("audience.tv", watch_id=snapshot.room.watch_id), 303)
    return _polled(snapshot, who.viewer(tv=True))


def _polled(snapshot: Snapshot, viewer: Viewer) -> Response:
    may_ask_again = False
    if after := request.args.get("after"):
        snapshot, may_ask_again = wait_for_news(
            services().hub, snapshot, viewer, visitor().device, after
        )
    response = room_screen(snapshot, viewer, with_list="brief" not in request.args)
    if may_ask_again:
        response.headers["Poll-After"] = str(snapshot.room.version)
    return response


@routes.get("/r/<code>/status")
def status(code: str) -> Response:
    who, asked = visitor(), request.args
    snapshot = find_room(services(), code, who.device)
    return status_strip(snapshot, who.viewer(asked.get("seat", "")), asked.get("seen", ""))


@routes.get("/r/<code>/last")
def last_result(code: str) -> AnyResponse:
    room = find_room(services(), code, visitor().device).room
    if result := last_result_of(room):
        exhibit = room.last_round and room.last_round.exhibit
        return page("last_result.html", code=room.code, phase=result, exhibit=exhibit, task=Watch())
    return redirect(url_for(".screen", code=room.code), 303)


@routes.get("/r/<code>/qr.svg")
def qr(code: str) -> Response:
    room = find_room(services(), code, visitor().device).room
    return Response(
        qr_svg(origin().url + url_for(".screen", code=room.code)), mimetype="image/svg+xml"
    )


@routes.post("/r/<code>/<action>")
def act(code: str, action: str) -> AnyResponse:
    if action not in ACTIONS:
        abort(404)
    app, who, started = services(), visitor(), time.perf_counter()
    brings_list = ACTIONS[action].prepares == "list"
    try:
        # Before the room is loaded: a slow post must not act on an old clock.
        fields = posted(is_list=brings_list)
    except Refusal as refusal:
        return _refused(find_room(app, code, who.device), refusal, action, {})
    snapshot = find_room(app, code, who.device)
    try:
        app.limits.action(who.device)
        if move := move_of(snapshot.room, action, fields):
            snapshot = app.rooms.act(snapshot, move)
    except Refusal as refusal:
        tried = Move(action, who.device, address=own_address())
        snapshot = app.rooms.change(
            app.rooms.load(snapshot.room.code),
            lambda room, world: note_sign_of_life(room, room, tried, world),
        )
        return _refused(snapshot, refusal, action, fields)
    if "partly" in fields and (left_out := _bad_options(snapshot, action, fields)):
        return _refused(snapshot, next(iter(left_out.values())), action, fields)
    _remember(snapshot.room, action, who)
    keeps_seat = ACTIONS[action].keeps_seat and "done" not in fields
    seat = fields.get("seat", [""])[0] if keeps_seat else ""
    if who.is_htmx:
        response: AnyResponse = room_screen(snapshot, who.viewer(seat), with_list=brings_list)
    else:
        response = redirect(_next_page(snapshot.room.code, fields, move, seat), 303)
    metrics.acted(action, time.perf_counter() - started)
    return response


@routes.get("/r/<code>/<action>")
def reloaded(code: str, action: str) -> AnyResponse:
    """Without JavaScript a refusal leaves its action in the address bar."""
    if action not in ACTIONS:
        abort(404)
    room = find_room(services(), code, visitor().device).room
    return redirect(url_for(".screen", code=room.code, open=request.args.get("open")), 303)


def _next_page(code: str, fields: Fields, move: Move | None, seat: str) -> str:
    if "download" in fields:
        return url_for("downloads.of_room", code=code)
    brought = move.own_list if move else None
    closes = "done" in fields and not (brought and (brought.notes or brought.has_doubts))
    part = None if closes else fields.get("open", [None])[0]  # that shows what was done
    return url_for(".screen", code=code, seat=seat or None, open=part, _anchor=part)


def _refused(snapshot: Snapshot, refusal: Refusal, action: str, fields: Fields) -> Response:
    metrics.refused(refusal, action)
    seat = fields.get("seat", [""])[0] if ACTIONS[action].stays_on_seat else ""
    typed = {action: fields}
    if "seat" in refusal.details:  # the name is taken: this fills in the form that claims its seat
        typed["taken"] = {name: [str(value)] for name, value in refusal.details.items()}
    is_list = ACTIONS[action].prepares == "list"
    by_field = {"text": refusal} if is_list else _bad_options(snapshot, action, fields)
    typed["why"] = {field: [sentence(why)] for field, why in by_field.items()}
    return room_screen(snapshot, visitor().viewer(seat), refusal, typed)


def _bad_options(snapshot: Snapshot, action: str, fields: Fields) -> dict[str, Refusal]:
    if action != "settings" or not fields:
        return {}
    return snapshot.room.setup.changed_by(fields, services().rooms.packs)[1]


def _remember(room: Room, action: str, who: Visitor) -> None:
    if ACTIONS[action].remembers == "seat":
        seats, waiting = room.seats_on(who.device), room.petition_of(who.device)
        if known_as := seats[0] if seats else waiting:
            who.remember_seat(room.code, known_as.name)
    elif ACTIONS[action].remembers == "setup":
        remember_setup(room)
        remember_names(room)
