"""The way in: home, how to play, creating a room and joining by code."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, request
from werkzeug import Response as AnyResponse

from app.game.rules.codes import read_code
from app.game.rules.move import Move, World
from app.game.rules.refusals import Refusal, Why, require
from app.game.rules.room import Room
from app.game.rules.table.games import open_one_phone, open_room
from app.game.store.backends import StoreDown
from app.game.store.hashes import Snapshot
from app.web import metrics
from app.web.http.forms import posted
from app.web.http.lookup import find_room
from app.web.http.visitor import visitor
from app.web.render.pages import page
from app.web.services import services

routes = Blueprint("door", __name__)


@routes.get("/")
def front() -> AnyResponse:
    return _room_entered_since() or home()


def home(refusal: Refusal | None = None, name: str | None = None, code: str = "") -> Response:
    name = visitor().last_name if name is None else name
    return _form("door/home.html", "/", refusal, name=name, code=code)


def _form(template: str, path: str, refusal: Refusal | None, **values: object) -> Response:
    """A refused post gives itself an address, for the way back from the room that follows it."""
    who = visitor()
    who.give_token()
    address = f"{path}?{urlencode({'had': who.last_room})}" if request.method == "POST" else ""
    once = secrets.token_urlsafe(6)
    return page(template, refusal, address=address, once=once, own_room=_own_room(), **values)


def _room_entered_since() -> AnyResponse | None:
    if request.args.get("had", visitor().last_room) != visitor().last_room and (
        code := _own_room()
    ):
        return redirect(f"/r/{code}", 303)
    return None


def _own_room() -> str:
    """The last one in which this device has a seat, or left one that it can have again."""
    who = visitor()
    room = _room_or_none(who.last_room)
    return room.code if room and (room.seats_on(who.device) or room.left_from(who.device)) else ""


def _room_or_none(code: str | None) -> Room | None:
    who = visitor()
    try:
        return find_room(services(), code, who.device).room if code else None
    except StoreDown:
        return None
    except Refusal as refusal:
        if refusal.why is Why.NO_ROOM and code == who.last_room:
            who.to_remember["room"] = ""  # or every visit would count as a wrong code
        return None


@routes.get("/rules")
def rules() -> Response:
    invited_to, own_room = read_code(request.args.get("room", "")), _own_room()
    room = _room_or_none(invited_to or own_room)
    settings = room.settings if room else None
    return page("rules.html", own_room=own_room, invited_to=invited_to, settings=settings)


@routes.route("/join", methods=["GET", "POST"])
def join() -> AnyResponse:
    """With a name, the browser is told to post the same form to the room."""
    typed, name = request.args.get("code", ""), None
    try:
        if request.method == "POST":
            typed, name = _posted("code"), _posted("name")
        require(typed.strip(), Why.NO_CODE)
        code = find_room(services(), typed, visitor().device).room.code
    except Refusal as refusal:
        metrics.refused(refusal, "find")
        return home(refusal, name, typed)
    return (
        redirect(f"/r/{code}/join", 307) if name and name.strip() else redirect(f"/r/{code}", 303)
    )


@routes.post("/rooms")
def create() -> AnyResponse:
    name = ""
    try:
        name = _posted("name")
        if _posted("code").strip():  # Go on a keyboard presses the form's first button
            return join()
        return _enter(_open(partial(open_room, name=name), name).room)
    except Refusal as refusal:
        metrics.refused(refusal, "create")
        return home(refusal, name=name)


@routes.get("/one-phone")
def one_phone() -> AnyResponse:
    return _room_entered_since() or _form("door/one_phone.html", "/one-phone", None, names="")


@routes.post("/one-phone")
def create_one_phone() -> AnyResponse:
    typed = ""
    try:
        typed = _posted("names")
        names = [name for name in re.split(r"[\r\n,;]", typed) if name.strip()]
        created = _open(partial(open_one_phone, names=names), typed)
        if "options" not in request.form:
            with suppress(Refusal):  # the other half of a double tap has started it
                services().rooms.act(created, Move("start", visitor().device))
        return _enter(created.room)
    except Refusal as refusal:
        metrics.refused(refusal, "create")
        return _form("door/one_phone.html", "/one-phone", refusal, names=typed)


def _posted(field: str) -> str:
    return posted().get(field, [""])[0]


def _open(rule: Callable[..., Room], typed: str) -> Snapshot:
    app, who = services(), visitor()
    who.require_cookies()

    def opening(code: str, world: World) -> Room:
        room = rule(code, device=who.device, language=who.locale.for_new_rooms, world=world)
        app.limits.new_room()  # last, so that a slip in a name does not count
        return room

    # Both halves of a double tap carry their page's `once`, and make one room between them.
    once = _posted("once")
    return app.rooms.create(opening, once and f"{who.device} {once} {typed}")


def _enter(room: Room) -> AnyResponse:
    metrics.room_created()
    visitor().sat_down(room.code, room.players[0].name)
    return redirect(f"/r/{room.code}", 303)
