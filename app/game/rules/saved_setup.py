"""A saved set-up outlives its room, and its owners can change it without changing its link."""

from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.setup import Setup
from app.game.state import State
from app.game.words import text

MAX_TITLE = 60


class SavedSetup(State, frozen=True):
    id: str
    title: str
    setup: Setup
    key: str  # a device that holds it is an owner; empty if nobody can be
    version: int = 0  # how often it has been written


def read_title(typed: str) -> str:
    title = text.clean(typed)
    require(text.length(title) <= MAX_TITLE, RoomRefusal.TITLE_LONG, most=MAX_TITLE)
    return title
