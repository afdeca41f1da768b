"""Answers a request with a page, or for HTMX with just the part that changes."""

from flask import Response, request
from markupsafe import Markup

from app.game.rules.refusals import Refusal
from app.game.rules.room import Room
from app.game.store.room_store import Snapshot
from app.game.views.base import Viewer
from app.game.views.personal import Me, Outsider, Personal, personal_of
from app.game.views.public import Public, public_of
from app.game.views.tasks import Guess, is_their_turn
from app.languages import language_of
from app.web.invites import origin
from app.web.render.refreshing import fingerprint, refreshing_of
from app.web.render.renderer import Renderer
from app.web.render.screen import FormContext, Typed
from app.web.services import services
from app.web.visitor import visitor

NO_ALERT = '<div id="alerts" hx-swap-oob="innerHTML"></div>'


def renderer() -> Renderer:
    return Renderer(services().templates, visitor().locale.language, origin())


def page(name: str, refusal: Refusal | None = None, /, **values: object) -> Response:
    locale, templates = visitor().locale, services().templates
    alert = templates.sentence(refusal, locale.language) if refusal else ""
    html = templates.render(
        name,
        locale.language,
        locale=locale,
        alert=alert,
        origin=origin(),
        preview=_preview,
        **values,
    )
    response = Response(html, refusal.why.kind.value if refusal else 200)
    if name.startswith("door/") and request.method == "POST":
        # Kept for the history: without JavaScript, going back to it would ask to post it again.
        response.headers["Cache-Control"] = "private, no-cache"
    return response


def _preview(dialect: str) -> object:
    """A chat app asks in its server's language, and shows the answer to the whole chat."""
    return services().templates.macros(language_of(dialect).code)("door/preview.html")


def room_screen(
    snapshot: Snapshot,
    viewer: Viewer,
    refusal: Refusal | None = None,
    typed: Typed | None = None,
    *,
    with_list: bool = False,
) -> Response:
    room, who = snapshot.room, visitor()
    public = public_of(room)
    personal = personal_of(public, viewer, services().rooms.packs)
    if isinstance(personal, Outsider):
        who.set_device_cookie()  # its screen has the join form
        # A live page would draw over a refused name, and over the offer to claim its seat.
        if not who.is_htmx and (not personal.is_waiting or "join" in (typed or {})):
            return _invite(room, personal, refusal, typed or {})
    if not who.is_htmx:
        return _room_page(public, personal, snapshot.now, refusal, typed or {})
    context = FormContext(typed or None, with_list=with_list and _has_long_list(personal))
    html = renderer().screen(public, personal, snapshot.now, context)
    if refusal:
        return page("reply.html", refusal, room=Markup(html))
    return Response(html + NO_ALERT if request.method == "POST" else html)


def _has_long_list(personal: Personal) -> bool:
    options = personal.options if isinstance(personal, Me) else None
    return options is not None and options.list_panel.own.is_long


def _room_page(
    public: Public, personal: Personal, now: int, refusal: Refusal | None, typed: Typed
) -> Response:
    me, opened = personal if isinstance(personal, Me) else None, request.args.get("open", "")[:20]
    if me and me.menu and me.menu.is_shared:
        visitor().expire_seat_page()
    has_typing = any("name" in fields for fields in typed.values())
    refreshing = refreshing_of(
        public.stage, personal, now, opened, has_typing or "still" in request.args
    )
    context = FormContext(typed or None, opened, not refreshing.is_still, _has_long_list(personal))
    html = renderer().screen(public, personal, now, context)
    return page(
        "room.html",
        refusal,
        room=Markup(html),
        url=f"/r/{public.room.code}" + ("/tv" if personal is None else ""),
        seat=me.seat if me else "",
        turn="" if refusal or "turn" in request.args else visitor().turn,
        is_tv=personal is None,
        hide_code=visitor().hides_code(is_tv=personal is None),
        refreshing=refreshing,
        is_their_turn=me is not None and is_their_turn(public.stage, me.task),
        seen=fingerprint(public.stage, personal),
    )


def status_strip(snapshot: Snapshot, viewer: Viewer, seen: str) -> Response:
    public = public_of(snapshot.room)
    personal = personal_of(public, viewer, services().rooms.packs)
    response = page(
        "status.html",
        stage=public.stage,
        roster=public.roster,
        now=snapshot.now,
        seat=personal.seat if isinstance(personal, Me) else "",
        is_guessing=isinstance(personal, Me) and isinstance(personal.task, Guess),
        has_changed=fingerprint(public.stage, personal) != seen,
    )
    policy = services().assets.policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
    response.headers["Content-Security-Policy"] = policy
    return response


def _invite(room: Room, outsider: Outsider, refusal: Refusal | None, typed: Typed) -> Response:
    """No names here: chat apps fetch this page for their previews."""
    names = typed.get("join", {}).get("name") or [outsider.last_name or visitor().last_name]
    return page(
        "door/invite.html",
        refusal,
        code=room.code,
        invites_in=room.settings.language,
        locked=room.locked and not outsider.may_come_back,
        outsider=outsider,
        name=names[0],
        typed=typed,
    )
