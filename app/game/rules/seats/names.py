"""Names: reading one, keeping them apart, and changing one."""

from itertools import chain, count

from app.game.rules.move import Move, World, own_seat_or_hosts_target
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import IN_ROUND, Player, Room
from app.game.rules.round.state import Recap, Round
from app.game.state import Face
from app.game.words import text

MAX_NAME = 20


def read_name(typed: str) -> str:
    name = text.clean(typed)
    require(text.length(name) <= MAX_NAME, RoomRefusal.NAME_LONG)
    require(name_key(name), RoomRefusal.NAME_BLANK)
    return name


def name_key(name: str) -> str:
    return "".join(text.plain(name).split())


def namesake(room: Room, name: str, own_seat: str = "") -> Player | None:
    """Finds who else has this name. A leaver's is kept for them."""
    key, others = name_key(name), (p for p in (*room.players, *room.away) if p.id != own_seat)
    return next((p for p in others if name_key(p.name) == key), None)


def require_free(room: Room, name: str, own_seat: str = "") -> None:
    if taken := namesake(room, name, own_seat):
        why = RoomRefusal.NAME_TAKEN if room.player(taken.id) else RoomRefusal.NAME_KEPT
        raise Refusal(why, name=taken.name, seat=taken.id)


def free_name(room: Room, player: Player) -> str:
    """Returns the player's name, with a number if someone seated has taken it meanwhile."""
    taken = {name_key(other.name) for other in room.players}
    numbered = (f"{player.name[: MAX_NAME - 3]} {number}" for number in count(2))
    return next(name for name in chain([player.name], numbered) if name_key(name) not in taken)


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
            authors=tuple(map(current, round_.authors)),
            accepted_by=round_.accepted_by and current(round_.accepted_by),
        )

    def in_recap(recap: Recap) -> Recap:
        exhibit = recap.exhibit
        return recap.but(
            impostors=tuple(map(current, recap.impostors)),
            exhibit=exhibit and exhibit.but(faces=tuple(map(current, exhibit.faces))),
        )

    return room.but(
        round=in_round(room.round),
        last_round=in_round(room.last_round),
        history=tuple(map(in_recap, room.history)),
        finalists=tuple(map(current, room.finalists)),
    )
