"""The way in: home, how to play, creating a room and joining by code."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from flask import Blueprint, Response, redirect, request, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.audience import read_watch_id
from app.game.rules.codes import read_code
from app.game.rules.move import Move
from app.game.rules.refusals import InGroup, Refusal, RoomRefusal, require
from app.game.rules.room import Room
from app.game.rules.seats.games import open_one_phone, open_room
from app.game.store.backends import StoreDown
from app.game.store.room_store import Snapshot
from app.web import metrics
from app.web.forms import posted
from app.web.invites import own_address
from app.web.last_time import (
    LAST,
    last_names,
    last_one_phone_setup,
    played_words,
    remember_names,
    setup_for_new_room,
    used_ballots,
)
from app.web.lookup import find_room
from app.web.render.door_pages import home, one_phone_page, setup_page
from app.web.render.pages import page
from app.web.render.privacy import privacy_page
from app.web.services import services
from app.web.visitor import visitor
from app.web.way_back import own_room, room_entered_since

routes = Blueprint("door", __name__)


@routes.get("/")
def front() -> AnyResponse:
    return room_entered_since() or home()


@routes.get("/rules")
def rules() -> Response:
    if watch_id := request.args.get("watch"):
        watched = services().audiences.find(watch_id).room.as_played
        return page("rules.html", watch_id=watch_id, invited_to="", settings=watched)
    invited_to = read_code(request.args.get("room", ""))
    room = own = own_room()
    if invited_to and not (own and own.code == invited_to):
        room = None
        with suppress(Refusal, StoreDown):
            room = find_room(services(), invited_to, visitor().device).room
    code, settings = own and own.code, room and room.as_played
    return page("rules.html", watch_id="", own_room=code, invited_to=invited_to, settings=settings)


@routes.get("/privacy")
def privacy() -> Response:
    return privacy_page()


@routes.route("/join", methods=["GET", "POST"])
def join() -> AnyResponse:
    """With a name, the browser is told to post the same form to the room."""
    typed, name = request.args.get("code", ""), None
    try:
        if request.method == "POST":
            typed, name = _posted("code"), _posted("name")
            visitor().read_region_answer()
        require(typed.strip(), RoomRefusal.NO_CODE)
        if watch_id := read_watch_id(typed):
            return redirect(url_for("audience.screen", watch_id=watch_id), 303)
        blueprint, code = "room", find_room(services(), typed, visitor().device).room.code
    except InGroup as elsewhere:
        blueprint, code = "groups", elsewhere.group
    except Refusal as refusal:
        metrics.refused(refusal, "find")
        return home(refusal, name, typed)
    if name and name.strip():
        return redirect(url_for(f"{blueprint}.act", code=code, action="join"), 307)
    return redirect(url_for(f"{blueprint}.screen", code=code), 303)


@routes.post("/rooms")
def create() -> AnyResponse:
    name = setup_id = ""
    try:
        name, setup_id = _posted("name"), _posted("setup")
        if _posted("code").strip() and "create" not in request.args:
            return join()
        return _enter(_open(partial(open_room, name=name), name, setup_id).room)
    except Refusal as refusal:
        metrics.refused(refusal, "create")
        if _is_linked(setup_id, refusal):
            return setup_page(setup_id, refusal, name)
        return home(refusal, name=name)


def _is_linked(setup_id: str, refusal: Refusal) -> bool:
    """Whether the post came from a saved set-up that is still there."""
    gone = (RoomRefusal.NO_SETUP, RoomRefusal.SETUP_UNREADABLE)
    return setup_id not in ("", LAST) and refusal.why not in gone


@routes.get("/one-phone")
def one_phone() -> AnyResponse:
    return room_entered_since() or one_phone_page(
        request.args.get("setup", ""), _names_in(last_names())
    )


@routes.post("/one-phone")
def create_one_phone() -> AnyResponse:
    typed = setup_id = ""
    try:
        typed, setup_id = "\n".join(posted().get("names", ())), _posted("setup")
        names = _names_in(typed)
        if "add" in request.form or "drop" in request.form:  # a page without JavaScript
            visitor().read_region_answer()
            kept = [name for place, name in enumerate(names) if str(place) != _posted("drop")]
            return one_phone_page(setup_id, kept)
        last = last_one_phone_setup()
        chosen = setup_id or (last.id if last and "options" in request.form else "")
        by_pointing = not (last and chosen == last.id and used_ballots())
        rule = partial(open_one_phone, names=names, by_pointing=by_pointing)
        created = _open(rule, typed, chosen)
        remember_names(created.room)
        if "options" in request.form:
            return _enter(created.room)
        with suppress(Refusal):  # the other half of a double tap has started it
            services().rooms.act(created, Move("start", visitor().device))
        return _enter(created.room)
    except Refusal as refusal:
        metrics.refused(refusal, "create")
        linked = setup_id if _is_linked(setup_id, refusal) else ""
        return one_phone_page(linked, _names_in(typed), refusal)


def _names_in(typed: str) -> list[str]:
    return [name.strip() for name in re.split(r"[\r\n,;]", typed) if name.strip()]


def _posted(field: str) -> str:
    return posted().get(field, [""])[0]


def _open(rule: Callable[..., Room], typed: str, setup_id: str) -> Snapshot:
    app, who = services(), visitor()
    who.accept_entry_form()
    setup, played = setup_for_new_room(setup_id), played_words()

    def opening(code: str) -> Room:
        room = rule(code, device=who.device, setup=setup)
        room = room.but(used_before=played, address=own_address())
        app.limits.new_room()  # last, so that a slip in a name does not count
        return room

    # Both halves of a double tap carry their page's `once`, and make one room between them.
    once = _posted("once")
    return app.rooms.create(opening, once and f"{who.device} {once} {setup_id} {typed}")


def _enter(room: Room) -> AnyResponse:
    metrics.room_created()
    visitor().remember_seat(room.code, room.players[0].name)
    return redirect(url_for("room.screen", code=room.code), 303)
