"""Taking a seat, and saying whether you are playing."""

from app.game.rules import text
from app.game.rules.move import Move, World, actor, require_phase, target
from app.game.rules.refusals import Refusal, Why, require
from app.game.rules.room import MAX_PLAYERS, Player, Room

MAX_NAME = 20


def read_name(typed: str) -> str:
    name = text.clean(typed)
    require(_name_key(name), Why.NAME_BLANK)
    require(text.length(name) <= MAX_NAME, Why.NAME_LONG)
    return name


def _name_key(name: str) -> str:
    return "".join(text.plain(name).split())


def namesake(room: Room, name: str) -> Player | None:
    key = _name_key(name)
    return next((p for p in room.players if _name_key(p.name) == key), None)


def require_space(room: Room, name: str) -> None:
    # The name comes first: whoever typed a seated one may want that seat back, even in a full room.
    if taken := namesake(room, name):
        raise Refusal(Why.NAME_TAKEN, name=taken.name, seat=taken.id)
    require(len(room.players) < MAX_PLAYERS, Why.ROOM_FULL)


def welcome(room: Room, device: str) -> Room:
    """Forgets what a device was waiting for, and why it had no seat."""
    return room.but(
        petitions=tuple(r for r in room.petitions if r.device != device),
        farewells={d: why for d, why in room.farewells.items() if d != device},
    )


def seat(room: Room, name: str, device: str, *, guest: bool = False) -> Room:
    require_space(room, name)
    player = Player(f"p{room.serial + 1}", name, _free_look(room), device, guest=guest)
    return (room if guest else welcome(room, device)).but(
        serial=room.serial + 1,
        players=(*room.players, player),
        host=room.host or player.id,
        creator=room.creator or player.id,
    )


def _free_look(room: Room) -> int:
    free = set(range(MAX_PLAYERS)) - {p.look for p in room.players}
    on_show = {face.look for face in room.round.faces} if room.round else set()
    return min(free - on_show or free)


def add_guest(room: Room, move: Move, world: World) -> Room:
    name = read_name(move.get("name"))
    device = target(room, move).device if move.get("target") else move.device
    last = room.players[-1]
    if last.guest and (last.name, last.device) == (name, device):
        return room
    return seat(room, name, device, guest=True)


def ready(room: Room, move: Move, world: World) -> Room:
    player = actor(room, move)
    if room.phase != "lobby":
        require(player.ready, Why.TOO_LATE)
        return room
    return room.with_player(player.but(ready=True, resting=False))


def unready(room: Room, move: Move, world: World) -> Room:
    require_phase(room, "lobby")
    return room.with_player(actor(room, move).but(ready=False))


def rest(room: Room, move: Move, world: World) -> Room:
    player = target(room, move) if move.get("target") else actor(room, move)
    require(player.device == move.device or room.is_host(move.device), Why.NOT_HOST)
    return room.with_player(player.but(resting=True, ready=False))


def play(room: Room, move: Move, world: World) -> Room:
    return room.with_player(actor(room, move).but(resting=False))
