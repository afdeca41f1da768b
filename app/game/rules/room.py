"""A room as data: who is in it, what they will play, and how far they have got."""

from functools import cached_property
from operator import attrgetter
from typing import Literal, Self, get_args

from app.game.rules.round.state import Recap, Round
from app.game.rules.settings import Settings
from app.game.rules.setup import Setup
from app.game.rules.table import GroupTable
from app.game.state import Face, State, Timer
from app.game.words.word import AddedWord

MIN_PLAYERS = 3
MAX_PLAYERS = 12
_NOTICES_SHOWN = 2
_MOVES = ("seat_moved", "to_group")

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
    was_taken: bool = False  # from an earlier phone, without its yes
    words: tuple[AddedWord, ...] = ()

    @cached_property
    def face(self) -> Face:
        return Face(self.id, self.name, self.look)

    @property
    def readable_words(self) -> list[AddedWord]:
        """A host can move a seat to a phone of their own, and must not read its words that way."""
        return [word for word in self.words if word.device == self.device]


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
    address: str = ""  # the game's own, when it was claimed
    heard_at: int = 0  # when a seated phone last acted, if the claim waits for silence


class Loss(State, frozen=True):
    """A phone lost these seats and roles without saying yes, and can take them back."""

    seats: tuple[Player, ...]  # as they were, its owner first
    host: str = ""  # the seat that had the role, if it was one of them
    creator: str = ""

    @property
    def owner(self) -> Player:
        return self.seats[0]


class Notice(State, frozen=True):
    """Told to the whole room, until the next deal or a later one about the same seat."""

    kind: Literal[
        "seat_moved", "claim_denied", "claim_withdrawn", "left", "removed", "back",
        "new_host", "same_host", "joined", "paused", "to_group",
        "arrived", "taken_back", "locked", "unlocked", "struck",
    ]  # fmt: skip
    name: str
    seat: str = ""  # empty for those about the host
    guests: tuple[str, ...] = ()  # the names of those who came or went with them


Farewell = Literal[
    "left", "removed", "moved", "denied", "barred", "withdrew",
    "name_taken", "seat_taken", "seat_gone",
]  # fmt: skip


class Room(State, frozen=True, dict=True):
    code: str
    setup: Setup
    format: int = 0  # this and the version are the store's, and say how it found the room
    version: int = 0
    serial: int = 0  # numbers players and petitions; never reused

    players: tuple[Player, ...] = ()  # longest seated first
    away: tuple[Player, ...] = ()  # left; their seats and names are kept for them
    witnesses: tuple[str, ...] = ()  # devices dealt into any round
    host: str = ""
    creator: str = ""
    host_on_trial: bool = False  # the role came with a taken seat, and no round has counted since
    losses: tuple[Loss, ...] = ()  # oldest first
    address: str = ""  # the game's own, when a seated phone last acted; empty if it is not known
    newcomers: tuple[str, ...] = ()  # devices seated since that address changed
    locked: bool = False
    for_one_phone: bool = False  # it was opened with everyone's names, so it invites nobody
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
    watch_id: str = ""  # in the audience's link, while there is an audience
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

    @cached_property
    def devices(self) -> frozenset[str]:
        return frozenset(self._seats_by_device)

    def kept(self, player_id: str) -> Player | None:
        """Finds a seat, whether its player is here or has left."""
        return next((p for p in (*self.players, *self.away) if p.id == player_id), None)

    def party_of(self, player: Player) -> list[Player]:
        """Guests have no phone of their own, so they go where their carrier goes."""
        if player.guest:
            return [player]
        return self.seats_on(player.device) or self.left_from(player.device)

    def loss_of(self, device: str) -> Loss | None:
        return next((loss for loss in self.losses if loss.owner.device == device), None)

    def score_of(self, player_id: str) -> int:
        return sum(recap.points.get(player_id, 0) for recap in self.history)

    def petition(self, petition_id: str) -> Petition | None:
        return next((p for p in self.petitions if p.id == petition_id), None)

    def petition_of(self, device: str) -> Petition | None:
        return next((p for p in self.petitions if p.device == device), None)

    @property
    def claims(self) -> list[Petition]:
        return [p for p in self.petitions if p.kind == "claim"]

    def claimed(self, claim: Petition) -> Player:
        player = self.kept(claim.seat)
        assert player is not None
        return player

    def is_host(self, device: str) -> bool:
        host = self.player(self.host)
        return host is not None and host.device == device

    def has_sent_on(self, device: str) -> bool:
        """Says whether this is a group's table, and only the group knows where the device sits."""
        return self.table is not None and self.farewells.get(device) == "moved"

    def with_player(self, player: Player) -> Self:
        return self.but(players=tuple(player if p.id == player.id else p for p in self.players))

    def with_petition(self, new: Petition) -> Self:
        return self.but(petitions=tuple(new if p.id == new.id else p for p in self.petitions))

    def with_round(self, **changes: object) -> Self:
        return self.but(round=self.current.but(**changes))

    def with_poll(self, **changes: object) -> Self:
        return self.but(round=self.current.with_poll(**changes))

    def with_notice(self, notice: Notice) -> Self:
        # No amount of coming and going hides that a seat has moved, or the whole game.
        moves = [n for n in self.notices if n.kind in _MOVES and n != notice]
        others = [n for n in self.notices if n.kind not in _MOVES and n.seat != notice.seat]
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
