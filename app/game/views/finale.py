"""The end of a game: the podium, the titles and each round's word."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from app.game.rules.room import Room
from app.game.rules.round.endings import Winner
from app.game.rules.round.state import Exhibit, Recap
from app.game.state import Face
from app.game.views.base import View
from app.game.views.roster import place
from app.game.words.word import Dialect

TitleKind = Literal["liar", "detective", "mind_reader", "suspect"]


class PodiumPlace(View, frozen=True):
    place: int
    score: int
    faces: tuple[Face, ...]


class Title(View, frozen=True):
    kind: TitleKind
    faces: tuple[Face, ...]


class PastRound(View, frozen=True):
    word: str
    language: Dialect | None
    impostors: tuple[Face, ...]
    winner: Winner
    exhibit: Exhibit | None


class Finale(View, frozen=True):
    podium: tuple[PodiumPlace, ...]
    titles: tuple[Title, ...]
    rounds: tuple[PastRound, ...]


def finale_of(room: Room) -> Finale:
    places: dict[tuple[int, int], list[Face]] = {}
    for face in room.finalists:
        if (score := room.score_of(face.id)) and (rank := place(room, face.id)) <= 3:
            places.setdefault((rank, score), []).append(face)
    history = room.history
    titles = (
        _title(room, "liar", (liar for r in history for liar in _undetected(r))),
        _title(room, "detective", (sleuth for r in history for sleuth in r.sleuths)),
        _title(room, "mind_reader", (r.guesser for r in history)),
        _title(room, "suspect", (innocent for r in history for innocent in _wrongly_accused(r))),
    )
    return Finale(
        podium=tuple(PodiumPlace(*key, tuple(faces)) for key, faces in sorted(places.items())),
        titles=tuple(title for title in titles if title),
        rounds=tuple(
            PastRound(r.word.form(r.language), r.language, r.impostors, r.winner, r.exhibit)
            for r in history
        ),
    )


def _undetected(recap: Recap) -> set[str]:
    got_away = recap.winner == "impostor" and not recap.guesser
    return {face.id for face in recap.impostors if got_away}.difference(recap.accused)


def _wrongly_accused(recap: Recap) -> set[str]:
    return set(recap.accused).difference(face.id for face in recap.impostors)


def _title(room: Room, kind: TitleKind, feats: Iterable[str | None]) -> Title | None:
    counts = Counter(feats)
    best = max((counts[face.id] for face in room.finalists), default=0)
    holders = tuple(face for face in room.finalists if counts[face.id] == best)
    # A title that most of the players share was not earned.
    return Title(kind, holders) if best and len(holders) <= 3 else None
