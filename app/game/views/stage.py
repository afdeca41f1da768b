"""What everyone may know of the game, a stranger and the TV included."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from app.game.rules.room import (
    IN_ROUND,
    Ending,
    Face,
    Notice,
    Phase,
    Room,
    Round,
    Settings,
    Timer,
    Winner,
)
from app.game.rules.round.scoring import winner
from app.game.rules.table.games import is_last_round
from app.game.rules.table.hosting import takeover
from app.game.views.base import View
from app.game.views.roster import place

TitleKind = Literal["liar", "detective", "mind_reader", "suspect"]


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
    ending: Ending | None
    word: str
    emoji: str
    decoy: str
    impostors: tuple[Face, ...]
    guess: str
    accepted_by: Face | None
    is_last: bool


class Step(View, frozen=True):
    place: int
    score: int
    faces: tuple[Face, ...]


class Title(View, frozen=True):
    kind: TitleKind
    faces: tuple[Face, ...]


class PastRound(View, frozen=True):
    word: str
    impostors: tuple[Face, ...]
    winner: Winner


class Finale(View, frozen=True):
    podium: tuple[Step, ...]
    titles: tuple[Title, ...]
    rounds: tuple[PastRound, ...]


class Takeover(View, frozen=True):
    id: str
    seat: str
    name: str
    timer: Timer


class Stage(View, frozen=True):
    code: str
    phase: Phase
    deal: int
    settings: Settings
    host: str  # the name
    locked: bool
    notices: tuple[Notice, ...]
    takeover: Takeover | None
    timer: Timer | None
    number: int = 0
    cast: tuple[Face, ...] = ()  # in the suggested speaking order
    impostor_count: int = 1
    dealt_again: str = ""
    verdict: Verdict | None = None
    outcome: Outcome | None = None
    finale: Finale | None = None


def stage_of(room: Room) -> Stage:
    host, asked, round_ = room.player(room.host), takeover(room), room.round
    return Stage(
        code=room.code,
        phase=room.phase,
        deal=room.deal,
        settings=room.current.settings if room.phase in IN_ROUND else room.settings,
        host=host.name if host else "",
        locked=room.locked,
        notices=room.notices,
        takeover=Takeover(asked.id, asked.seat, asked.name, Timer(asked.ends_at))
        if asked
        else None,
        timer=room.timer,
        number=round_.number if round_ else 0,
        cast=round_.cast if round_ else (),
        impostor_count=len(round_.impostors) if round_ else 1,
        dealt_again=round_.dealt_again if round_ else "",
        verdict=_verdict(round_) if round_ and round_.vote_closed else None,
        outcome=_outcome(room) if room.phase == "result" else None,
        finale=_finale(room) if room.phase == "final" else None,
    )


def _verdict(round_: Round) -> Verdict:
    piles = [
        Pile(suspect, tuple(f for f in round_.cast if round_.ballots.get(f.id) == suspect.id))
        for suspect in round_.cast
        if suspect.id in round_.ballots.values()
    ]
    piles.sort(key=lambda pile: -len(pile.voters))
    return Verdict(tuple(piles), round_.face(round_.chosen), round_.chosen in round_.impostors)


def _outcome(room: Room) -> Outcome:
    round_ = room.current
    language = round_.settings.language
    return Outcome(
        winner=winner(round_.ending),
        ending=round_.ending,
        word=round_.word.form(language),
        emoji=round_.word.emoji,
        decoy=round_.decoy.form(language) if round_.decoy else "",
        impostors=tuple(face for face in round_.cast if face.id in round_.impostors),
        guess=round_.guess,
        accepted_by=round_.accepted_by,
        is_last=is_last_round(room),
    )


def _finale(room: Room) -> Finale:
    steps: dict[tuple[int, int], list[Face]] = {}
    for player in room.players:
        if player.score and (rank := place(room, player)) <= 3:
            steps.setdefault((rank, player.score), []).append(player.face)
    history = room.history
    undetected = (r for r in history if r.winner == "impostor" and not r.guesser)
    titles = (
        _title(room, "liar", (face.id for r in undetected for face in r.impostors)),
        _title(room, "detective", (sleuth for r in history for sleuth in r.sleuths)),
        _title(room, "mind_reader", (r.guesser for r in history)),
        _title(room, "suspect", (r.scapegoat for r in history)),
    )
    return Finale(
        podium=tuple(Step(*step, tuple(faces)) for step, faces in sorted(steps.items())),
        titles=tuple(title for title in titles if title),
        rounds=tuple(PastRound(r.word, r.impostors, r.winner) for r in history),
    )


def _title(room: Room, kind: TitleKind, feats: Iterable[str | None]) -> Title | None:
    counts = Counter(feats)
    best = max((counts[p.id] for p in room.players), default=0)
    holders = tuple(p.face for p in room.players if counts[p.id] == best)
    # A title that most of the table shares was not earned.
    return Title(kind, holders) if best and len(holders) <= 3 else None
