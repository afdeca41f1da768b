"""A round as data: a part for each player, and the polls that they hold."""

from functools import cached_property
from typing import Literal, Self

from app.game.rules.clues.kind import ShownClue
from app.game.rules.round.endings import Ending, Winner, meaning_of
from app.game.rules.settings import Settings
from app.game.state import Face, State
from app.game.words.word import Dialect, Word


class Part(State, frozen=True):
    """One player's share in a round."""

    face: Face
    role: Literal["civilian", "impostor"] = "civilian"
    holds: Literal["word", "decoy", "nothing"] = "word"  # what is on their card
    out: bool = False


class Poll(State, frozen=True):
    """One vote, by ballots or by pointing."""

    candidates: tuple[str, ...]
    voters: tuple[str, ...] = ()  # none when the players point
    ballots: dict[str, str] = {}
    lap: int = 1
    step: int = 0  # the room's, while it was open
    is_runoff: bool = False
    pointed: tuple[str, ...] = ()  # whom the host named: one, or those who tied
    closed: bool = False
    closed_at: int = 0
    chosen: str | None = None


class Clue(State, frozen=True):
    player: str
    lap: int
    text: str = ""  # empty for a pass


class Exhibit(State, frozen=True):
    """What a round's clues make together, such as a drawing. It is public."""

    kind: str  # of clue
    faces: tuple[Face, ...]
    clues: tuple[Clue, ...]  # without the passes


class Round(State, frozen=True, dict=True):
    number: int
    settings: Settings  # as dealt: the room's may change while the result is on show
    parts: tuple[Part, ...]  # in the suggested speaking order
    word: Word
    decoy: Word | None = None  # the similar word, or the other of a pair
    authors: tuple[Face, ...] = ()  # of the word, if it is one of everyone's
    is_pictured: bool = False  # by its categories; the word's own picture would tell of the word
    witnesses: tuple[str, ...] = ()  # the devices dealt in
    moved: tuple[str, ...] = ()  # the seats that changed phones at its result
    removed: tuple[str, ...] = ()  # by the host, since the deal
    dealt_again: Literal["", "new_word", "afresh"] = ""
    word_changed: bool = False
    confirmed: tuple[str, ...] = ()
    puzzled: bool = False  # someone answered that they do not know the word
    may_surprise: bool = False  # whether it could have been one; never whether it is
    lap: int = 1
    clues: tuple[Clue, ...] = ()
    want_vote: tuple[str, ...] = ()  # in this lap, with no timer
    polls: tuple[Poll, ...] = ()
    guess: str = ""
    accepted_by: Face | None = None
    ending: Ending | None = None

    @cached_property
    def cast(self) -> dict[str, Part]:
        """The parts, by player."""
        return {part.face.id: part for part in self.parts}

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(part.face for part in self.parts)

    @property
    def impostors(self) -> tuple[str, ...]:
        return tuple(part.face.id for part in self.parts if part.role == "impostor")

    @property
    def still_in(self) -> tuple[str, ...]:
        return tuple(part.face.id for part in self.parts if not part.out)

    @property
    def is_surprise(self) -> bool:
        return all(part.role == "impostor" for part in self.parts)

    @property
    def impostor_count(self) -> int:
        """This is the number that the players are told, in a surprise round too."""
        return self.settings.impostors_among(len(self.parts))

    @property
    def opening_laps(self) -> int:
        """This many laps of clues come before the first discussion."""
        return 1 if self.settings.elimination else self.settings.clue_kind.opening_laps

    @property
    def has_laps_left(self) -> bool:
        """Whether the host can ask for another."""
        kind = self.settings.clue_kind
        return kind.takes_turns and self.lap < kind.max_laps

    @property
    def clues_this_lap(self) -> dict[str, str]:
        return {clue.player: clue.text for clue in self.clues if clue.lap == self.lap}

    @property
    def all_confirmed(self) -> bool:
        return len(self.confirmed) == len(self.parts)

    @property
    def public_clues(self) -> tuple[Clue, ...]:
        """Those that are given on the cards are secret until the last of them."""
        return self.clues if self.all_confirmed else ()

    def clues_of(self, player_id: str) -> tuple[ShownClue, ...]:
        return tuple(self.shown(clue) for clue in self.public_clues if clue.player == player_id)

    def shown(self, clue: Clue) -> ShownClue:
        faces = {face.id: face for face in self.faces}
        return self.settings.clue_kind.show(clue.text, self.word, faces)

    @property
    def exhibit(self) -> Exhibit | None:
        """There is one from the first turn, with a kind of clue that is exhibited."""
        if not (self.settings.clue_kind.is_exhibited and self.all_confirmed):
            return None
        clues = tuple(clue for clue in self.clues if clue.text)
        return Exhibit(self.settings.clues, self.faces, clues)

    def word_of(self, part: Part) -> Word | None:
        if part.holds == "nothing":
            return None
        return self.word if part.holds == "word" else self.decoy

    @property
    def poll(self) -> Poll:
        """The latest; before the first, one that nobody is in."""
        return self.polls[-1] if self.polls else Poll(())

    def with_poll(self, **changes: object) -> Self:
        return self.but(polls=(*self.polls[:-1], self.polls[-1].but(**changes)))

    @property
    def winner(self) -> Winner | None:
        return meaning_of(self.ending).winner if self.ending else None


class Recap(State, frozen=True):
    """A round that counted."""

    word: Word  # its forms alone
    impostors: tuple[Face, ...]
    winner: Winner
    points: dict[str, int]
    deal: int = 0
    language: Dialect | None = None  # that it was played in, where that is known
    sleuths: tuple[str, ...] = ()  # civilians who voted for an impostor
    accused: tuple[str, ...] = ()  # whoever was chosen, in any lap
    guesser: str | None = None  # the impostor who got the word
    exhibit: Exhibit | None = None  # for the podium, which has only the last few
