"""What everyone may know of the game, a stranger and the TV included."""

from operator import attrgetter

from app.game.rules.room import IN_ROUND, Notice, Phase, Room
from app.game.rules.round.polls import is_quorum
from app.game.rules.round.state import Round
from app.game.rules.seats.games import is_last_round
from app.game.rules.seats.hosting import takeover
from app.game.rules.settings import Settings
from app.game.rules.variants.elimination import is_last_chance
from app.game.state import Face, Timer
from app.game.views.asks import Claim, Takeover, claim_of, takeover_of
from app.game.views.base import View
from app.game.views.finale import Finale, finale_of
from app.game.views.result import Outcome, Verdict, outcome_of, verdict_of
from app.game.views.roster import CROWD


class PhaseView(View, frozen=True):
    """What the middle of the screen tells."""

    phase: Phase
    settings: Settings
    host: str  # the name
    locked: bool
    timer: Timer | None
    own_word_count: int  # of those in play
    table: int = 0  # its number, in a group
    number: int = 0
    impostor_count: int = 1
    next_impostor_count: int = 0  # outside a round, as many as would be dealt
    impostors_left: int = 1
    still_in: int = 0
    is_runoff: bool = False
    is_last_chance: bool = False  # to put someone out
    lacks_voters: bool = False  # too many have left for the next poll to count
    candidate_count: int = 0
    dealt_again: str = ""
    starter: Face | None = None  # of the spoken clues
    is_crowd: bool = False  # in the discussion, whose order then needs most of the screen
    verdict: Verdict | None = None
    outcome: Outcome | None = None
    finale: Finale | None = None

    @property
    def is_common(self) -> bool:
        """Whether many rooms have the same one."""
        return not (self.timer or self.starter or self.verdict or self.outcome or self.finale)


class HostControls(View, frozen=True):
    """What moving the table along depends on."""

    phase: Phase
    host: str
    is_timed: bool
    is_written: bool
    is_paused: bool
    may_last_call: bool
    is_last_round: bool
    is_at_table: bool  # of a group


class News(View, frozen=True):
    notices: tuple[Notice, ...]
    takeover: Takeover | None
    claims: tuple[Claim, ...]


class Suspect(View, frozen=True):
    id: str
    name: str
    look: int
    clues: tuple[str, ...]


class PublicView(View, frozen=True):
    code: str
    deal: int
    step: int
    scene: PhaseView
    pace: HostControls
    news: News | None
    candidates: tuple[Suspect, ...]
    has_clock: bool


def public_view_of(room: Room) -> PublicView:
    host = room.seated(room.host).name if room.players else ""
    return PublicView(
        room.code,
        room.deal,
        room.step,
        scene=_scene(room, host),
        pace=_pace(room, host),
        news=_news(room) if room.notices or room.petitions else None,
        candidates=_candidates(room.current) if room.phase == "vote" else (),
        has_clock=bool(room.timer or (room.petitions and any(p.ends_at for p in room.petitions))),
    )


def _scene(room: Room, host: str) -> PhaseView:
    round_, in_round = room.round, room.phase in IN_ROUND
    impostors = round_.impostor_count if round_ else 1
    out = [part for part in round_.parts if part.out] if round_ else []
    return PhaseView(
        phase=room.phase,
        settings=room.current.settings if in_round else room.settings,
        host=host,
        locked=room.locked,
        timer=room.timer,
        own_word_count=room.setup.own_rows_in_play,
        table=room.table.number if room.table else 0,
        number=round_.number if round_ else 0,
        impostor_count=impostors,
        next_impostor_count=0 if in_round else room.settings.impostors_among(len(room.active)),
        impostors_left=impostors - sum(part.role == "impostor" for part in out),
        still_in=len(round_.parts) - len(out) if round_ else 0,
        is_runoff=bool(round_ and round_.poll.is_runoff),
        is_last_chance=bool(round_ and round_.settings.elimination and is_last_chance(round_)),
        lacks_voters=bool(out) and _lacks_voters(room),
        candidate_count=len(round_.poll.candidates) if round_ else 0,
        dealt_again=round_.dealt_again if round_ else "",
        starter=_starter(room) if room.phase == "discussion" else None,
        is_crowd=room.phase == "discussion" and len(room.players) > CROWD,
        verdict=verdict_of(room) if round_ else None,
        outcome=outcome_of(room, round_.ending) if round_ and round_.ending else None,
        finale=finale_of(room) if room.phase == "final" else None,
    )


def _starter(room: Room) -> Face | None:
    if room.current.settings.clues == "written":
        return None
    return next((p.face for p in map(room.player, room.current.still_in) if p), None)


def _lacks_voters(room: Room) -> bool:
    still_in = room.current.still_in
    present = sum(player.id in still_in for player in room.players)
    return not (room.current.settings.point_to_vote or is_quorum(present, len(still_in)))


def _pace(room: Room, host: str) -> HostControls:
    by_ballot = room.phase == "vote" and bool(room.current.poll.voters)
    return HostControls(
        room.phase,
        host,
        is_timed=room.settings.discussion_seconds > 0,
        is_written=room.settings.clues == "written",
        is_paused=room.timer is not None and not room.timer_runs,
        may_last_call=(room.phase in ("reveal", "clues", "guess") or by_ballot) and not room.timer,
        is_last_round=is_last_round(room),
        is_at_table=room.table is not None,
    )


def _news(room: Room) -> News | None:
    asked = takeover(room)
    claims = tuple(claim_of(room, p) for p in room.petitions if p.kind == "claim")
    if not (room.notices or asked or claims):
        return None  # a knock is for the host alone
    return News(room.notices, takeover_of(asked) if asked else None, claims)


def _candidates(round_: Round) -> tuple[Suspect, ...]:
    faces = sorted([round_.cast[p].face for p in round_.poll.candidates], key=attrgetter("look"))
    if not round_.clues:
        return tuple([Suspect(face.id, face.name, face.look, ()) for face in faces])
    return tuple(
        Suspect(f.id, f.name, f.look, tuple(filter(None, round_.clues_of(f.id)))) for f in faces
    )
