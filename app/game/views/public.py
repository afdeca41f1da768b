"""What everyone may know of the game, a stranger and the TV included."""

from app.game.rules.everyones_words import lacks_words
from app.game.rules.room import Notice, Phase, Room
from app.game.rules.round.quorum import may_lack_players
from app.game.rules.seats.games import is_last_round
from app.game.rules.seats.hosting import takeover
from app.game.rules.settings import Settings
from app.game.rules.variants.elimination import is_last_chance
from app.game.state import Face, Timer
from app.game.views.asks import Claim, Takeover, claim_of, takeover_of
from app.game.views.base import View
from app.game.views.finale import Finale, finale_of
from app.game.views.prompts import PublicPrompts, public_prompts
from app.game.views.result import Outcome, Tie, Verdict, outcome_of, ties_of, verdict_of
from app.game.views.roster import CROWD


class PhaseView(View, frozen=True):
    """What the middle of the screen tells."""

    name: Phase
    settings: Settings  # as they are played, by this many
    chosen: Settings  # by the host
    host: str  # the name
    locked: bool
    timer: Timer | None
    own_word_count: int  # of those in play
    lacks_words: bool  # of everyone's, for the next deal
    table: int  # its number, in a group
    number: int  # of the round
    impostor_count: int
    impostors_left: int
    still_in: int
    is_runoff: bool
    is_last_chance: bool  # to put someone out
    lacks_voters: bool  # so many have left that the next poll may not count
    candidate_count: int
    dealt_again: str
    starter: Face | None  # the first in the suggested order
    is_crowd: bool  # in the discussion, whose order then needs most of the screen
    has_last_result: bool  # of the round before, to open again
    prompts: PublicPrompts | None
    ties: tuple[Tie, ...]
    verdict: Verdict | None
    outcome: Outcome | None
    finale: Finale | None

    @property
    def is_paused(self) -> bool:
        return self.timer is not None and self.timer.ends_at is None

    @property
    def shows_clues(self) -> bool:
        return self.settings.clue_kind.is_on_screen

    @property
    def has_ballots(self) -> bool:
        """Whether those of a closed poll are on show."""
        has_piles = self.verdict is not None and bool(self.verdict.piles)
        return self.name in ("vote", "verdict", "guess", "result") and (
            has_piles or bool(self.ties)
        )

    @property
    def is_leisurely(self) -> bool:
        """Whether players may look away until it is their turn."""
        return self.settings.clue_kind.takes_turns or not self.settings.discussion_seconds


class HostControls(View, frozen=True):
    """How the host can move the game along."""

    may_last_call: bool
    may_add_lap: bool
    is_last_round: bool


class News(View, frozen=True):
    """What the room is told above the game. A knock is not, as it is for the host alone."""

    notices: tuple[Notice, ...]
    takeover: Takeover | None
    claims: tuple[Claim, ...]

    @property
    def is_any(self) -> bool:
        return bool(self.notices or self.takeover or self.claims)


class PublicView(View, frozen=True):
    code: str
    deal: int
    step: int
    phase: PhaseView
    controls: HostControls
    news: News


def public_view_of(room: Room) -> PublicView:
    return PublicView(room.code, room.deal, room.step, _phase(room), _controls(room), _news(room))


def last_result_of(room: Room) -> PhaseView | None:
    """Returns the result of the round before, as everyone was shown it."""
    if room.last_round is None:
        return None
    return _phase(room.but(phase="result", round=room.last_round, timer=None))


def _phase(room: Room) -> PhaseView:
    round_ = room.round
    impostors = round_.impostor_count if round_ else 1
    out = [part for part in round_.parts if part.out] if round_ else []
    return PhaseView(
        name=room.phase,
        settings=room.as_played,
        chosen=room.settings,
        host=room.seated(room.host).name if room.players else "",
        locked=room.locked,
        timer=room.timer,
        own_word_count=room.setup.own_rows_in_play,
        lacks_words=room.phase != "final" and not is_last_round(room) and lacks_words(room),
        table=room.table.number if room.table else 0,
        number=round_.number if round_ else 0,
        impostor_count=impostors,
        impostors_left=impostors - sum(part.role == "impostor" for part in out),
        still_in=len(round_.parts) - len(out) if round_ else 0,
        is_runoff=bool(round_ and round_.poll.is_runoff),
        is_last_chance=bool(round_ and round_.settings.elimination and is_last_chance(round_)),
        lacks_voters=room.phase != "reveal" and may_lack_players(room),
        candidate_count=len(round_.poll.candidates) if round_ else 0,
        dealt_again=round_.dealt_again if round_ else "",
        starter=_starter(room) if room.phase == "discussion" else None,
        is_crowd=room.phase == "discussion" and len(room.players) > CROWD,
        has_last_result=bool(room.last_round) and room.phase != "result",
        prompts=public_prompts(round_) if round_ else None,
        ties=ties_of(room) if round_ else (),
        verdict=verdict_of(room) if round_ else None,
        outcome=outcome_of(room, round_.ending) if round_ and round_.ending else None,
        finale=finale_of(room) if room.phase == "final" else None,
    )


def _starter(room: Room) -> Face | None:
    return next((p.face for p in map(room.player, room.current.still_in) if p), None)


def _controls(room: Room) -> HostControls:
    by_ballot = room.phase == "vote" and bool(room.current.poll.voters)
    is_waiting = room.phase in ("reveal", "clues", "guess") or by_ballot
    has_laps_left = room.phase == "discussion" and room.current.has_laps_left
    return HostControls(is_waiting and not room.timer, has_laps_left, is_last_round(room))


def _news(room: Room) -> News:
    asked = takeover(room)
    claims = tuple(claim_of(room, claim) for claim in room.claims)
    return News(room.notices, takeover_of(asked) if asked else None, claims)
