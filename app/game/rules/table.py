"""What a room keeps when it is one of a group's tables."""

from app.game.rules.round.endings import Winner
from app.game.state import State
from app.game.words.word import AddedWord

PLAYS_KEPT = 1000


class Play(State, frozen=True):
    """A word was dealt, and this is how it went. It names nobody."""

    word: str
    meaning: str = ""
    hint: str = ""
    similar: str = ""
    deal: int = 0
    unknown_to: int = 0  # how many of those who held it said that they did not know it
    winner: Winner = "none"
    guess: str = ""


class Share(State, frozen=True):
    """The tables of one mix shuffle the words alike, and this one takes every `out_of`th."""

    seed: int
    first: int
    out_of: int


class GroupTable(State, frozen=True):
    """This is the mark of a room that is one of a group's tables."""

    group: str  # its code
    serial: int
    number: int
    share: Share | None = None
    followed: int = 0  # the version of the group that last changed the room
    is_paused: bool = False
    is_over: bool = False
    resting: tuple[str, ...] = ()  # when it closed
    unplayed: dict[str, tuple[AddedWord, ...]] = {}  # everyone's words then, by player
    brought: dict[str, int] = {}  # points from other tables
    points: dict[str, int] = {}  # of its earlier games, as are the rounds
    rounds: dict[str, int] = {}
    plays: tuple[Play, ...] = ()
