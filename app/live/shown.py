"""What one page is showing, and the least that brings it up to date."""

from typing import Protocol

from app.game.rules.word import Packs
from app.game.views.base import Language, Viewer
from app.game.views.personal import Me, Outsider, Personal, personal_of
from app.game.views.roster import Roster
from app.game.views.stage import Stage
from app.live.public import PublicViews
from app.live.sse import Packet


class Renderer(Protocol):
    """Draws views as HTML for one page. `web` provides it."""

    def room(
        self, stage: Stage, roster: Roster, personal: Personal, version: int, now: int
    ) -> str: ...
    def roster(self, roster: Roster) -> str: ...


class Shown:
    __slots__ = ("_me", "_packs", "_renderer", "_roster", "_stage", "_viewer")

    def __init__(self, viewer: Viewer, renderer: Renderer, packs: Packs) -> None:
        self._viewer = viewer
        self._renderer = renderer
        self._packs = packs
        self._stage: Stage | None = None
        self._roster: Roster | None = None
        self._me: Personal = None

    @property
    def is_seated(self) -> bool:
        return isinstance(self._me, Me)

    @property
    def has_a_place(self) -> bool:
        return self.is_seated or (isinstance(self._me, Outsider) and bool(self._me.waiting))

    def update(self, public: PublicViews, now: int) -> Packet | None:
        me = personal_of(public.room, self._viewer, self._packs)
        own_changed = me != self._me or public.stage != self._stage
        roster_changed = public.roster != self._roster
        self._stage, self._roster, self._me = public.stage, public.roster, me
        version = public.room.version
        if own_changed:
            html = self._renderer.room(public.stage, public.roster, me, version, now)
            return Packet("room", html, version)
        return self._shared_roster(public, self._viewer.language) if roster_changed else None

    def _shared_roster(self, public: PublicViews, language: Language) -> Packet:
        if language not in public.roster_packets:
            html = self._renderer.roster(public.roster)
            public.roster_packets[language] = Packet("roster", html, public.room.version)
        return public.roster_packets[language]
