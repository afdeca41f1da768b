"""The public list of seats: the part of a screen that changes most."""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from app.game.rules.room import IN_ROUND, MIN_PLAYERS, Phase, Player, Room
from app.game.views.base import View

Status = Literal["", "awaited", "done", "resting", "watching", "left"]


class Seat(View, frozen=True):
    id: str
    name: str
    look: int
    status: Status
    score: int = 0
    place: int = 0  # in the scores or, during the discussion, in the speaking order
    gain: int = 0
    is_host: bool = False
    carrier: str = ""  # whose device a guest is on
    is_last_round: bool = False  # for someone who is watching


class Heading(View, frozen=True):
    phase: Phase
    is_crowd: bool
    lacking: int  # players, for a game to start
    awaited: int
    names: tuple[str, ...]  # of those awaited, if they are few

    @property
    def shape(self) -> str:
        return {"lobby": "tiles", "result": "scores", "final": "scores"}.get(self.phase, "chips")


class Roster(View, frozen=True):
    heading: Heading
    seats: tuple[Seat, ...]


def roster_of(room: Room, awaited: Collection[str]) -> Roster:
    ranked = room.phase in ("result", "final")
    counted = room.phase == "result" and room.current.winner != "none"
    gains = room.history[-1].points if counted else {}
    owners = {p.device: p.name for p in room.players if not p.guest}
    cast = room.current.cast if room.phase in IN_ROUND else {}
    is_last = bool(cast) and room.current.number >= room.settings.rounds
    seats = [
        Seat(
            id=p.id,
            name=p.name,
            look=p.look,
            status="awaited" if p.id in awaited else _status(room, p, p.id in cast),
            score=p.score,
            place=place(room, p) if ranked else 0,
            gain=gains.get(p.id, 0),
            is_host=p.id == room.host,
            carrier=owners[p.device] if p.guest and len(owners) > 1 else "",
            is_last_round=is_last and p.id not in cast,
        )
        for p in room.players
    ]
    seated = {p.id for p in room.players}
    gone = [part.face for player, part in cast.items() if player not in seated]
    seats += [Seat(face.id, face.name, face.look, "left") for face in gone]
    if room.phase == "discussion":
        turns = {player_id: turn for turn, player_id in enumerate(cast, 1)}
        seats = [replace(seat, place=turns.get(seat.id, 0)) for seat in seats]
    seats.sort(key=lambda seat: (not seat.place, seat.place))
    heading = Heading(
        room.phase,
        is_crowd=len(seats) > 6,
        lacking=max(0, MIN_PLAYERS - len(room.active)) if room.phase == "lobby" else 0,
        awaited=len(awaited),
        names=tuple(p.name for p in room.players if p.id in awaited) if len(awaited) <= 3 else (),
    )
    return Roster(heading, tuple(seats))


def place(room: Room, player: Player) -> int:
    return 1 + sum(other.score > player.score for other in room.players)


def _status(room: Room, player: Player, in_cast: bool) -> Status:
    if in_cast:
        voted = room.phase == "vote" and player.id in room.current.poll.ballots
        return "done" if voted or room.phase == "reveal" else ""
    if player.resting:
        return "resting"
    if room.phase in IN_ROUND:
        return "watching"
    return "done" if room.phase == "lobby" else ""
