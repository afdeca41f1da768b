"""What everyone may know of the game, a stranger and the TV included."""

from app.game.rules.room import IN_ROUND, Notice, Phase, Room
from app.game.rules.round.state import Round
from app.game.rules.settings import Settings
from app.game.rules.state import Face, Timer
from app.game.rules.table.hosting import takeover
from app.game.views.base import View
from app.game.views.finale import Finale, finale_of
from app.game.views.result import Outcome, Verdict, outcome_of, verdict_of


class Takeover(View, frozen=True):
    id: str
    seat: str
    name: str
    timer: Timer


class Stage(View, frozen=True):
    code: str
    phase: Phase
    deal: int
    step: int
    settings: Settings
    host: str  # the name
    locked: bool
    notices: tuple[Notice, ...]
    takeover: Takeover | None
    timer: Timer | None
    number: int = 0
    candidates: tuple[Face, ...] = ()
    impostor_count: int = 1
    dealt_again: str = ""
    verdict: Verdict | None = None
    outcome: Outcome | None = None
    finale: Finale | None = None

    @property
    def has_clock(self) -> bool:
        return bool(self.timer or self.takeover)

    @property
    def may_last_call(self) -> bool:
        by_ballot = self.phase == "vote" and not self.settings.point_to_vote
        return (self.phase == "reveal" or by_ballot) and not self.timer


def stage_of(room: Room) -> Stage:
    host, asked, round_ = room.player(room.host), takeover(room), room.round
    return Stage(
        code=room.code,
        phase=room.phase,
        deal=room.deal,
        step=room.step,
        settings=room.current.settings if room.phase in IN_ROUND else room.settings,
        host=host.name if host else "",
        locked=room.locked,
        notices=room.notices,
        takeover=Takeover(asked.id, asked.seat, asked.name, Timer(asked.ends_at))
        if asked
        else None,
        timer=room.timer,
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
