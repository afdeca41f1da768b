"""The public list of seats, with their clues: the part of a screen that changes most."""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from app.game.rules.clues.kind import ShownClue
from app.game.rules.everyones_words import is_asking_for_words
from app.game.rules.room import IN_ROUND, MIN_PLAYERS, Phase, Player, Room
from app.game.rules.round.pacing import askers_lacking
from app.game.rules.round.state import Round
from app.game.state import Face
from app.game.views.base import View
from app.game.views.result import Role, role_of

Status = Literal["", "awaited", "done", "resting", "watching", "left"]
Shape = Literal["tiles", "chips", "board", "scores"]
CROWD = 6  # more seats than this are drawn small


class Seat(View, frozen=True):
    id: str
    name: str
    look: int
    status: Status
    score: int = 0
    place: int = 0  # in the scores or, while clues are given, in the speaking order
    gain: int = 0
    is_host: bool = False
    carrier: str = ""  # whose device a guest is on
    is_last_round: bool = False  # for someone who is watching
    word_count: int | None = None  # of everyone's words; in a round it would name the author
    out_as: Role | None = None
    clues: tuple[ShownClue, ...] = ()  # one a lap; empty for a pass


class Roster(View, frozen=True):
    phase: Phase
    shape: Shape
    clue_kind: str
    lacking: int  # players for a game to start or, with no timer, asking for the vote to open
    awaited: tuple[str, ...]  # their names
    seats: tuple[Seat, ...]

    @property
    def is_crowd(self) -> bool:
        return len(self.seats) > CROWD


def roster_of(room: Room, awaited: Collection[str]) -> Roster:
    seats = _seats(room, awaited)
    if (round_ := room.round) and (round_.clues or round_.settings.elimination):
        seats = [_with_their_part(seat, round_, room.phase in IN_ROUND) for seat in seats]
    shape = _shape(room)
    if room.phase == "discussion" or shape == "board":
        turns = {player_id: turn for turn, player_id in enumerate(room.current.still_in, 1)}
        seats = [replace(seat, place=turns.get(seat.id, 0)) for seat in seats]
    seats.sort(key=lambda seat: (not seat.place, seat.place))
    names = tuple(player.name for player in room.players if player.id in awaited)
    return Roster(room.phase, shape, room.settings.clues, _lacking(room), names, tuple(seats))


def _seats(room: Room, awaited: Collection[str]) -> list[Seat]:
    ranked = room.phase in ("result", "final")
    counted = room.phase == "result" and room.current.winner != "none"
    gains = room.history[-1].points if counted else {}
    owners = {p.device: p.name for p in room.players if not p.guest}
    cast = room.current.cast if room.phase in IN_ROUND else {}
    is_last = bool(cast) and room.current.number >= room.settings.rounds
    counts_words = is_asking_for_words(room)
    seats = [
        Seat(
            id=p.id,
            name=p.name,
            look=p.look,
            status="awaited" if p.id in awaited else _status(room, p, p.id in cast),
            score=p.score,
            place=place(room, p.id) if ranked else 0,
            gain=gains.get(p.id, 0),
            is_host=p.id == room.host,
            carrier=owners[p.device] if p.guest and len(owners) > 1 else "",
            is_last_round=is_last and p.id not in cast,
            word_count=len(p.words) if counts_words else None,
        )
        for p in room.players
    ]
    seated = {p.id for p in room.players}
    faces = room.current.faces if cast else room.finalists
    return seats + [_left(room, face) for face in faces if face.id not in seated]


def _left(room: Room, face: Face) -> Seat:
    seat = Seat(face.id, face.name, face.look, "left")
    if room.phase != "final":
        return seat
    return replace(seat, score=room.score_of(face.id), place=place(room, face.id))


def _with_their_part(seat: Seat, round_: Round, in_round: bool) -> Seat:
    part = round_.cast.get(seat.id)
    return replace(
        seat,
        out_as=role_of(round_, part) if part and part.out else None,
        clues=round_.clues_of(seat.id) if in_round else (),
    )


def _shape(room: Room) -> Shape:
    if room.phase not in IN_ROUND:
        return "tiles" if room.phase == "lobby" else "scores"
    shows_clues = room.phase != "reveal" and room.current.settings.clue_kind.is_on_screen
    return "board" if shows_clues else "chips"


def _lacking(room: Room) -> int:
    if room.phase == "lobby":
        return max(0, MIN_PLAYERS - len(room.active))
    return askers_lacking(room) if room.phase == "discussion" and room.current.want_vote else 0


def place(room: Room, player_id: str) -> int:
    """Equal scores share a place. Whoever was not there when the game ended has none."""
    scores = {each.id: room.score_of(each.id) for each in room.finalists or room.players}
    if player_id not in scores:
        return 0
    return 1 + sum(score > scores[player_id] for score in scores.values())


def _status(room: Room, player: Player, in_cast: bool) -> Status:
    if in_cast:
        voted = room.phase == "vote" and player.id in room.current.poll.ballots
        asked = room.phase == "discussion" and player.id in room.current.want_vote
        return "done" if voted or asked or room.phase == "reveal" else ""
    if player.resting:
        return "resting"
    if room.phase in IN_ROUND:
        return "watching"
    return "done" if room.phase == "lobby" else ""
