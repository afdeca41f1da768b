"""Ending a round, and giving its points."""

from typing import Literal

from app.game.rules.room import Room
from app.game.rules.round.endings import Ending, meaning_of
from app.game.rules.round.state import Recap, Round
from app.game.rules.round.tally import note_play

Feat = Literal["won", "found", "escaped", "guessed"]
_GUESSED = ("guessed", "accepted")
_EXHIBITS_KEPT = 5


def end_round(room: Room, ending: Ending) -> Room:
    room = note_play(room.but(phase="result", timer=None).with_round(ending=ending))
    if meaning_of(ending).winner == "none":
        return room
    room = room.but(host_on_trial=False)
    for player in room.players:
        if player.id in room.current.impostors:
            room = room.with_player(player.but(turns=player.turns + 1))
    return _with_history(room, (*room.history, _recap(room, ending)))


def change_ending(room: Room, ending: Ending) -> Room:
    """Scores the round on show again."""
    room = note_play(room.with_round(ending=ending))
    return _with_history(room, (*room.history[:-1], _recap(room, ending)))


def points(round_: Round, ending: Ending) -> dict[str, int]:
    return {player: sum(earnings(round_, ending, player).values()) for player in round_.cast}


def earnings(round_: Round, ending: Ending, player: str) -> dict[Feat, int]:
    """Returns what one player did that gives points, with the points for each."""
    meaning = meaning_of(ending)
    if round_.cast[player].role == "impostor":
        feat: Feat = "guessed" if ending in _GUESSED else "escaped"
        return {feat: meaning.impostor_points} if meaning.impostor_points else {}
    earned: dict[Feat, int] = {}
    if meaning.winner == "group":
        earned["won"] = 1
    if player in _sleuths(round_):
        earned["found"] = 1
    return earned


def _sleuths(round_: Round) -> tuple[str, ...]:
    impostors = round_.impostors
    ballots = (ballot for poll in round_.polls for ballot in poll.ballots.items())
    found = (voter for voter, suspect in ballots if suspect in impostors and voter not in impostors)
    return tuple(dict.fromkeys(found))


def _with_history(room: Room, history: tuple[Recap, ...]) -> Room:
    room = room.but(history=_without_old_exhibits(history))
    return room.but(players=tuple(p.but(score=room.score_of(p.id)) for p in room.players))


def _without_old_exhibits(history: tuple[Recap, ...]) -> tuple[Recap, ...]:
    old = [i for i, recap in enumerate(history) if recap.exhibit][:-_EXHIBITS_KEPT]
    return tuple(recap.but(exhibit=None) if i in old else recap for i, recap in enumerate(history))


def _recap(room: Room, ending: Ending) -> Recap:
    round_, exhibit = room.current, room.current.exhibit
    return Recap(
        deal=room.deal,
        word=round_.word.forms_only,
        language=round_.settings.language,
        impostors=tuple(round_.cast[player].face for player in round_.impostors),
        winner=meaning_of(ending).winner,
        points=points(round_, ending),
        sleuths=_sleuths(round_),
        accused=tuple(poll.chosen for poll in round_.polls if poll.chosen),
        guesser=round_.poll.chosen if ending in _GUESSED else None,
        exhibit=exhibit if exhibit and exhibit.clues else None,
    )
