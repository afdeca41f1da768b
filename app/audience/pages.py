"""Answers a request behind an audience's link with the whole page or, for htmx, just the screen."""

from flask import Response, request, url_for

from app.audience.screens import screen, screen_values
from app.audience.views import Own
from app.game.rules.refusals import Refusal
from app.game.rules.room import Room
from app.game.store.room_store import Snapshot
from app.game.views.shared import SharedViews
from app.web.invites import is_tunnelled
from app.web.render.pages import page
from app.web.render.refreshing import Refreshing
from app.web.visitor import visitor

_RELOAD_SECONDS = 5  # without JavaScript


def viewer_page(snapshot: Snapshot, own: Own | None, refusal: Refusal | None = None) -> Response:
    shared = SharedViews(snapshot.room)
    if not visitor().is_htmx:
        visitor().set_device_cookie()
        return _whole_page(shared, snapshot.now, own, refusal)
    html = screen(shared, snapshot.now, own)
    return page("audience/reply.html", refusal, screen=html) if refusal else Response(html)


def pick_reply(room: Room, own: Own) -> Response:
    return page("audience/reply.html", own=own, watch_id=room.watch_id)


def tv_page(snapshot: Snapshot) -> Response:
    shared = SharedViews(snapshot.room)
    if visitor().is_htmx:
        return Response(screen(shared, snapshot.now, None, is_tv=True))
    return _whole_page(shared, snapshot.now, None, None, is_tv=True)


def is_overlay() -> bool:
    return request.args.get("overlay", "0") != "0"


def _whole_page(
    shared: SharedViews, now: int, own: Own | None, refusal: Refusal | None, *, is_tv: bool = False
) -> Response:
    watch_id, is_still = shared.room.watch_id, "still" in request.args or "open" in request.args
    url = url_for(".tv" if is_tv else ".screen", watch_id=watch_id)
    events = url_for(".events", watch_id=watch_id, tv=1 if is_tv else None)
    return page(
        "audience/page.html",
        refusal,
        **screen_values(shared, now, own, is_tv=is_tv, reloads=not is_still),
        url=url,
        plain=f"{url}?overlay=1" if is_tv and is_overlay() else url,
        events=None if is_tunnelled() else events,
        is_tv=is_tv,
        is_overlay=is_tv and is_overlay(),
        refreshing=Refreshing(is_still, None if is_still else _RELOAD_SECONDS),
    )
