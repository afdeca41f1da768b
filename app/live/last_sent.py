"""The views that one page was last sent, against which each new version of its room is compared."""

from typing import Literal

from app.game.views.base import Viewer
from app.game.views.personal import Me, Outsider, Personal, personal_of
from app.game.views.public import PublicView
from app.game.views.roster import Roster
from app.game.views.shared import SharedViews
from app.game.words.word import Packs

Change = Literal["room", "roster"]  # the event that brings a page up to date


class LastSent:
    def __init__(self, viewer: Viewer, packs: Packs) -> None:
        self.personal: Personal = None
        self._public_view: PublicView | None = None
        self._roster: Roster | None = None
        self.viewer = viewer
        self._packs = packs

    @property
    def is_seated(self) -> bool:
        return isinstance(self.personal, Me)

    @property
    def is_seated_or_waiting(self) -> bool:
        return self.is_seated or (isinstance(self.personal, Outsider) and self.personal.is_waiting)

    def update(self, shared: SharedViews) -> Change | None:
        """Takes the room's new views, and says how much of the page they change."""
        personal = personal_of(shared, self.viewer, self._packs)
        screen_changed = personal != self.personal or shared.public != self._public_view
        roster_changed = shared.roster != self._roster
        self.personal, self._public_view, self._roster = personal, shared.public, shared.roster
        if screen_changed:
            return "room"
        return "roster" if roster_changed else None
