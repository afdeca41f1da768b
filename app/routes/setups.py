"""Saved set-ups: this device's, a new one, and the page and QR code that a link leads to."""

import secrets

from flask import Blueprint, Response, redirect, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.move import Move
from app.game.rules.refusals import Refusal
from app.web import metrics
from app.web.forms import posted
from app.web.invites import origin, qr_svg
from app.web.last_time import setup_for_new_room
from app.web.my_setups import save_as_mine
from app.web.render.door_pages import setup_page
from app.web.render.setup_pages import my_setups_page
from app.web.services import services
from app.web.visitor import visitor
from app.web.way_back import room_entered_since

routes = Blueprint("setups", __name__)


@routes.get("/setups")
def mine() -> Response:
    return my_setups_page()


@routes.post("/setups")
def create() -> AnyResponse:
    who = visitor()
    try:
        form = Move("create", who.device, posted())
        who.accept_entry_form()
        once = form.get("once") or secrets.token_urlsafe()
        setup_id = save_as_mine(setup_for_new_room(""), form.get("title"), once)
    except Refusal as refusal:
        metrics.refused(refusal, "setup-create")
        return my_setups_page(refusal)
    return redirect(url_for("editor.screen", setup_id=setup_id), 303)


@routes.get("/s/<setup_id>", strict_slashes=False)
def cover(setup_id: str) -> AnyResponse:
    return room_entered_since() or setup_page(setup_id)


@routes.get("/s/<setup_id>/qr.svg")
def qr(setup_id: str) -> Response:
    services().setups.cover(setup_id)
    return Response(
        qr_svg(origin().url + url_for(".cover", setup_id=setup_id)), mimetype="image/svg+xml"
    )
