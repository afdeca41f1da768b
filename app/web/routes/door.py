"""The way in: home, how to play, creating a room and joining by code."""

import re
from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response, redirect, request
from werkzeug import Response as AnyResponse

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
def home(refusal: Refusal | None = None, name: str | None = None, code: str = "") -> Response:
    who = visitor()
    who.give_token()
    name = who.last_name if name is None else name
    return page("door/home.html", refusal, name=name, code=code, own_room=_own_room())


def _own_room() -> str:
    who = visitor()
    if not who.last_room:
        return ""
    try:
        room = find_room(services(), who.last_room, who.device).room
    except StoreDown:
        return ""
    except Refusal as refusal:
        if refusal.why is Why.NO_ROOM:
            who.to_remember["room"] = ""  # or every visit would count as a wrong code
        return ""
    return room.code if room.seats_on(who.device) else ""


@routes.get("/rules")
def rules() -> Response:
    return page("rules.html", own_room=_own_room())


@routes.get("/join")
def join() -> AnyResponse:
    typed = request.args.get("code", "")
    try:
        require(typed.strip(), Why.NO_CODE)
        return redirect(f"/r/{find_room(services(), typed, visitor().device).room.code}", 303)
    except Refusal as refusal:
        metrics.refused(refusal, "find")
        return home(refusal, code=typed)


@routes.post("/rooms")
def create() -> AnyResponse:
    name = ""
    try:
        name = posted().get("name", [""])[0]
        return _enter(_open(partial(open_room, name=name)).room)
    except Refusal as refusal:
        metrics.refused(refusal, "create")
        return home(refusal, name=name)


@routes.get("/one-phone")
def one_phone(refusal: Refusal | None = None, names: str = "") -> Response:
    visitor().give_token()
    return page("door/one_phone.html", refusal, names=names)


@routes.post("/one-phone")
def create_one_phone() -> AnyResponse:
    typed = ""
    try:
        typed = posted().get("names", [""])[0]
        names = [name for name in re.split(r"[\r\n,;]", typed) if name.strip()]
        created = _open(partial(open_one_phone, names=names))
        if "options" not in request.form:
            services().rooms.act(created, Move("start", visitor().device))
        return _enter(created.room)
    except Refusal as refusal:
        metrics.refused(refusal, "create")
        return one_phone(refusal, typed)


def _open(rule: Callable[..., Room]) -> Snapshot:
    app, who = services(), visitor()
    who.require_cookies()

    def opening(code: str, world: World) -> Room:
        room = rule(code, device=who.device, language=who.locale.for_new_rooms, world=world)
        app.limits.new_room()  # last, so that a slip in a name does not count
        return room

    return app.rooms.create(opening)


def _enter(room: Room) -> AnyResponse:
    metrics.room_created()
    visitor().sat_down(room.code, room.players[0].name)
    return redirect(f"/r/{room.code}", 303)
