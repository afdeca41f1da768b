"""What becomes public as a poll closes, and as a round ends."""

from itertools import pairwise
from typing import Literal

from app.game.rules.clues.kind import ShownClue
from app.game.rules.room import Room
from app.game.rules.round.endings import Ending, Winner, meaning_of
from app.game.rules.round.state import Part, Poll, Round
from app.game.state import Face
from app.game.views.base import View
from app.game.words.word import Dialect

Role = Literal["civilian", "impostor", "mr_white", "undercover"]


class Pile(View, frozen=True):
    suspect: Face
    voters: tuple[Face, ...]


class Tie(View, frozen=True):
    lap: int
    piles: tuple[Pile, ...]


class Verdict(View, frozen=True):
    """A verdict is public once the vote has closed."""

    piles: tuple[Pile, ...]
    chosen: Face | None
    role: Role | None  # the chosen one's
    closed_at: int

    @property
    def caught(self) -> bool:
        return self.role not in (None, "civilian")

    def age(self, now: int) -> int:
        """How long ago the vote closed, by which every page shows the same moment of it."""
        return max(now - self.closed_at, 0)


class Lap(View, frozen=True):
    clues: tuple[tuple[Face, ShownClue], ...]
    had_poll: bool
    chosen: Face | None
    role: Role | None


class Outcome(View, frozen=True):
    """An outcome is public at the result."""

    winner: Winner
    told: str  # the sentence for its ending
    word: str
    language: Dialect  # as played: the room's may have changed since
    emoji: str
    decoy: str
    authors: tuple[Face, ...]
    impostors: tuple[Face, ...]
    mr_white: Face | None
    guess: str
    accepted_by: Face | None
    was_surprise: bool
    clue_kind: str
    laps: tuple[Lap, ...]  # of a round that had more to it than one vote


def role_of(round_: Round, part: Part) -> Role:
    if part.role == "impostor" and round_.settings.mode == "mixed":
        return "mr_white" if part.holds == "nothing" else "undercover"
    return part.role


def verdict_of(room: Room) -> Verdict | None:
    """Returns the verdict of the poll that led to this phase, if one did."""
    round_ = room.current
    poll, was_cancelled = round_.poll, round_.winner == "none" and round_.ending != "surprise"
    if not poll.closed or poll.lap != round_.lap or was_cancelled:
        return None
    return Verdict(_piles(round_, poll), *_unmasked(round_, poll.chosen), poll.closed_at)


def ties_of(room: Room) -> tuple[Tie, ...]:
    """Returns the ballots that led to this lap's run-off or, at the result, to any lap's."""
    round_ = room.current
    return tuple(
        Tie(poll.lap, _piles(round_, poll))
        for poll, following in pairwise(round_.polls)
        if following.is_runoff and poll.ballots and (round_.ending or poll.lap == round_.lap)
    )


def _piles(round_: Round, poll: Poll) -> tuple[Pile, ...]:
    faces = round_.faces
    piles = [
        Pile(suspect, tuple(face for face in faces if poll.ballots.get(face.id) == suspect.id))
        for suspect in faces
        if suspect.id in poll.ballots.values()
    ]
    return tuple(sorted(piles, key=lambda pile: -len(pile.voters)))


def _unmasked(round_: Round, chosen: str | None) -> tuple[Face | None, Role | None]:
    part = round_.cast.get(chosen or "")
    return (part.face, role_of(round_, part)) if part else (None, None)


def outcome_of(room: Room, ending: Ending) -> Outcome:
    round_, meaning = room.current, meaning_of(ending)
    language = round_.settings.language
    is_retold = round_.lap > 1 or round_.public_clues
    return Outcome(
        winner=meaning.winner,
        told=meaning.told,
        word=round_.word.form(language),
        language=language,
        emoji=round_.word.emoji,
        decoy=round_.decoy.form(language) if round_.decoy else "",
        authors=round_.authors,
        impostors=tuple(round_.cast[player].face for player in round_.impostors),
        mr_white=next((p.face for p in round_.parts if role_of(round_, p) == "mr_white"), None),
        guess=round_.guess,
        accepted_by=round_.accepted_by,
        was_surprise=round_.is_surprise,
        clue_kind=round_.settings.clues,
        laps=_laps(round_) if is_retold else (),
    )


def _laps(round_: Round) -> tuple[Lap, ...]:
    laps = []
    for number in range(1, round_.lap + 1):
        clues = [
            (round_.cast[c.player].face, round_.shown(c))
            for c in round_.public_clues
            if c.lap == number
        ]
        polls = [poll for poll in round_.polls if poll.lap == number]
        had_poll = bool(polls) and polls[-1].closed and not round_.is_surprise
        if clues or had_poll:
            laps.append(
                Lap(tuple(clues), had_poll, *_unmasked(round_, polls[-1].chosen if polls else None))
            )
    return tuple(laps)
