"""A set-up as the sheets in templates/setup/ show it to whoever may change it. It needs no room."""

from app.game.rules.game_cards import game_of
from app.game.rules.options import Categories
from app.game.rules.settings import OPTIONS, Settings
from app.game.rules.setup import Setup
from app.game.views.base import View
from app.game.views.word_cards import EXAMPLES


class Chooser(View, frozen=True):
    settings: Settings
    played: Settings
    own_size: int  # of the own list
    own_examples: tuple[str, ...]

    @property
    def shown(self) -> list[str]:
        """Names the options that the game leaves open, and that would make a difference."""
        marks = game_of(self.settings).marks
        settled = [name for name, value in marks.items() if getattr(self.settings, name) == value]
        return [name for name in OPTIONS if name not in settled and self._matters(name)]

    def _matters(self, name: str) -> bool:
        option = OPTIONS[name]
        if isinstance(option, Categories):
            return name not in self.settings.clue_kind.rules_out
        # With the players at hand, or once more have come.
        return any(
            len({settings.but(**{name: each}).as_played() for each in option.offered}) > 1
            for settings in (self.settings.but(impostors=self.played.impostors), self.settings)
        )


def chooser_of(setup: Setup, played: Settings | None = None, *, shows_list: bool = True) -> Chooser:
    """`played` is what the players at hand would be dealt, if there are any yet."""
    own = setup.own_list.words
    examples = tuple(word.text for word in own[:EXAMPLES]) if shows_list else ()
    return Chooser(setup.settings, played or setup.settings.as_played(), len(own), examples)
