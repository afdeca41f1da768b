"""The screens behind an audience's link are the room's public one, without its code."""

from functools import lru_cache
from typing import Any

from flask import render_template, request

from app.audience.views import Own, own_of, without_codes
from app.game.views.personal import Personal
from app.game.views.shared import SharedViews
from app.game.views.tasks import Watch, WatchOnTv
from app.web.render import screen as room_screen
from app.web.render.form_context import FormContext
from app.web.render.translation import language
from app.web.services import services

_MOMENT_MS = 500  # the time is rounded up to this, so that a whole audience shares a screen
_MAX_SCREENS = 256


def screen_values(
    shared: SharedViews, now: int, own: Own | None, *, is_tv: bool = False, reloads: bool = False
) -> dict[str, Any]:
    """All that audience/screen.html is given. With no `own`, a viewer's page keeps what it has."""
    public, watch_id = without_codes(shared.public), shared.room.watch_id
    moment = now if is_tv else now + -now % _MOMENT_MS
    return room_screen.screen_values(shared, None, moment, FormContext()) | {
        "news": public.news,
        "form": FormContext(public.code, public.deal, public.step, reloads=reloads),
        "task": WatchOnTv(watch_id) if is_tv else Watch(),
        "watch_id": watch_id,
        "own": own,
    }


def screen(shared: SharedViews, now: int, own: Own | None, *, is_tv: bool = False) -> str:
    values = screen_values(shared, now, own, is_tv=is_tv)
    return _drawn(language(), request.script_root, **values)


@lru_cache(maxsize=_MAX_SCREENS)
def _drawn(language: str, script_root: str, /, **values: object) -> str:
    """Whole screens are large and last a moment, so they are kept out of the fragment cache."""
    return render_template("audience/screen.html", **values)


class TvRenderer:
    def screen(self, shared: SharedViews, personal: Personal, now: int) -> str:
        return screen(shared, now, None, is_tv=True)

    def roster(self, shared: SharedViews, personal: Personal) -> str:
        return room_screen.roster(shared, personal)


class ViewerRenderer(TvRenderer):
    """It reads and sends a viewer's own part only when the room has changed that."""

    def __init__(self, device: str) -> None:
        self._device = device
        self._asked: Own | None = None

    def screen(self, shared: SharedViews, personal: Personal, now: int) -> str:
        room, asked = shared.room, own_of(shared.room, {})
        if asked == self._asked:
            return screen(shared, now, None)
        self._asked = asked
        picks = services().audiences.store.picks(room, self._device)
        return screen(shared, now, own_of(room, picks))
