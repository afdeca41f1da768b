"""Draws a room's screen for one page, region by region. Templates get views, never a room."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from app.game.rules.options import Fields
from app.game.views.base import Language, View
from app.game.views.personal import Me, Personal
from app.game.views.public import Public
from app.game.views.tasks import Watch
from app.web.http.invites import Origin
from app.web.render.templates import Templates

_SAME_MOMENT_MS = 100

Typed = Mapping[str, Fields]  # the fields of a refused action, by its name


class FormContext(View, frozen=True):
    """What every form on a screen needs to know."""

    url: str
    deal: int
    step: int
    seat: str
    typed: Typed | None

    def refused(self, action: str) -> Fields:
        return self.typed.get(action, {}) if self.typed else {}

    def value(self, action: str, field: str) -> str:
        return next(iter(self.refused(action).get(field, ())), "")


def _draw(macro: Callable[..., str], *views: object) -> str:
    return macro(*views)


# A region is a macro, and depends on its arguments alone. So those who have the same view of it
# share one drawing, and so do a tap's reply and the tapper's stream.
_draw_once = lru_cache(maxsize=192)(_draw)


class Renderer:
    __slots__ = ("_language", "_origin", "_templates")

    def __init__(self, templates: Templates, language: Language, origin: Origin) -> None:
        self._templates = templates
        self._language = language
        self._origin = origin

    def screen(
        self, public: Public, personal: Personal, now: int, typed: Typed | None = None
    ) -> str:
        stage, me = public.stage, personal if isinstance(personal, Me) else None
        region = _draw if typed else _draw_once  # what was typed is not kept
        return region(
            self._templates.macros("room/frame/screen.html", self._language).screen,
            region,
            self._templates.macros(f"phases/{stage.phase}.html", self._language),
            stage,
            self.roster(public, personal),
            me,
            None if me else personal,
            me.task if me else Watch(is_tv=personal is None),
            FormContext(
                f"/r/{stage.code}", stage.deal, stage.step, me.seat if me else "", typed or None
            ),
            self._origin,
            public.room.version,
            now + -now % _SAME_MOMENT_MS if stage.has_clock else 0,
        )

    def roster(self, public: Public, personal: Personal) -> str:
        macros = self._templates.macros("room/frame/roster.html", self._language)
        return _draw_once(macros.roster, public.roster)
