"""Answers a request for a room with the whole page or, for htmx, with just the screen."""

from flask import Response, request, url_for

from app.game.rules.refusals import Refusal
from app.game.rules.room import Room
from app.game.store.room_store import Snapshot
from app.game.views.base import Viewer
from app.game.views.lesson import lesson_finished
from app.game.views.personal import Me, Outsider, Personal, personal_of
from app.game.views.shared import SharedViews
from app.game.views.tasks import Guess
from app.web.invites import is_tunnelled
from app.web.render.form_context import FormContext, Typed
from app.web.render.pages import framed_page, page
from app.web.render.refreshing import fingerprint, refreshing_of
from app.web.render.screen import screen, screen_values
from app.web.services import services
from app.web.visitor import visitor


def room_screen(
    snapshot: Snapshot,
    viewer: Viewer,
    refusal: Refusal | None = None,
    typed: Typed | None = None,
    *,
    with_list: bool = False,
) -> Response:
    shared, who = SharedViews(snapshot.room), visitor()
    personal = personal_of(shared, viewer, services().rooms.packs)
    if isinstance(personal, Outsider):
        who.set_device_cookie()  # its screen has the join form
        # A live page would draw over a refused name, and over the offer to claim its seat.
        if not who.is_htmx and (not personal.is_waiting or "join" in (typed or {})):
            return _invite(snapshot.room, personal, refusal, typed or {})
    if not who.is_htmx:
        if lesson := lesson_finished(snapshot.room, viewer):
            who.remember_lesson(lesson)
        return _whole_page(shared, personal, snapshot.now, refusal, typed or {})
    form = FormContext(typed=typed, with_list=with_list)
    if request.method == "GET" and not refusal:
        return Response(screen(shared, personal, snapshot.now, form))
    return page("reply.html", refusal, **screen_values(shared, personal, snapshot.now, form))


def _whole_page(
    shared: SharedViews, personal: Personal, now: int, refusal: Refusal | None, typed: Typed
) -> Response:
    me, is_tv = personal if isinstance(personal, Me) else None, personal is None
    if me and me.menu and me.menu.is_shared:
        visitor().expire_seat_page()
    opened = request.args.get("open", "")[:20]
    stays_still = "still" in request.args or any("name" in fields for fields in typed.values())
    refreshing = refreshing_of(shared.public.phase, personal, now, opened, stays_still)
    form = FormContext(
        typed=typed or None, opened=opened, reloads=not refreshing.is_still, with_list=True
    )
    code, hide_code = shared.public.code, visitor().hides_code(is_tv=is_tv)
    url, seat = url_for("room.tv" if is_tv else "room.screen", code=code), me.seat if me else ""
    events = url_for("events.stream", code=code, tv=1 if is_tv else None, seat=seat or None)
    return page(
        "room.html",
        refusal,
        **screen_values(shared, personal, now, form),
        url=url,
        plain=f"{url}?hide=1" if hide_code and is_tv else url,
        events=None if is_tunnelled() else events,
        turn="" if refusal or "turn" in request.args else visitor().turn,
        is_tv=is_tv,
        hide_code=hide_code,
        refreshing=refreshing,
        seen=fingerprint(shared.public, personal),
    )


def status_strip(snapshot: Snapshot, viewer: Viewer, seen: str) -> Response:
    shared = SharedViews(snapshot.room)
    personal = personal_of(shared, viewer, services().rooms.packs)
    return framed_page(
        "status.html",
        public=shared.public,
        roster=shared.roster,
        now=snapshot.now,
        seat=personal.seat if isinstance(personal, Me) else "",
        is_guessing=isinstance(personal, Me) and isinstance(personal.task, Guess),
        has_changed=fingerprint(shared.public, personal) != seen,
    )


def _invite(room: Room, outsider: Outsider, refusal: Refusal | None, typed: Typed) -> Response:
    """This page names no player, since chat apps fetch it for their previews."""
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
