"""A saved set-up's editor: its page, its secret link and its forms."""

import time

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.move import Move
from app.game.rules.refusals import Refusal, RoomRefusal
from app.game.rules.saved_setup import SavedSetup
from app.game.views.options import list_panel
from app.routes.edits import EDITS, is_stale
from app.web import metrics
from app.web.forms import posted
from app.web.my_setups import is_owner, require_owner, take_key
from app.web.render.door_pages import setup_page
from app.web.render.setup_pages import editor_screen
from app.web.render.translation import sentence
from app.web.services import services
from app.web.visitor import visitor

routes = Blueprint("editor", __name__)


@routes.get("/s/<setup_id>/edit")
def screen(setup_id: str) -> AnyResponse:
    saved = services().setups.open(setup_id)
    if key := request.args.get("key"):
        take_key(saved, key)
    if not is_owner(saved):
        return setup_page(setup_id, Refusal(RoomRefusal.NOT_OWNER))
    if "key" in request.args:  # it must not stay in the address bar, or be a page's referrer
        return redirect(url_for(".screen", setup_id=setup_id), 303)
    return editor_screen(saved)


@routes.post("/s/<setup_id>/<action>")
def act(setup_id: str, action: str) -> AnyResponse:
    if action not in EDITS:
        abort(404)
    app, who, started = services(), visitor(), time.perf_counter()
    form = Move(action, who.device, posted(is_list=action == "words"))
    if action == "delete" and not app.setups.peek(setup_id):  # a second tap
        return redirect(url_for("setups.mine"), 303)
    saved = app.setups.open(setup_id)
    if action != "copy":
        require_owner(saved)
    try:
        app.limits.action(who.device)
        edited = EDITS[action](saved, form)
    except Refusal as refusal:
        return _refused(app.setups.open(setup_id), refusal, form)
    metrics.acted(f"setup-{action}", time.perf_counter() - started)
    if edited is None:
        return redirect(url_for("setups.mine"), 303)
    if left_out := _bad_options(edited, form):
        return _with_reasons(edited, next(iter(left_out.values())), form)
    if who.is_htmx and action != "copy":
        return editor_screen(edited)
    return redirect(_next_page(saved, edited, form), 303)


@routes.get("/s/<setup_id>/<action>")
def reloaded(setup_id: str, action: str) -> AnyResponse:
    """Without JavaScript a refusal leaves its action in the address bar."""
    if action not in EDITS:
        abort(404)
    return redirect(url_for(".screen", setup_id=setup_id), 303)


def _next_page(before: SavedSetup, after: SavedSetup, form: Move) -> str:
    if form.get("download"):
        return url_for("downloads.of_setup", setup_id=after.id)
    has_new_notes = after != before and list_panel(after.setup).has_notes
    part = form.get("open") if has_new_notes or not form.get("done") else ""
    return url_for(".screen", setup_id=after.id, open=part or None)


def _refused(saved: SavedSetup, refusal: Refusal, form: Move) -> Response:
    """The reply's forms carry the latest version, so another owner's change must be named first."""
    if is_stale(saved, form):
        refusal = Refusal(RoomRefusal.SETUP_CHANGED)
    metrics.refused(refusal, f"setup-{form.action}")
    if not is_owner(saved):
        return setup_page(saved.id, refusal)
    if form.action == "settings" and refusal.why is RoomRefusal.SETUP_CHANGED:
        return editor_screen(saved, refusal)  # what was sent has the other owner's options undone
    return _with_reasons(saved, refusal, form)


def _with_reasons(saved: SavedSetup, refusal: Refusal, form: Move) -> Response:
    by_field = {"text": refusal} if form.action == "words" else _bad_options(saved, form)
    reasons = {field: [sentence(why)] for field, why in by_field.items()}
    return editor_screen(saved, refusal, {form.action: form.fields, "why": reasons})


def _bad_options(saved: SavedSetup, form: Move) -> dict[str, Refusal]:
    if form.action != "settings":
        return {}
    return saved.setup.changed_by(form.fields, services().rooms.packs)[1]
