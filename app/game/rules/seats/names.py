"""Names: reading one, keeping them apart, and changing one."""

from functools import lru_cache

from app.game.rules.move import Move, World, own_seat_or_hosts_target
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import IN_ROUND, Player, Room
from app.game.rules.round.state import Round
from app.game.state import Face
from app.game.words import text

MAX_NAME = 20


def read_name(typed: str) -> str:
    name = text.clean(typed)
    require(text.length(name) <= MAX_NAME, RoomRefusal.NAME_LONG)
    require(name_key(name), RoomRefusal.NAME_BLANK)
    return name


@lru_cache(maxsize=1024)  # a group compares each new name with all the others
def name_key(name: str) -> str:
    return "".join(text.plain(name).split())


def namesake(room: Room, name: str) -> Player | None:
    key = name_key(name)
    return next((p for p in room.players if name_key(p.name) == key), None)


def require_free(room: Room, name: str, own_seat: str = "") -> None:
    if (taken := namesake(room, name)) and taken.id != own_seat:
        raise Refusal(RoomRefusal.NAME_TAKEN, name=taken.name, seat=taken.id)


def rename(room: Room, move: Move, world: World) -> Room:
    player, name = own_seat_or_hosts_target(room, move), read_name(move.get("name"))
    if name == player.name:
        return room
    require(room.phase not in IN_ROUND, RoomRefusal.BETWEEN_ROUNDS)
    require_free(room, name, player.id)
    renamed = player.but(name=name)
    return with_face(room.with_player(renamed), renamed.face)


def with_face(room: Room, face: Face) -> Room:
    """Brings the copies that rounds keep of this player up to date."""

    def current(old: Face) -> Face:
        return face if old.id == face.id else old

    def in_round(round_: Round | None) -> Round | None:
        return round_ and round_.but(
            parts=tuple(part.but(face=current(part.face)) for part in round_.parts),
            accepted_by=round_.accepted_by and current(round_.accepted_by),
        )

    return room.but(
        round=in_round(room.round),
        last_round=in_round(room.last_round),
        history=tuple(r.but(impostors=tuple(map(current, r.impostors))) for r in room.history),
        finalists=tuple(map(current, room.finalists)),
    )
