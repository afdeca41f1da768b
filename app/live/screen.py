"""What one page is showing, and the least that brings it up to date."""

from typing import Protocol

from app.game.rules.word import Packs
from app.game.views.base import Language, Viewer
from app.game.views.personal import Me, Outsider, Personal, personal_of
from app.game.views.roster import Roster
from app.game.views.stage import Stage
from app.live.frame import Frame
from app.live.wire import Packet


class Painter(Protocol):
    """Draws views as HTML for one page. `web` provides it."""

    def room(
        self, stage: Stage, roster: Roster, personal: Personal, version: int, now: int
    ) -> str: ...
    def roster(self, roster: Roster) -> str: ...


class Screen:
    __slots__ = ("_me", "_packs", "_painter", "_roster", "_stage", "_viewer")

    def __init__(self, viewer: Viewer, painter: Painter, packs: Packs) -> None:
        self._viewer = viewer
        self._painter = painter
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

    def update(self, frame: Frame, now: int) -> Packet | None:
        me = personal_of(frame.room, self._viewer, self._packs)
        own_changed = me != self._me or frame.stage != self._stage
        roster_changed = frame.roster != self._roster
        self._stage, self._roster, self._me = frame.stage, frame.roster, me
        version = frame.room.version
        if own_changed:
            html = self._painter.room(frame.stage, frame.roster, me, version, now)
            return Packet("room", html, version)
        return self._shared_roster(frame, self._viewer.language) if roster_changed else None

    def _shared_roster(self, frame: Frame, language: Language) -> Packet:
        if language not in frame.roster_packets:
            html = self._painter.roster(frame.roster)
            frame.roster_packets[language] = Packet("roster", html, frame.room.version)
        return frame.roster_packets[language]
