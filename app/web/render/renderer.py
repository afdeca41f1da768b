"""Draws screens and rosters for one page."""

from functools import lru_cache
from typing import Any, NamedTuple

from app.game.views.personal import Me, Personal
from app.game.views.public import Public
from app.game.views.public_view import PublicView
from app.game.views.roster import Roster
from app.web.invites import Origin
from app.web.render.regions import CACHED, INSIDE, UNCACHED
from app.web.render.screen import FormContext, Screen
from app.web.render.templates import Templates

_SAME_MOMENT_MS = 100
_LIVE = FormContext()


class Renderer(NamedTuple):
    templates: Templates
    language: str
    origin: Origin

    def screen(
        self, public: Public, personal: Personal, now: int, page: FormContext = _LIVE
    ) -> str:
        is_timed = public.stage.has_clock or public.stage.scene.verdict
        moment = now + -now % _SAME_MOMENT_MS if is_timed else 0
        draw = _screen_once if page.is_plain else _screen
        roster = self.roster(public, personal)
        return draw(self, public.stage, roster, personal, public.room.version, moment, page)

    def roster(self, public: Public, personal: Personal) -> str:
        has_sheets = isinstance(personal, Me) and personal.people is not None
        macros = self.templates.macros(self.language)("room/frame/roster.html")
        return _roster(macros, public.roster, has_sheets)


@lru_cache(maxsize=16)
def _roster(macros: Any, roster: Roster, has_sheets: bool) -> str:
    heading, shape = roster.heading, roster.heading.shape
    rows = [
        (UNCACHED if seat.clues else CACHED).named(macros.row, seat, "name", shape, has_sheets)
        for seat in roster.seats
    ]
    draw = CACHED.of_this_room if heading.names else CACHED.of_any_room
    return draw(macros.roster, heading).replace(INSIDE, "".join(rows))


def _screen(
    renderer: Renderer,
    stage: PublicView,
    roster: str,
    personal: Personal,
    version: int,
    now: int,
    page: FormContext,
) -> str:
    macros = renderer.templates.macros(renderer.language)
    return Screen(macros, stage, personal, now, page).html(roster, version, renderer.origin)


_screen_once = lru_cache(maxsize=8)(_screen)  # a tap's reply is also the tapper's next event
