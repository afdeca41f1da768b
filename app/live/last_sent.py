"""What one page has been shown, and the least that brings it up to date."""

from functools import lru_cache
from typing import Protocol

from app.game.views.base import Viewer
from app.game.views.personal import Me, Outsider, Personal, personal_of
from app.game.views.public import Public
from app.game.views.public_view import PublicView
from app.game.views.roster import Roster
from app.game.words.word import Packs
from app.live.sse import Packet


class Renderer(Protocol):
    """Draws views as HTML for one page. `web` provides it."""

    def screen(self, public: Public, personal: Personal, now: int) -> str: ...
    def roster(self, public: Public, personal: Personal) -> str: ...


class LastSent:
    __slots__ = ("_basis", "_packs", "_personal", "_renderer", "_roster", "_stage", "_viewer")

    def __init__(self, viewer: Viewer, renderer: Renderer, packs: Packs) -> None:
        self._viewer = viewer
        self._renderer = renderer
        self._packs = packs
        self._stage: PublicView | None = None
        self._roster: Roster | None = None
        self._personal: Personal = None
        self._basis: object = None

    @property
    def is_seated(self) -> bool:
        return isinstance(self._personal, Me)

    @property
    def has_a_place(self) -> bool:
        personal = self._personal
        return self.is_seated or (isinstance(personal, Outsider) and personal.is_waiting)

    def update(self, public: Public, now: int) -> Packet | None:
        personal = self._personal_in(public)
        screen_changed = personal != self._personal or public.stage != self._stage
        roster_changed = public.roster != self._roster
        self._stage, self._roster, self._personal = public.stage, public.roster, personal
        # Written clues make more events and longer ones, which would outgrow a phone's budget.
        version, tightly = public.room.version, public.stage.pace.is_written
        if screen_changed:
            return Packet("room", self._renderer.screen(public, personal, now), version, tightly)
        if roster_changed:
            return _roster_event(self._renderer.roster(public, personal), version, tightly)
        return None

    def _personal_in(self, public: Public) -> Personal:
        """Worked out again only if more has changed than which of the others are awaited."""
        seats = public.room.seats_on(self._viewer.device)
        basis = public.backdrop, [seat.id in public.awaited for seat in seats]
        was_same, self._basis = basis == self._basis, basis
        return self._personal if was_same else personal_of(public, self._viewer, self._packs)


@lru_cache(maxsize=16)
def _roster_event(html: str, version: int, tightly: bool) -> Packet:
    """A room's pages get the same one, so it is framed and compressed once."""
    return Packet("roster", html, version, tightly)
