"""The end of a game: the podium, the titles and each round's word."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from app.game.rules.room import Room
from app.game.rules.round.endings import Winner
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


class Finale(View, frozen=True):
    podium: tuple[PodiumPlace, ...]
    titles: tuple[Title, ...]
    rounds: tuple[PastRound, ...]


def finale_of(room: Room) -> Finale:
    places: dict[tuple[int, int], list[Face]] = {}
    for player in room.players:
        if player.score and (rank := place(room, player)) <= 3:
            places.setdefault((rank, player.score), []).append(player.face)
    history = room.history
    undetected = (r for r in history if r.winner == "impostor" and not r.guesser)
    titles = (
        _title(room, "liar", (face.id for r in undetected for face in r.impostors)),
        _title(room, "detective", (sleuth for r in history for sleuth in r.sleuths)),
        _title(room, "mind_reader", (r.guesser for r in history)),
        _title(room, "suspect", (r.scapegoat for r in history)),
    )
    return Finale(
        podium=tuple(PodiumPlace(*key, tuple(faces)) for key, faces in sorted(places.items())),
        titles=tuple(title for title in titles if title),
        rounds=tuple(
            PastRound(r.word.form(r.language), r.language, r.impostors, r.winner) for r in history
        ),
    )


def _title(room: Room, kind: TitleKind, feats: Iterable[str | None]) -> Title | None:
    counts = Counter(feats)
    best = max((counts[p.id] for p in room.players), default=0)
    holders = tuple(p.face for p in room.players if counts[p.id] == best)
    # A title that most of the table shares was not earned.
    return Title(kind, holders) if best and len(holders) <= 3 else None
