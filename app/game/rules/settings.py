"""Every setting, declared once. The host's form, its check and the table's summary follow."""

from typing import Annotated, Literal, Self, get_type_hints

from app.game.rules.options import Categories, Choice, Fields, Number, Option, Select, Switch
from app.game.rules.refusals import N_, Why
from app.game.rules.state import State
from app.game.rules.word import Dialect

_DIALECTS: dict[object, Choice] = {
    "es-ES": Choice("Español (España)"),
    "es-MX": Choice("Español (México)"),
    "es-AR": Choice("Español (Argentina)"),
    "en": Choice("English"),
}


class Settings(State, frozen=True, kw_only=True):
    """In the order of the form."""

    rounds: Annotated[int, Number(N_("Rounds"), range(1, 100), Why.BAD_ROUNDS)] = 5
    discussion_seconds: Annotated[
        int, Number(N_("Seconds to talk"), range(30, 901), Why.BAD_SECONDS)
    ] = 180
    guess: Annotated[
        bool,
        Switch(
            N_("Last guess"),
            N_("A caught impostor can still win by guessing the word in 30 seconds."),
            told_if_off=N_("There is no last guess."),
        ),
    ] = True
    language: Annotated[Dialect, Select(N_("Language of the words"), _DIALECTS)]
    categories: Annotated[tuple[str, ...], Categories(N_("Categories"))]
    hint: Annotated[
        Literal["none", "category", "word"],
        Select(
            N_("Help for the impostor"),
            {
                "none": Choice(N_("None")),
                "category": Choice(
                    N_("The category"), told=N_("The impostor is told the category.")
                ),
                "word": Choice(N_("A distant hint"), told=N_("The impostor gets a distant hint.")),
            },
        ),
    ] = "none"
    mode: Annotated[
        Literal["classic", "similar"],
        Select(
            N_("Mode"),
            {
                "classic": Choice(N_("Classic")),
                "similar": Choice(
                    N_("Similar word"),
                    told=N_("The impostor has a similar word, and does not know it."),
                ),
            },
            N_(
                "In similar word, the impostor gets a near word and no hint, and is not told "
                "their role."
            ),
        ),
    ] = "classic"
    impostors: Annotated[
        Literal[1, 2],
        Select(
            N_("Impostors"),
            {
                1: Choice(N_("One")),
                2: Choice(
                    N_("Two"),
                    told=N_(
                        "With 7 or more players there are two impostors, who do not know each "
                        "other."
                    ),
                ),
            },
            N_(
                "Two needs 7 or more players. They do not know each other, and win or lose "
                "together."
            ),
        ),
    ] = 1
    point_to_vote: Annotated[
        bool,
        Switch(
            N_("Vote by pointing"),
            N_("No ballots: everyone points on three, and the host taps the result."),
        ),
    ] = False
    share_turns: Annotated[
        bool,
        Switch(N_("Share the turns"), N_("Each turn as impostor halves your chance of another.")),
    ] = False

    def changed_by(self, form: Fields) -> Self:
        """Raises a `Refusal` at the first value that is not one of its setting's."""
        return self.but(
            **{
                name: option.read(form.get(name), getattr(self, name))
                for name, option in OPTIONS.items()
            }
        )

    @property
    def summary(self) -> list[str]:
        """A sentence for each choice that departs from the owner's game."""
        # An impostor with a similar word gets no hint, whatever is chosen.
        played = self.but(hint="none") if self.mode == "similar" else self
        told = (option.tells(getattr(played, name)) for name, option in OPTIONS.items())
        return list(filter(None, told))


OPTIONS: dict[str, Option] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(Settings, include_extras=True).items()
    if name in Settings.__struct_fields__
}
