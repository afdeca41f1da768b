"""The games that a host picks from. Each has a picture of its name in static/images/games/."""

from collections.abc import Mapping
from typing import NamedTuple

from app.game.rules.clues import CLUE_KINDS
from app.game.rules.refusals import N_
from app.game.rules.settings import Settings


class GameCard(NamedTuple):
    name: str
    label: str
    line: str  # how it goes
    marks: Mapping[str, object]  # the settings that make it this game and no other
    brings: Mapping[str, object] = {}  # set with it; the host can then change them

    @property
    def values(self) -> dict[str, object]:
        return {**_CLASSIC, **self.marks, **self.brings}


_CLASSIC = {"clues": "spoken", "mode": "classic", "elimination": False}
_CARDS = (
    GameCard(
        "classic",
        N_("Classic"),
        N_("One of you has no word. Give clues, then vote once."),
        _CLASSIC,
    ),
    GameCard(
        "elimination",
        N_("Elimination"),
        N_("Each vote puts someone out, until a side wins."),
        {**_CLASSIC, "elimination": True},
    ),
    GameCard(
        "similar",
        N_("Similar word"),
        N_("The impostor has almost your word, and no idea."),
        {"clues": "spoken", "mode": "similar"},
    ),
    GameCard(
        "mr-white",
        N_("Mr White"),
        N_("One has a similar word, and another has none. For 5 or more."),
        {"clues": "spoken", "mode": "mixed"},
        brings={"impostors": 2, "elimination": True},
    ),
    *(
        GameCard(kind.game.name, kind.title, kind.game.line, {"clues": name}, kind.game.brings)
        for name, kind in reversed(CLUE_KINDS.items())  # the newest first
        if kind.game
    ),
)
GAME_CARDS = {card.name: card for card in _CARDS}


def game_of(settings: Settings) -> GameCard:
    """A kind of clue that has no card is a rule of the classic game."""
    return next((card for card in _CARDS if settings.but(**card.marks) == settings), _CARDS[0])


def without_what_was_brought(settings: Settings, before: Settings | None) -> Settings:
    """Puts back what their game replaced, unless the host has changed that since."""
    before = before or settings.defaults
    brings = game_of(settings).brings
    brought = [name for name, value in brings.items() if getattr(settings, name) == value]
    return settings.but(**{name: getattr(before, name) for name in brought})
