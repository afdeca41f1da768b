"""What a kind of clue tells the round. `round/laps.py` takes the turns and keeps the clues."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from app.game.rules.options import Choice
from app.game.words.word import Word


class Attempt(NamedTuple):
    """What a player has sent as their clue."""

    field: Callable[[str], str]  # a field of the form, by its name
    gives_word_away: Callable[[str], bool]  # of a text, judged by the sender's own card


# Returns the clue as it is kept and shown, or "" for a pass; or raises a refusal.
ClueReader = Callable[[Attempt], str]


def _nobody(still_in: Sequence[str], have_given: Collection[str]) -> None:
    return None


class ClueKind(NamedTuple):
    choice: Choice  # its place in the host's options
    title: str = ""  # in a one-line summary of the options; the owner's game has none
    actions: Mapping[str, ClueReader] = {}  # each becomes a route
    # Whose clue the lap is waiting for. When it is nobody's, the discussion opens.
    awaits: Callable[[Sequence[str], Collection[str]], str | None] = _nobody
    rules_out: Collection[str] = ()  # settings that are played at their default with this kind
    opening_laps: int = 1  # before the discussion; with elimination there is one after each
    max_laps: int = 40  # that a host can ask for, as every clue is kept and shown
    suits: Callable[[Word], bool] | None = None  # whether a pack's word can be played this way
    is_exhibited: bool = False  # its clues make one thing, which is on show until the result

    @property
    def is_on_screen(self) -> bool:
        """Whether the site takes the clues and shows them."""
        return bool(self.actions)
