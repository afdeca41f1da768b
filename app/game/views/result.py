"""What becomes public as a round ends: first the verdict, then the outcome."""

from app.game.rules.room import Room
from app.game.rules.round.endings import Ending, Winner, meaning_of
from app.game.rules.round.state import Round
from app.game.rules.state import Face
from app.game.rules.word import Dialect
from app.game.views.base import View


class Pile(View, frozen=True):
    suspect: Face
    voters: tuple[Face, ...]


class Verdict(View, frozen=True):
    """Public once the vote has closed."""

    piles: tuple[Pile, ...]
    chosen: Face | None
    caught: bool


class Outcome(View, frozen=True):
    """Public at the result."""

    winner: Winner
    told: str  # the sentence for its ending
    word: str
    language: Dialect  # as played: the room's may have changed since
    emoji: str
    decoy: str
    impostors: tuple[Face, ...]
    guess: str
    accepted_by: Face | None


def verdict_of(round_: Round) -> Verdict:
    poll, faces = round_.poll, round_.faces
    piles = [
        Pile(suspect, tuple(face for face in faces if poll.ballots.get(face.id) == suspect.id))
        for suspect in faces
        if suspect.id in poll.ballots.values()
    ]
    piles.sort(key=lambda pile: -len(pile.voters))
    chosen = round_.cast[poll.chosen].face if poll.chosen else None
    return Verdict(tuple(piles), chosen, poll.chosen in round_.impostors)


def outcome_of(room: Room, ending: Ending) -> Outcome:
    round_, meaning = room.current, meaning_of(ending)
    language = round_.settings.language
    return Outcome(
        winner=meaning.winner,
        told=meaning.told,
        word=round_.word.form(language),
        language=language,
        emoji=round_.word.emoji,
        decoy=round_.decoy.form(language) if round_.decoy else "",
        impostors=tuple(round_.cast[player].face for player in round_.impostors),
        guess=round_.guess,
        accepted_by=round_.accepted_by,
    )
