"""Every setting, declared once. The host's form, its check and the players' summary follow."""

from typing import Annotated, Literal, Self, get_type_hints

from app.game.rules.clues import CLUE_KINDS
from app.game.rules.clues.kind import ClueKind
from app.game.rules.options import Categories, Choice, Number, Option, Seconds, Select, Switch
from app.game.rules.refusals import N_, RoomRefusal
from app.game.state import State
from app.game.words.word import EVERYONE, Dialect
from app.languages import DIALECTS

_ROUNDS = Number(N_("Rounds"), range(1, 100), RoomRefusal.BAD_ROUNDS, (1, 3, 5, 7, 10))
_SECONDS = Seconds(
    N_("Time to talk"),
    range(30, 901),
    RoomRefusal.BAD_SECONDS,
    (30, 60, 120, 180, 240, 300, 420, 600, 900, 0),
)
_GUESS = Switch(
    N_("Last guess"),
    N_("A caught impostor can still win by guessing the word."),
    told_if_off=N_("There is no last guess."),
)
_GUESS_SECONDS = Select(
    N_("Time for the last guess"),
    {
        30: Choice(N_("30 seconds")),
        60: Choice(N_("1 minute"), told=N_("The last guess lasts one minute.")),
        120: Choice(N_("2 minutes"), told=N_("The last guess lasts two minutes.")),
    },
)
_ELIMINATION = Switch(
    N_("Elimination"),
    N_("Whoever is voted for is out, lap after lap, until a side wins."),
)
_CLUES = Select(N_("Clues"), {name: kind.choice for name, kind in CLUE_KINDS.items()})
_LANGUAGE = Select(
    N_("Language of the words"),
    {tag: Choice(language.dialects[tag]) for tag, language in DIALECTS.items()},
    tile="words",
)
_SKIP_HARD = Switch(
    N_("No hard words"), N_("The words that fewer people know are left out."), tile="words"
)
_HINT = Select(
    N_("Help for the impostor"),
    {
        "none": Choice(N_("None")),
        "category": Choice(N_("The category"), told=N_("The impostor is told the category.")),
        "word": Choice(N_("A distant hint"), told=N_("The impostor gets a distant hint.")),
    },
)
_MODE = Select(
    N_("The impostor’s card"),
    {
        "classic": Choice(N_("No word")),
        "similar": Choice(
            N_("Similar word"), told=N_("The impostor has a similar word, and does not know it.")
        ),
        "mixed": Choice(
            N_("Mr White"),
            told=N_(
                "Mr White has no word. Other impostors have a similar one, and do not know it."
            ),
        ),
    },
    N_("With a similar word, they do not know their role. Mr White needs two: one has no word."),
)
_IMPOSTORS = Select(
    N_("Impostors"),
    {
        1: Choice(N_("One")),
        2: Choice(N_("Two"), told=N_("Two impostors, who win or lose together.")),
        3: Choice(N_("Three"), told=N_("Three impostors, who win or lose together.")),
    },
    N_("Two need 7 players and three need 10; with elimination, 5 and 7."),
)
_PARTNERS = Switch(N_("Partners"), N_("Impostors with no word know each other."))
_SURPRISE = Switch(N_("Surprise rounds"), N_("Now and then, everyone is the impostor."))
_TIE = Select(
    N_("After a tie"),
    {
        "impostor": Choice(N_("The impostor wins")),
        "revote": Choice(
            N_("A run-off"), told=N_("A tie opens one more vote, between those who tied.")
        ),
    },
    N_("With elimination there is always a run-off."),
)
_POINTING = Switch(
    N_("Vote by pointing"),
    N_("No ballots: everyone points on three, and the host taps the result."),
)
_SHARING = Switch(
    N_("Share the turns"),
    N_("Each turn as impostor halves your chance of another."),
    told_if_off=N_("Everyone has the same chance of being the impostor, every round."),
)
_AUDIENCE = Switch(
    N_("Audience"), N_("Viewers watch by a link of their own, and try to spot the impostor.")
)


class Settings(State, frozen=True, kw_only=True):
    """The fields are in the order of the host's form."""

    rounds: Annotated[int, _ROUNDS] = 5
    discussion_seconds: Annotated[int, _SECONDS] = 180
    guess: Annotated[bool, _GUESS] = True
    guess_seconds: Annotated[Literal[30, 60, 120], _GUESS_SECONDS] = 30
    categories: Annotated[tuple[str, ...], Categories(N_("Categories"))]
    skip_hard: Annotated[bool, _SKIP_HARD] = False
    language: Annotated[Dialect, _LANGUAGE]
    elimination: Annotated[bool, _ELIMINATION] = False
    clues: Annotated[str, _CLUES] = "spoken"
    hint: Annotated[Literal["none", "category", "word"], _HINT] = "none"
    mode: Annotated[Literal["classic", "similar", "mixed"], _MODE] = "classic"
    impostors: Annotated[Literal[1, 2, 3], _IMPOSTORS] = 1
    partners: Annotated[bool, _PARTNERS] = False
    surprise: Annotated[bool, _SURPRISE] = False
    tie: Annotated[Literal["impostor", "revote"], _TIE] = "impostor"
    point_to_vote: Annotated[bool, _POINTING] = False
    share_turns: Annotated[bool, _SHARING] = True
    audience: Annotated[bool, _AUDIENCE] = False

    def __post_init__(self) -> None:
        # So that what was stored with a language or clues that this worker lacks is refused.
        if self.language not in DIALECTS:
            raise ValueError(f"no such language: {self.language}")
        if self.clues not in CLUE_KINDS:
            raise ValueError(f"no such kind of clue: {self.clues}")

    @property
    def clue_kind(self) -> ClueKind:
        return CLUE_KINDS[self.clues]

    @property
    def deals_pairs(self) -> bool:
        """Whether the deal takes a second word, for the impostors."""
        return self.mode != "classic" or self.clue_kind.pairs is not None

    @property
    def defaults(self) -> "Settings":
        return Settings(language=self.language, categories=())

    @property
    def words_in(self) -> str:
        """The language, without its region."""
        return DIALECTS[self.language].code

    def as_form(self) -> dict[str, list[str]]:
        """Fields that `Setup.changed_by` reads as these settings."""
        form = {name: [str(getattr(self, name))] for name in OPTIONS}
        return form | {"categories": list(self.categories)}

    @property
    def players_needed(self) -> tuple[int, ...]:
        """Two impostors need the first number of players, and three need the second."""
        return (5, 7) if self.elimination else (7, 10)

    def impostors_among(self, players: int) -> int:
        return min(self.impostors, 1 + sum(players >= need for need in self.players_needed))

    def as_played(self, players: int | None = None) -> Self:
        """Returns what this many players are dealt. The deal and every screen read only this.

        It has no more impostors than fit, and none of the choices that others rule out.
        """
        off = self.defaults.but(guess=False)
        left = self.but(**{name: getattr(off, name) for name in self.clue_kind.rules_out})
        if EVERYONE in left.categories:
            left = left.but(mode="classic", surprise=False)
        impostors = left.impostors if players is None else left.impostors_among(players)
        mode = "similar" if left.mode == "mixed" and impostors == 1 else left.mode
        partners = left.partners and mode == "classic" and impostors > 1
        return left.but(
            guess_seconds=left.guess_seconds if left.guess else self.defaults.guess_seconds,
            impostors=impostors,
            mode=mode,
            hint="none" if mode == "similar" else left.hint,
            partners=partners,
            surprise=left.surprise and mode == "classic" and not partners,
            tie="revote" if left.elimination else left.tie,
        )

    def ruled_out(self, played: "Settings") -> list[str]:
        """Names the settings that were changed from their default, and will not be played so."""
        plain = self.defaults
        return [
            name
            for name in OPTIONS
            if getattr(self, name) not in (getattr(played, name), getattr(plain, name))
        ]

    @property
    def summary(self) -> dict[str, str]:
        """Each choice that departs from the usual game has a sentence, under its name."""
        told = {name: option.tells(getattr(self, name)) for name, option in OPTIONS.items()}
        return {name: sentence for name, sentence in told.items() if sentence}


OPTIONS: dict[str, Option] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(Settings, include_extras=True).items()
    if name in Settings.__struct_fields__
}
