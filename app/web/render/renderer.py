"""Draws a room's views for one page. Templates get views, never a room."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from app.game.views.base import Language
from app.game.views.personal import Me, Personal
from app.game.views.roster import Roster
from app.game.views.stage import Stage
from app.web.buttons import At
from app.web.http.invites import Origin
from app.web.render.templates import Templates

_SAME_MOMENT_MS = 100

Typed = Mapping[str, Sequence[str]]


class Renderer:
    __slots__ = ("_page",)

    def __init__(self, templates: Templates, language: Language, origin: Origin) -> None:
        self._page = templates, language, origin

    def room(
        self,
        stage: Stage,
        roster: Roster,
        personal: Personal,
        version: int,
        now: int,
        typed: Mapping[str, Typed] | None = None,
    ) -> str:
        """`typed` holds the fields of a refused action, by its name, to fill its form again."""
        if typed:
            return _draw(*self._page, stage, roster, personal, version, now, typed)
        # The tap's reply and the tapper's stream are the same screen, moments apart.
        has_clock = stage.timer or stage.takeover
        moment = now + -now % _SAME_MOMENT_MS if has_clock else 0
        return _draw_once(*self._page, stage, roster, personal, version, moment)

    def roster(self, roster: Roster) -> str:
        templates, language, _ = self._page
        return templates.roster(roster, language)


def _draw(
    templates: Templates,
    language: Language,
    origin: Origin,
    stage: Stage,
    roster: Roster,
    personal: Personal,
    version: int,
    now: int,
    typed: Mapping[str, Typed] | None = None,
) -> str:
    me = personal if isinstance(personal, Me) else None
    return templates.render(
        f"phases/{stage.phase}.html",
        language,
        stage=stage,
        me=me,
        controls=me and me.controls,
        outsider=None if me else personal,
        roster=templates.roster(roster, language),
        at=At(f"/r/{stage.code}", stage.deal, me.seat if me else ""),
        origin=origin,
        version=version,
        now=now,
        typed=typed or {},
    )


_draw_once = lru_cache(maxsize=64)(_draw)
