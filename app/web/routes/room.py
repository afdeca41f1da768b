"""A room's routes: its screen, its TV, its QR code and every action."""

import time
from contextlib import suppress

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.actions import ACTIONS, authorise
from app.game.rules.move import Move
from app.game.rules.options import Fields
from app.game.rules.refusals import Refusal, Why
from app.game.rules.room import Room
from app.game.rules.table.hosting import sign_of_life
from app.game.store.hashes import Snapshot
from app.game.words.lists import read_list
from app.web import metrics
from app.web.http.forms import posted
from app.web.http.invites import qr_svg
from app.web.http.lookup import find_room
from app.web.http.visitor import Visitor, visitor
from app.web.render.pages import origin, room_screen, status_strip
from app.web.services import services

routes = Blueprint("room", __name__)


@routes.get("/r/<code>", strict_slashes=False)
def screen(code: str) -> Response:
    who = visitor()
    seat = request.args.get("seat", "") if request.args.get("turn", who.turn) == who.turn else ""
    snapshot = find_room(services(), code, who.device)
    own_seats = [player.id for player in snapshot.room.seats_on(who.device)]
    refusal = Refusal(Why.NOT_YOUR_SEAT) if own_seats and seat not in ("", *own_seats) else None
    return room_screen(snapshot, who.viewer(seat), refusal)


@routes.get("/r/<code>/tv")
def tv(code: str) -> Response:
    who = visitor()
    return room_screen(find_room(services(), code, who.device), who.viewer(tv=True))


@routes.get("/r/<code>/status")
def status(code: str) -> Response:
    who, asked = visitor(), request.args
    snapshot = find_room(services(), code, who.device)
    return status_strip(snapshot, who.viewer(asked.get("seat", "")), asked.get("seen", ""))


@routes.get("/r/<code>/qr.svg")
def qr(code: str) -> Response:
    room = find_room(services(), code, visitor().device).room
    return Response(qr_svg(f"{origin().url}/r/{room.code}"), mimetype="image/svg+xml")


@routes.post("/r/<code>/<action>")
def act(code: str, action: str) -> AnyResponse:
    if action not in ACTIONS:
        abort(404)
    app, who, started = services(), visitor(), time.perf_counter()
    try:
        fields = posted()  # before the room is loaded: a slow post must not act on an old clock
    except Refusal as refusal:
        return _refused(find_room(app, code, who.device), refusal, action, {})
    # A word list is authorised before it is read, which takes the room as it really is.
    recalled = None if action == "words" else app.hub.recall(code, who.device)
    snapshot = recalled or find_room(app, code, who.device)
    try:
        app.limits.action(who.device)
        snapshot = app.rooms.act(snapshot, _move(snapshot.room, action, fields, who))
    except Refusal as refusal:
        snapshot = app.rooms.load(snapshot.room.code)
        if answer := sign_of_life(snapshot.room, who.device):
            with suppress(Refusal):  # it has just taken effect
                snapshot = app.rooms.act(snapshot, answer)
        return _refused(snapshot, refusal, action, fields)
    _remember(snapshot.room, action, who)
    if who.is_htmx:
        response: AnyResponse = room_screen(snapshot, who.viewer())
    else:
        response = redirect(f"/r/{snapshot.room.code}", 303)
    metrics.acted(action, time.perf_counter() - started)
    return response


@routes.get("/r/<code>/<action>")
def reloaded(code: str, action: str) -> AnyResponse:
    """Without JavaScript a refusal leaves its action in the address bar."""
    if action not in ACTIONS:
        abort(404)
    room = find_room(services(), code, visitor().device).room
    return redirect(url_for(".screen", code=room.code, open=request.args.get("open")), 303)


def _move(room: Room, action: str, fields: Fields, who: Visitor) -> Move:
    move = Move(action, who.device, fields, dialect=who.locale.dialect)
    if action in ("join", "claim"):
        who.require_cookies()
    if action != "words":
        return move
    authorise(room, move)  # before the work of reading a list
    upload = request.files.get("file")
    source = upload.read() if upload and upload.filename else move.get("text")
    return Move(action, who.device, fields, read_list(source))


def _refused(snapshot: Snapshot, refusal: Refusal, action: str, fields: Fields) -> Response:
    metrics.refused(refusal, action)
    # A refused card, clue or ballot stays on its seat's screen; all else is the shared one's.
    seat = (
        fields.get("seat", [""])[0]
        if action in ("confirm", "redeal", "clue", "pass", "vote")
        else ""
    )
    typed = {action: fields}
    if refusal.why is Why.NAME_TAKEN:  # it fills in the form that claims that seat
        typed["taken"] = {name: [str(value)] for name, value in refusal.details.items()}
    return room_screen(snapshot, visitor().viewer(seat), refusal, typed)


def _remember(room: Room, action: str, who: Visitor) -> None:
    if action in ("join", "claim", "rename"):
        seats, waiting = room.seats_on(who.device), room.petition_of(who.device)
        if known_as := seats[0] if seats else waiting:
            who.sat_down(room.code, known_as.name)
