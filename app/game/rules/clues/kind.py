"""What a kind of clue tells the round. `round/laps.py` takes the turns and keeps the clues."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from app.game.rules.options import Choice
from app.game.state import Face
from app.game.words.word import Pair, Word


class Attempt(NamedTuple):
    """What a player has sent as their clue."""

    field: Callable[[str], str]  # a field of the form, by its name
    gives_word_away: Callable[[str], bool]  # of a text, judged by the sender's own card
    card: Word | None  # what the sender holds
    players: Collection[str]  # those dealt in


# Returns the clue as it is kept, or "" for a pass; or raises a refusal.
ClueReader = Callable[[Attempt], str]
ShownClue = str | Face  # what the `clue` macro of the kind's template is given


def _nobody(still_in: Sequence[str], have_given: Collection[str]) -> None:
    return None


def _as_kept(clue: str, word: Word, faces: Mapping[str, Face]) -> ShownClue:
    return clue


class Game(NamedTuple):
    """A kind of clue's card in the lobby, and its preset."""

    name: str  # also of its picture in static/images/games/
    line: str  # how it goes
    brings: Mapping[str, object] = {}  # settings that come with it; the host can then change them


class ClueKind(NamedTuple):
    choice: Choice  # its place in the host's options
    title: str = ""  # on its card and in a summary of the options; the owner's game has none
    game: Game | None = None  # without one, it is a rule of the classic game
    actions: Mapping[str, ClueReader] = {}  # each becomes a route
    # Whose clue the lap is waiting for. When it is nobody's, the discussion opens.
    awaits: Callable[[Sequence[str], Collection[str]], str | None] = _nobody
    rules_out: Collection[str] = ()  # settings that are played off, or at their default
    opening_laps: int = 1  # before the discussion; with elimination there is one after each
    max_laps: int = 40  # that a host can ask for, as every clue is kept and shown
    suits: Callable[[Word], bool] | None = None  # whether a pack's word can be played this way
    is_exhibited: bool = False  # its clues make one thing, which is on show until the result
    # In place of turns, all give theirs on their card, which that confirms. The clues are shown
    # together, with the civilians' word.
    is_on_card: bool = False
    pairs: Callable[[str], Sequence[Pair]] | None = None  # by language, dealt in place of words
    show: Callable[[str, Word, Mapping[str, Face]], ShownClue] = _as_kept
    lesson: str = ""  # the example in templates/lessons/ that a device's first round shows, if any

    @property
    def is_on_screen(self) -> bool:
        """Whether the site takes the clues and shows them."""
        return bool(self.actions)

    @property
    def takes_turns(self) -> bool:
        return self.is_on_screen and not self.is_on_card
