"""What everyone may know of the game, a stranger and the TV included."""

from app.game.rules.room import IN_ROUND, Notice, Phase, Room
from app.game.rules.round.state import Round
from app.game.rules.settings import Settings
from app.game.rules.state import Face, Timer
from app.game.rules.table.games import is_last_round
from app.game.rules.table.hosting import takeover
from app.game.views.asks import Claim, Takeover, claim_of, takeover_of
from app.game.views.base import View
from app.game.views.finale import Finale, finale_of
from app.game.views.result import Outcome, Verdict, outcome_of, verdict_of


class Pace(View, frozen=True):
    """What moving the table along depends on."""

    phase: Phase
    name: str  # the host's
    is_paused: bool
    may_last_call: bool
    is_last_round: bool


class Stage(View, frozen=True):
    code: str
    phase: Phase
    deal: int
    step: int
    settings: Settings
    host: str  # the name
    pace: Pace
    locked: bool
    notices: tuple[Notice, ...]
    takeover: Takeover | None
    claims: tuple[Claim, ...]
    timer: Timer | None
    own_word_count: int  # of those in play
    number: int = 0
    candidates: tuple[Face, ...] = ()
    impostor_count: int = 1
    dealt_again: str = ""
    verdict: Verdict | None = None
    outcome: Outcome | None = None
    finale: Finale | None = None

    @property
    def has_clock(self) -> bool:
        return bool(
            self.timer or self.takeover or (self.claims and any(c.timer for c in self.claims))
        )

    @property
    def has_news(self) -> bool:
        return bool(self.notices or self.takeover or self.claims)


def stage_of(room: Room) -> Stage:
    host, asked, round_ = room.player(room.host), takeover(room), room.round
    return Stage(
        code=room.code,
        phase=room.phase,
        deal=room.deal,
        step=room.step,
        settings=room.current.settings if room.phase in IN_ROUND else room.settings,
        host=host.name if host else "",
        pace=_pace(room, host.name if host else ""),
        locked=room.locked,
        notices=room.notices,
        takeover=takeover_of(asked) if asked else None,
        claims=tuple([claim_of(room, p) for p in room.petitions if p.kind == "claim"]),
        timer=room.timer,
        own_word_count=len(room.setup.own_words_in_play),
        number=round_.number if round_ else 0,
        candidates=_candidates(room.current) if room.phase == "vote" else (),
        impostor_count=len(round_.impostors) if round_ else 1,
        dealt_again=round_.dealt_again if round_ else "",
        verdict=verdict_of(round_) if round_ and round_.poll.closed else None,
        outcome=outcome_of(room, round_.ending) if round_ and round_.ending else None,
        finale=finale_of(room) if room.phase == "final" else None,
    )


def _candidates(round_: Round) -> tuple[Face, ...]:
    faces = (round_.cast[player].face for player in round_.poll.candidates)
    return tuple(sorted(faces, key=lambda face: face.look))


def _pace(room: Room, host: str) -> Pace:
    by_ballot = room.phase == "vote" and bool(room.current.poll.voters)
    return Pace(
        room.phase,
        host,
        is_paused=room.timer is not None and not room.timer_runs,
        may_last_call=(room.phase == "reveal" or by_ballot) and not room.timer,
        is_last_round=is_last_round(room),
    )
