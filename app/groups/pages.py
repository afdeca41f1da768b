"""A group's pages. They keep up by asking whether what they have `seen` has changed."""

from hashlib import sha256

import msgspec
from flask import Response, redirect, request, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.move import Move
from app.game.rules.refusals import Refusal
from app.game.views.base import View
from app.groups.choosing import FIELDS, chosen, sources
from app.groups.rules.dealing import as_at_tables
from app.groups.rules.state import Group
from app.groups.views.board import board_of
from app.groups.views.controls import controls_of
from app.groups.views.people import entries_of
from app.groups.views.report import report_of
from app.groups.views.seat import seat_of
from app.groups.views.visit import visit_of
from app.web.my_setups import my_setups
from app.web.render.form_context import Typed
from app.web.render.pages import page
from app.web.services import services
from app.web.visitor import visitor


def group_page(
    group: Group, refusal: Refusal | None = None, typed: Typed | None = None
) -> AnyResponse:
    if visitor().device not in group.leaders:
        return _visit(group, refusal, typed or {})
    match request.args.get("open"):
        case "key":
            return page("group/key.html", refusal, code=group.code, key=group.spare_key)
        case "people":
            return _people(group, refusal, typed or {})
        case "choose" if not group.has_ended:
            return _chooser(group, {n: request.args[n] for n in FIELDS if n in request.args})
        case "person" if group.member(request.args.get("only", "")):
            return _person(group, refusal)
    return _board(group, refusal)


def report_page(group: Group, refusal: Refusal | None = None) -> Response:
    report = report_of(*services().groups.with_rooms(group))
    saved = next((own for own in my_setups() if own.id == request.args.get("saved")), None)
    return page(
        "group/report.html",
        refusal,
        code=group.code,
        report=report,
        saved=saved,
        has_ended=group.has_ended,
    )


def _fingerprint(view: View) -> str:
    return sha256(msgspec.json.encode(view)).hexdigest()[:8]


def _visit(group: Group, refusal: Refusal | None, typed: Typed) -> AnyResponse:
    who = visitor()
    group, table = services().groups.seating.table_of(group, who.device)
    if table and table.room.seats_on(who.device):
        if refusal:
            return page("group/refused.html", refusal, code=group.code)
        return redirect(url_for("room.screen", code=table.room.code), 303)
    visit = visit_of(group, who.device, has_left_table=table is not None)
    seen = _fingerprint(visit)
    if request.args.get("seen") == seen:
        return Response(status=204)
    who.set_device_cookie()
    return page(
        "group/visit.html",
        refusal,
        code=group.code,
        invites_in=group.settings.language,
        visit=visit,
        seen=seen,
        name=typed.get("join", {}).get("name", [visit.name or who.last_name])[0],
        taken=refusal.details if refusal and "member" in refusal.details else None,
        is_renaming=visit.may_rename and ("join" in typed or request.args.get("open") == "name"),
        asks_for_key="lead" in typed,
    )


def _people(group: Group, refusal: Refusal | None, typed: Typed) -> Response:
    only = request.args.get("only", "")
    return page(
        "group/people.html",
        refusal,
        code=group.code,
        entries=entries_of(group, only),
        last=None if only else group.serial,
        refused={field: values[0] for field, values in typed.get("rename", {}).items()},
    )


def _chooser(group: Group, asked: dict[str, str], refusal: Refusal | None = None) -> Response:
    """The address holds what is `asked` so far, which counts once the page's form is sent."""
    fields = {name: [value] for name, value in asked.items()}
    try:
        choice = chosen(group, Move("choose", visitor().device, fields))
    except Refusal as why:
        return _chooser(group, dict(list(asked.items())[:-1]), why)  # without the last step
    group, rooms = services().groups.with_rooms(group)
    return page(
        "group/chooser.html",
        refusal,
        code=group.code,
        asked=asked,
        title=choice.title,
        settings=choice.setup.settings,
        word_count=choice.setup.own_rows_in_play,
        sources=sources(group),
        offers=controls_of(as_at_tables(group, rooms), rooms),
    )


def _person(group: Group, refusal: Refusal | None) -> Response:
    seat = seat_of(*services().groups.with_rooms(group), request.args["only"])
    return page("group/person.html", refusal, code=group.code, seat=seat)


def _board(group: Group, refusal: Refusal | None) -> Response:
    group, tables = services().groups.seating.tables(group)
    now, word_key = max((table.now for table in tables), default=0), request.args.get("word", "")
    board = board_of(group, [table.room for table in tables], now, word_key)
    seen = _fingerprint(board)
    if request.args.get("seen") == seen:
        return Response(status=204)
    return page(
        "group/live.html" if visitor().is_htmx and not refusal else "group/board.html",
        refusal,
        code=group.code,
        board=board,
        now=now,
        seen=seen,
        opened=request.args.get("open", "")[:60],
    )
