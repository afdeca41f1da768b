"""A group's pages. They keep up by asking whether what they have `seen` has changed."""

from functools import lru_cache
from hashlib import sha256

import msgspec
from flask import Response, redirect, request
from markupsafe import Markup
from werkzeug import Response as AnyResponse

from app.game.rules.group.state import Group
from app.game.rules.refusals import Refusal
from app.game.views.base import View
from app.game.views.group.board import TableCard, board_of
from app.game.views.group.visit import visit_of
from app.web.http.visitor import visitor
from app.web.render.filters import clock
from app.web.render.pages import page
from app.web.render.regions import Draw
from app.web.render.screen import Typed
from app.web.services import services

_LEFT, _CLOCK = Markup("<\0left>"), Markup("<\0clock>")


def group_page(
    group: Group, refusal: Refusal | None = None, typed: Typed | None = None
) -> AnyResponse:
    if visitor().device not in group.leaders:
        return _visit(group, refusal, typed or {})
    if request.args.get("open") == "key":
        return page("group/key.html", refusal, code=group.code, key=group.spare_key)
    if request.args.get("open") == "people":
        return _people(group, refusal, typed or {})
    return _board(group, refusal)


def _fingerprint(view: View) -> str:
    return sha256(msgspec.json.encode(view)).hexdigest()[:8]


def _visit(group: Group, refusal: Refusal | None, typed: Typed) -> AnyResponse:
    who = visitor()
    group, table = services().groups.table_of(group, who.device)
    if table and table.room.seats_on(who.device):
        if refusal:
            return page("group/refused.html", refusal, code=group.code)
        return redirect(f"/r/{table.room.code}", 303)
    visit = visit_of(group, who.device, has_left_table=table is not None)
    seen = _fingerprint(visit)
    if request.args.get("seen") == seen:
        return Response(status=204)
    who.give_token()
    return page(
        "group/visit.html",
        refusal,
        code=group.code,
        invites_in=group.settings.language,
        visit=visit,
        seen=seen,
        name=typed.get("join", {}).get("name", [visit.name or who.last_name])[0],
        taken=refusal.details if refusal and "member" in refusal.details else None,
        asks_for_key="lead" in typed,
    )


def _people(group: Group, refusal: Refusal | None, typed: Typed) -> Response:
    refused = {field: values[0] for field, values in typed.get("rename", {}).items()}
    members = [(member.id, member.name, member.is_shown) for member in group.members]
    return page(
        "group/people.html",
        refusal,
        code=group.code,
        members=sorted(members, key=lambda member: (member[2], member[1].casefold())),
        last=group.serial,
        refused=refused,
    )


def _board(group: Group, refusal: Refusal | None) -> Response:
    group, tables = services().groups.tables(group)
    now, word_key = max((table.now for table in tables), default=0), request.args.get("word", "")
    board = board_of(group, [table.room for table in tables], now, word_key)
    seen, who = _fingerprint(board), visitor()
    if request.args.get("seen") == seen:
        return Response(status=204)
    opened = request.args.get("open", "")[:60]
    draw = services().templates.macros(who.locale.language)("group/table.html").table
    cards = "".join(_card(draw, card, group.code, now, opened) for card in board.tables)
    template = "group/live.html" if who.is_htmx and not refusal else "group/board.html"
    values = {"board": board, "cards": Markup(cards), "seen": seen, "opened": opened}
    return page(template, refusal, code=group.code, **values)


def _card(draw: Draw, card: TableCard, code: str, now: int, opened: str) -> str:
    left = card.timer.remaining(now) if card.timer else 0
    return _drawn(draw, card, code, opened).replace(_LEFT, str(left)).replace(_CLOCK, clock(left))


@lru_cache(maxsize=256)
def _drawn(draw: Draw, card: TableCard, code: str, opened: str) -> str:
    """With blanks for the time left, so that a card is drawn again only when its table changes."""
    return str(draw(card, code, opened, _LEFT, _CLOCK))
