"""A room as data: who is at the table, what they will play, and how far they have got."""

from functools import cached_property
from operator import attrgetter
from typing import Literal, Self, get_args

from app.game.rules.round.state import Recap, Round
from app.game.rules.settings import Settings
from app.game.rules.setup import Setup
from app.game.state import Face, State, Timer

MIN_PLAYERS = 3
MAX_PLAYERS = 12
_NOTICES_SHOWN = 2

Phase = Literal[
    "lobby", "reveal", "clues", "discussion", "vote", "verdict", "guess", "result", "final"
]
PHASES: tuple[Phase, ...] = get_args(Phase)
IN_ROUND = PHASES[PHASES.index("reveal") : PHASES.index("result")]


class Player(State, frozen=True, dict=True):
    id: str
    name: str
    look: int
    device: str
    guest: bool = False
    ready: bool = False
    resting: bool = False
    score: int = 0
    turns: int = 0  # as impostor, in this room
    former_devices: tuple[str, ...] = ()  # those that claims took this seat from

    @cached_property
    def face(self) -> Face:
        return Face(self.id, self.name, self.look)


class Petition(State, frozen=True):
    """Something that waits for `approve` or `deny`."""

    id: str
    kind: Literal["claim", "knock", "takeover"]
    device: str
    name: str
    seat: str = ""  # the seat claimed, or the one that asks to be host
    approvals: tuple[str, ...] = ()  # devices
    ends_at: int | None = None  # when it takes effect, if only time is lacking
    asked_at: int = 0
    mark: int = 0  # tells two claims for one seat apart


class Notice(State, frozen=True):
    """Told to the whole table, until the next deal or a later one about the same seat."""

    kind: Literal[
        "seat_moved", "claim_denied", "claim_withdrawn", "left", "removed", "back",
        "new_host", "same_host", "joined", "paused", "to_group",
    ]  # fmt: skip
    name: str
    seat: str = ""  # empty for those about the host


Farewell = Literal[
    "left", "removed", "moved", "denied", "withdrew", "name_taken", "seat_taken", "seat_gone"
]


class GroupTable(State, frozen=True):
    """The mark of a room that is one of a group's tables."""

    group: str  # its code
    serial: int
    number: int
    followed: int = 0  # the version of the group that last changed the room
    is_paused: bool = False
    is_over: bool = False
    resting: tuple[str, ...] = ()  # when it closed
    brought: dict[str, int] = {}  # points from earlier tables
    points: dict[str, int] = {}  # of its earlier games, as are the words
    words: tuple[str, ...] = ()


class Room(State, frozen=True, dict=True):
    code: str
    setup: Setup
    format: int = 0  # this and the version are the store's, and say how it found the room
    version: int = 0
    serial: int = 0  # numbers players and petitions; never reused

    players: tuple[Player, ...] = ()  # longest seated first
    away: tuple[Player, ...] = ()  # left, and can come back on the same device
    witnesses: tuple[str, ...] = ()  # devices dealt into any round
    host: str = ""
    creator: str = ""
    locked: bool = False
    petitions: tuple[Petition, ...] = ()
    notices: tuple[Notice, ...] = ()
    farewells: dict[str, Farewell] = {}  # by device: why it has no seat
    done: tuple[str, ...] = ()  # recent moves that leave no other trace, to know their repeats

    phase: Phase = "lobby"
    deal: int = 0
    step: int = 0  # rises at every deal, lap and poll; a form from an earlier one changes nothing
    timer: Timer | None = None  # the discussion, the guess or a last call
    round: Round | None = None
    last_round: Round | None = None  # the one before, whose result can be opened again
    history: tuple[Recap, ...] = ()
    finalists: tuple[Face, ...] = ()  # those seated when the game ended, whom the podium ranks
    used: tuple[str, ...] = ()  # keys of the words dealt, oldest first
    used_before: tuple[str, ...] = ()  # the same, in the rooms that its creator came from
    saved: str = ""  # the id of its set-up, from saving it until it changes
    table: GroupTable | None = None

    def player(self, player_id: str | None) -> Player | None:
        for player in self.players:
            if player.id == player_id:
                return player
        return None

    def seated(self, player_id: str) -> Player:
        player = self.player(player_id)
        assert player is not None
        return player

    def seats_on(self, device: str) -> list[Player]:
        """The device's owner first, then their guests."""
        return self._seats_by_device.get(device, [])

    @cached_property
    def _seats_by_device(self) -> dict[str, list[Player]]:
        seats: dict[str, list[Player]] = {}
        for player in sorted(self.players, key=attrgetter("guest")):
            seats.setdefault(player.device, []).append(player)
        return seats

    def left_from(self, device: str) -> list[Player]:
        return [p for p in self.away if p.device == device]

    def score_of(self, player_id: str) -> int:
        return sum(recap.points.get(player_id, 0) for recap in self.history)

    def petition(self, petition_id: str) -> Petition | None:
        return next((p for p in self.petitions if p.id == petition_id), None)

    def petition_of(self, device: str) -> Petition | None:
        return next((p for p in self.petitions if p.device == device), None)

    def is_host(self, device: str) -> bool:
        host = self.player(self.host)
        return host is not None and host.device == device

    def with_player(self, player: Player) -> Self:
        return self.but(players=tuple(player if p.id == player.id else p for p in self.players))

    def with_petition(self, new: Petition) -> Self:
        return self.but(petitions=tuple(new if p.id == new.id else p for p in self.petitions))

    def with_round(self, **changes: object) -> Self:
        return self.but(round=self.current.but(**changes))

    def with_poll(self, **changes: object) -> Self:
        return self.but(round=self.current.with_poll(**changes))

    def with_notice(self, notice: Notice) -> Self:
        # No amount of coming and going hides that a seat has moved.
        moves = [n for n in self.notices if n.kind == "seat_moved" and n != notice]
        others = [n for n in self.notices if n.kind != "seat_moved" and n.seat != notice.seat]
        return self.but(notices=(*moves[-MAX_PLAYERS:], *(*others, notice)[-_NOTICES_SHOWN:]))

    def having_done(self, move: str) -> Self:
        return self.but(done=(*self.done, move)[-MAX_PLAYERS:])

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def as_played(self) -> Settings:
        """The round in play has these settings or, outside one, a deal would get them now."""
        if self.phase in IN_ROUND:
            return self.current.settings
        return self.settings.as_played(len(self.active))

    @property
    def current(self) -> Round:
        assert self.round is not None
        return self.round

    @cached_property
    def active(self) -> list[Player]:
        """Those who would be dealt in."""
        return [p for p in self.players if not p.resting]

    @property
    def is_one_phone(self) -> bool:
        return len(self._seats_by_device) == 1 and len(self.players) >= MIN_PLAYERS

    @property
    def is_over(self) -> bool:
        """Only a group's table ever is."""
        return self.table is not None and self.table.is_over

    @property
    def timer_runs(self) -> bool:
        return self.timer is not None and self.timer.ends_at is not None
