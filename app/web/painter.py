"""Draws a room's views for one page. Templates get views, never a room."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.game.views.base import Language
from app.game.views.personal import Me, Personal
from app.game.views.roster import Roster
from app.game.views.stage import Stage
from app.web.invites import Origin
from app.web.templates import Templates

Typed = Mapping[str, Sequence[str]]


class At(NamedTuple):
    """What every form needs to know."""

    url: str
    deal: int
    seat: str


class PagePainter:
    __slots__ = ("_language", "_origin", "_templates")

    def __init__(self, templates: Templates, language: Language, origin: Origin) -> None:
        self._templates = templates
        self._language = language
        self._origin = origin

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
        me = personal if isinstance(personal, Me) else None
        return self._templates.render(
            f"phases/{stage.phase}.html",
            self._language,
            stage=stage,
            me=me,
            controls=me and me.controls,
            outsider=None if me else personal,
            roster=self.roster(roster),
            at=At(f"/r/{stage.code}", stage.deal, me.seat if me else ""),
            origin=self._origin,
            version=version,
            now=now,
            typed=typed or {},
        )

    def roster(self, roster: Roster) -> str:
        return self._templates.roster(roster, self._language)
