"""Taking a seat, or one's old seat, and saying whether you are playing."""

from typing import Literal

from app.game.rules.move import Move, World, actor, own_seat_or_hosts_target, require_phase, target
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import IN_ROUND, MAX_PLAYERS, Notice, Player, Room
from app.game.rules.seats.names import free_name, namesake, read_name, require_free, with_face
from app.game.rules.seats.petitions import welcome


def require_space(room: Room, name: str) -> None:
    # The name comes first: whoever typed a seated one may want that seat back, even in a full room.
    require_free(room, name)
    require(len(room.players) < MAX_PLAYERS, RoomRefusal.ROOM_FULL)


def has_space(room: Room, name: str) -> bool:
    return len(room.players) < MAX_PLAYERS and not namesake(room, name)


def seat(room: Room, name: str, device: str, *, guest: bool = False) -> Room:
    require_space(room, name)
    player = Player(f"p{room.serial + 1}", name, free_look(room), device, guest=guest)
    return (room if guest else welcome(room, device)).but(
        serial=room.serial + 1,
        players=(*room.players, player),
        host=room.host or player.id,
        creator=room.creator or player.id,
    )


def arrive(room: Room, name: str, device: str, *, guest: bool = False) -> Room:
    """Seats a new player, and tells those who are there."""
    after = seat(room, name, device, guest=guest)
    told = Notice("arrived", name, after.players[-1].id)
    return after.with_notice(told) if room.players else after


def come_back(room: Room, name: str, device: str) -> Room:
    """A device that left gets its seat again, and so do the guests who still fit."""
    owner, *guests = room.left_from(device)
    if room.phase in IN_ROUND and owner.id in room.current.cast:
        name = owner.name  # names do not change in a round
    room = welcome(room, device)
    if name != owner.name:
        require_free(room, name)
    require(len(room.players) < MAX_PLAYERS, RoomRefusal.ROOM_FULL)
    for player in (owner.but(name=name), *guests)[: MAX_PLAYERS - len(room.players)]:
        room = sit_again(room, player)
    return room.with_notice(notice_of("back", room.seats_on(device)))


def sit_again(room: Room, player: Player) -> Room:
    if any(other.look == player.look for other in room.players):
        player = player.but(look=free_look(room))
    player = player.but(name=free_name(room, player), score=room.score_of(player.id), ready=False)
    room = room.but(players=(*room.players, player), host=room.host or player.id)
    return with_face(room, player.face)


def notice_of(kind: Literal["back", "left", "removed"], party: list[Player]) -> Notice:
    return Notice(kind, party[0].name, party[0].id, tuple(guest.name for guest in party[1:]))


def free_look(room: Room) -> int:
    free = set(range(MAX_PLAYERS)) - {p.look for p in room.players}
    on_show = {face.look for face in room.round.faces} if room.round else set()
    return min(free - on_show or free)


def add_guest(room: Room, move: Move, world: World) -> Room:
    name = read_name(move.get("name"))
    device = target(room, move).device if move.get("target") else move.device
    last = room.players[-1]
    if last.guest and (last.name, last.device) == (name, device):
        return room
    return arrive(room, name, device, guest=True)


def ready(room: Room, move: Move, world: World) -> Room:
    player = actor(room, move)
    if room.phase != "lobby":
        require(player.ready, RoomRefusal.TOO_LATE)
        return room
    return room.with_player(player.but(ready=True, resting=False))


def unready(room: Room, move: Move, world: World) -> Room:
    require_phase(room, "lobby")
    return room.with_player(actor(room, move).but(ready=False))


def rest(room: Room, move: Move, world: World) -> Room:
    return room.with_player(own_seat_or_hosts_target(room, move).but(resting=True, ready=False))


def play(room: Room, move: Move, world: World) -> Room:
    return room.with_player(actor(room, move).but(resting=False))
