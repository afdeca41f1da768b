"""What a rule is given besides the room, and the checks that rules share."""

from random import Random

from msgspec import Struct

from app.game.rules.options import Fields
from app.game.rules.own_list import NO_LIST, OwnList
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import PHASES, Phase, Player, Room
from app.game.words.word import Dialect, Packs


class World(Struct, frozen=True):
    """All that rules know of the outside."""

    now: int
    dice: Random
    packs: Packs
    max_petitions: int = 8
    max_guess_length: int = 80


class Move(Struct, frozen=True):
    """An action, the device that sent it, and its fields as they were typed."""

    action: str
    device: str
    fields: Fields = {}
    own_list: OwnList = NO_LIST  # that `words` brings, already read
    dialect: Dialect | None = None  # the sender's; None follows the room
    saved: str = ""  # the id under which `save-setup` has stored the set-up
    saved_digest: str = ""  # that set-up's, as the room may have changed since
    address: str = ""  # the game's own, if it knows one; never what the sender says

    def get(self, field: str) -> str:
        values = self.fields.get(field)
        return values[0] if values else ""


def actor(room: Room, move: Move) -> Player:
    """The seat that moves: the one named, or else the device's own."""
    seats = room.seats_on(move.device)
    require(seats, RoomRefusal.NOT_SEATED)
    for seat in seats:
        if move.get("seat") in ("", seat.id):
            return seat
    raise Refusal(RoomRefusal.NOT_YOUR_SEAT)


def round_actor(room: Room, move: Move) -> Player:
    player = actor(room, move)
    require(room.round, RoomRefusal.TOO_EARLY if room.phase == "lobby" else RoomRefusal.TOO_LATE)
    require(player.id in room.current.cast, RoomRefusal.NOT_IN_ROUND)
    return player


def target(room: Room, move: Move) -> Player:
    player = room.player(move.get("target"))
    if player is None:
        has_gone = f"gone {move.get('target')}" in room.done
        raise Refusal(RoomRefusal.TARGET_GONE if has_gone else RoomRefusal.NO_TARGET)
    return player


def kept_target(room: Room, move: Move) -> Player:
    """Works like `target`, but also finds the seat of someone who left."""
    return room.kept(move.get("target")) or target(room, move)


def own_seat_or_hosts_target(room: Room, move: Move) -> Player:
    player = target(room, move) if move.get("target") else actor(room, move)
    require(player.device == move.device or room.is_host(move.device), RoomRefusal.NOT_HOST)
    return player


def require_phase(room: Room, *phases: Phase) -> None:
    if room.phase not in phases:
        early = PHASES.index(room.phase) < PHASES.index(phases[-1])
        raise Refusal(RoomRefusal.TOO_EARLY if early else RoomRefusal.TOO_LATE)
