"""A group's routes: opening one, its page, its QR code and every action."""

import time
from functools import partial

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.move import Move
from app.game.rules.refusals import Refusal, require
from app.game.rules.seats.choosing import setup_digest, setup_to_keep
from app.game.store.setups import size_of
from app.groups.choosing import FIELDS, chosen, hosted_room, title_of
from app.groups.hardest import save_hardest
from app.groups.pages import group_page, report_page
from app.groups.report_csv import as_csv
from app.groups.rules.actions import ACTIONS, apply, authorise
from app.groups.rules.following import point_to
from app.groups.rules.refusals import GroupRefusal
from app.groups.rules.state import Choice, Group
from app.groups.views.report import report_of
from app.web import metrics
from app.web.forms import posted
from app.web.invites import origin, qr_svg
from app.web.last_time import played_words, setup_for_new_room
from app.web.lookup import find_group
from app.web.render.door_pages import home
from app.web.services import services
from app.web.visitor import visitor
from app.web.way_back import own_room

routes = Blueprint("groups", __name__, template_folder="templates")


@routes.post("/groups")
def create() -> AnyResponse:
    app, who = services(), visitor()
    try:
        form = Move("words", who.device, posted())
        who.accept_entry_form()
        lobby = hosted_room(form.get("room")) if form.get("room") else None
        if lobby:
            setup, title = setup_to_keep(lobby.room).shared, ""
            app.limits.list_brought(size_of(setup))
        else:
            setup, title = setup_for_new_room(form.get("setup")), title_of(form.get("setup"))
        app.limits.new_room()
    except Refusal as refusal:
        metrics.refused(refusal, "create")
        return home(refusal)
    once = setup_digest(lobby.room) if lobby else form.get("once")
    secret = once and f"group {who.device} {once} {form.get('setup')}"
    source = lobby.room if lobby else own_room()
    group = app.groups.create(
        who.device,
        setup,
        played_words(),
        secret,
        title=title,
        source_room=source.code if source else "",
    )
    if lobby:
        app.rooms.change(lobby, partial(point_to, group=group.code))
    who.to_remember["room"] = group.code
    return redirect(url_for(".screen", code=group.code), 303)


@routes.get("/g/<code>", strict_slashes=False)
def screen(code: str) -> AnyResponse:
    return group_page(find_group(services(), code, visitor().device))


@routes.get("/g/<code>/qr.svg")
def qr(code: str) -> Response:
    group = find_group(services(), code, visitor().device)
    return Response(
        qr_svg(origin().url + url_for(".screen", code=group.code)), mimetype="image/svg+xml"
    )


@routes.get("/g/<code>/report")
def report(code: str) -> Response:
    return report_page(_led_group(code))


@routes.get("/g/<code>/report.csv")
def report_csv(code: str) -> Response:
    group = _led_group(code)
    data = as_csv(report_of(*services().groups.with_rooms(group)))
    headers = {"Content-Disposition": f"attachment; filename=report-{group.code}.csv"}
    return Response(data, mimetype="text/csv", headers=headers)


@routes.route("/g/<code>/save-hardest", methods=["GET", "POST"])
def hardest(code: str) -> AnyResponse:
    group = _led_group(code)
    try:
        saved = save_hardest(group) if request.method == "POST" else None
    except Refusal as refusal:
        metrics.refused(refusal, "group-save-hardest")
        return report_page(group, refusal)
    return redirect(url_for(".report", code=group.code, saved=saved), 303)


def _led_group(code: str) -> Group:
    group = find_group(services(), code, visitor().device)
    require(visitor().device in group.leaders, GroupRefusal.NOT_LEADER)
    return group


@routes.route("/g/<code>/<action>", methods=["GET", "POST"])
def act(code: str, action: str) -> AnyResponse:
    if action not in ACTIONS:
        abort(404)
    app, who, started = services(), visitor(), time.perf_counter()
    move = Move(action, who.device, posted())
    group = find_group(app, code, who.device)
    if request.method == "POST":  # a refusal leaves its action in the address bar
        try:
            _admit(group, move)
            group = app.groups.act(group, move, _choice_in(group, move))
        except Refusal as refusal:
            metrics.refused(refusal, f"group-{action}")
            if refusal.why is GroupRefusal.WRONG_KEY:
                app.limits.code_tried(wrong=True)
            return group_page(app.groups.store.load(group.code), refusal, {action: move.fields})
        metrics.acted(f"group-{action}", time.perf_counter() - started)
        _remember(group)
    anchor = f"table-{move.get('table')}" if action == "advance" else None
    part = request.args.get("open")
    return redirect(url_for(".screen", code=group.code, open=part, _anchor=anchor), 303)


def _admit(group: Group, move: Move) -> None:
    app = services()
    app.limits.action(move.device)
    if ACTIONS[move.action].who == "anyone":
        visitor().accept_entry_form()
    if move.action == "split" and apply(group, move, app.rooms.world) != group:
        app.limits.new_room()


def _choice_in(group: Group, move: Move) -> Choice | None:
    if move.action not in ("choose", "split") or not any(map(move.get, FIELDS)):
        return None
    authorise(group, move)
    choice = chosen(group, move)
    services().limits.list_brought(size_of(choice.setup))
    return choice


def _remember(group: Group) -> None:
    who = visitor()
    if member := group.member_on(who.device):
        who.remember_seat(group.code, member.name)
    elif group.knows(who.device):
        who.to_remember["room"] = group.code
