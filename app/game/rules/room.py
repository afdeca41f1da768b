"""A room's state: frozen data, stored as it is. Times are milliseconds on the store's clock.

A new field needs a default, so that rooms stored before it still open. Defaults are not stored,
so changing one changes the format.
"""

from functools import cached_property
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from app.game.rules.word import Dialect, Word

MIN_PLAYERS = 3
MAX_PLAYERS = 12

Phase = Literal["lobby", "reveal", "discussion", "vote", "guess", "result", "final"]
IN_ROUND: tuple[Phase, ...] = ("reveal", "discussion", "vote", "guess")

Winner = Literal["group", "impostor", "none"]
Ending = Literal[
    "civilian", "tie", "guessed", "accepted",  # the impostor wins
    "caught", "missed", "gave_up", "timed_out",  # the group wins
    "cancelled", "few_votes", "few_players",  # nobody wins
]  # fmt: skip


class State(Struct, frozen=True, omit_defaults=True):
    def but(self, **changes: object) -> Self:
        return replace(self, **changes)


class Settings(State, frozen=True):
    language: Dialect
    categories: tuple[str, ...]
    rounds: int = 5
    discussion_seconds: int = 180
    guess: bool = True
    hint: Literal["none", "category", "word"] = "none"
    mode: Literal["classic", "similar"] = "classic"
    impostors: Literal[1, 2] = 1
    share_turns: bool = False
    point_to_vote: bool = False


class Face(State, frozen=True):
    """How a player appears. Rounds keep a copy, as people may leave before the result."""

    id: str
    name: str
    look: int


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

    @cached_property
    def face(self) -> Face:
        return Face(self.id, self.name, self.look)


class Timer(State, frozen=True):
    """A deadline or, while paused, a remainder."""

    ends_at: int | None = None
    left: int = 0

    def remaining(self, now: int) -> int:
        return self.left if self.ends_at is None else max(0, self.ends_at - now)


class Round(State, frozen=True):
    number: int
    settings: Settings  # as dealt: the room's may change while the result is on show
    cast: tuple[Face, ...]  # in the suggested speaking order
    impostors: tuple[str, ...]
    word: Word
    decoy: Word | None = None  # the impostors' word in similar-word mode
    dealt_again: Literal["", "new_word", "afresh"] = ""
    word_changed: bool = False
    confirmed: tuple[str, ...] = ()
    puzzled: bool = False  # someone answered that they do not know the word
    ballots: dict[str, str] = {}
    vote_closed: bool = False
    chosen: str | None = None
    guess: str = ""
    accepted_by: Face | None = None
    ending: Ending | None = None

    def face(self, player_id: str | None) -> Face | None:
        for face in self.cast:
            if face.id == player_id:
                return face
        return None


class Recap(State, frozen=True):
    """A round that counted."""

    word: str
    impostors: tuple[Face, ...]
    winner: Winner
    points: dict[str, int]
    sleuths: tuple[str, ...] = ()  # civilians who voted for an impostor
    scapegoat: str | None = None  # the civilian who was chosen
    guesser: str | None = None  # the impostor who got the word


class Petition(State, frozen=True):
    """Something that waits for `approve` or `deny`."""

    id: str
    kind: Literal["claim", "knock", "takeover"]
    device: str
    name: str
    seat: str = ""  # the seat claimed, or the one that asks to be host
    approvals: tuple[str, ...] = ()  # devices
    ends_at: int | None = None


class Notice(State, frozen=True):
    """News for the whole table, until the next deal."""

    kind: Literal["seat_moved", "new_host"]
    name: str


Farewell = Literal["left", "removed", "moved", "denied"]


class Room(State, frozen=True, weakref=True, dict=True):
    code: str
    settings: Settings
    version: int = 0
    serial: int = 0  # numbers players and requests; never reused

    players: tuple[Player, ...] = ()  # longest seated first
    host: str = ""
    creator: str = ""
    locked: bool = False
    requests: tuple[Petition, ...] = ()
    notices: tuple[Notice, ...] = ()
    farewells: dict[str, Farewell] = {}  # by device: why it has no seat
    done: tuple[str, ...] = ()  # recent moves that leave no other trace, to know their repeats

    phase: Phase = "lobby"
    deal: int = 0
    timer: Timer | None = None  # the discussion, the guess or a last call
    round: Round | None = None
    history: tuple[Recap, ...] = ()

    own_words: tuple[Word, ...] = ()
    used: tuple[str, ...] = ()  # keys of the words dealt, oldest first

    def player(self, player_id: str | None) -> Player | None:
        for player in self.players:
            if player.id == player_id:
                return player
        return None

    def seats_on(self, device: str) -> list[Player]:
        """The device's owner first, then their guests."""
        seats = [p for p in self.players if p.device == device]
        return sorted(seats, key=lambda p: p.guest) if len(seats) > 1 else seats

    def is_host(self, device: str) -> bool:
        host = self.player(self.host)
        return host is not None and host.device == device

    def with_player(self, player: Player) -> Self:
        return self.but(players=tuple(player if p.id == player.id else p for p in self.players))

    def with_round(self, **changes: object) -> Self:
        return self.but(round=self.current.but(**changes))

    def with_notice(self, notice: Notice) -> Self:
        others = (n for n in self.notices if n.kind == "seat_moved" and n != notice)
        return self.but(notices=(*others, notice)[-MAX_PLAYERS:])

    def having_done(self, move: str) -> Self:
        return self.but(done=(*self.done, move)[-MAX_PLAYERS:])

    @property
    def current(self) -> Round:
        assert self.round is not None
        return self.round

    @cached_property
    def active(self) -> list[Player]:
        """Those who would be dealt in."""
        return [p for p in self.players if not p.resting]

    @property
    def timer_runs(self) -> bool:
        return self.timer is not None and self.timer.ends_at is not None

    @cached_property
    def awaited(self) -> list[Player]:
        """Whom the table is waiting for."""
        if self.phase == "lobby":
            return [p for p in self.active if not (p.ready or p.guest or self.is_host(p.device))]
        if self.round is None:
            return []
        playing = {face.id for face in self.round.cast}
        if self.phase == "reveal":
            playing.difference_update(self.round.confirmed)
        elif self.phase == "vote" and not self.round.settings.point_to_vote:
            playing.difference_update(self.round.ballots)
        elif self.phase == "guess":
            playing &= {self.round.chosen}
        else:
            return []
        return [p for p in self.players if p.id in playing]
