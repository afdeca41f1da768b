"""Answers a request with a page, or for HTMX with just the part that changes."""

from flask import Response, request
from markupsafe import Markup

from app.game.rules.refusals import Refusal
from app.game.store.hashes import Snapshot
from app.game.views.base import Viewer
from app.game.views.personal import Me, Outsider, personal_of
from app.game.views.public import public_of
from app.game.views.stage import Stage
from app.game.views.tasks import Guess, Point, ReadCard, SeeResult, Vote
from app.web.http.invites import Origin, origin_of
from app.web.http.visitor import visitor
from app.web.render.renderer import Renderer, Typed
from app.web.services import services

NO_ALERT = '<div id="alerts" hx-swap-oob="innerHTML"></div>'


def origin() -> Origin:
    return origin_of(services().config.public_url, request.scheme, request.host)


def renderer() -> Renderer:
    return Renderer(services().templates, visitor().locale.language, origin())


def page(name: str, refusal: Refusal | None = None, /, **values: object) -> Response:
    locale, templates = visitor().locale, services().templates
    alert = templates.sentence(refusal, locale.language) if refusal else ""
    html = templates.render(
        name, locale.language, locale=locale, alert=alert, origin=origin(), **values
    )
    response = Response(html, refusal.why.kind.value if refusal else 200)
    if name.startswith("door/") and request.method == "POST":
        # Kept for the history: without JavaScript, going back to it would ask to post it again.
        response.headers["Cache-Control"] = "private, no-cache"
    return response


def room_screen(
    snapshot: Snapshot,
    viewer: Viewer,
    refusal: Refusal | None = None,
    typed: Typed | None = None,
) -> Response:
    room, is_htmx = snapshot.room, visitor().is_htmx
    public = public_of(room)
    personal = personal_of(public, viewer, services().rooms.packs)
    if isinstance(personal, Outsider):
        visitor().give_token()  # its screen has the join form
        if not (personal.waiting or is_htmx):
            return _invite(room.code, room.locked, personal, refusal, typed or {})
    html = renderer().screen(public, personal, snapshot.now, typed)
    if is_htmx and not refusal:
        return Response(html + NO_ALERT if request.method == "POST" else html)
    if is_htmx:
        return page("reply.html", refusal, room=Markup(html))
    me = personal if isinstance(personal, Me) else None
    if me and me.menu.is_shared:
        visitor().end_turn()
    return page(
        "room.html",
        refusal,
        room=Markup(html),
        url=f"/r/{room.code}" + ("/tv" if personal is None else ""),
        seat=me.seat if me else "",
        turn="" if refusal or "turn" in request.args else visitor().turn,
        is_tv=personal is None,
        hide_code="hide" in request.args,
        refreshes=not (
            (me and _is_filling_in(me, public.stage)) or refusal or "still" in request.args
        ),
    )


def _is_filling_in(me: Me, stage: Stage) -> bool:
    """Whether reloading the page would get in the player's way."""
    task = me.task
    accepts = isinstance(task, SeeResult) and task.may_accept[1:]
    hosts = me.controls and stage.phase in ("lobby", "result")
    return bool(hosts or me.seat or accepts or isinstance(task, ReadCard | Vote | Point | Guess))


def _invite(
    code: str, locked: bool, outsider: Outsider, refusal: Refusal | None, typed: Typed
) -> Response:
    """No names here: chat apps fetch this page for their previews."""
    names = typed.get("join", {}).get("name") or [visitor().last_name]
    return page(
        "door/invite.html",
        refusal,
        code=code,
        locked=locked,
        farewell=outsider.farewell,
        name=names[0],
        typed=typed,
    )
