"""A game from beginning to end: opening a room, starting, the next round, playing again."""

from collections.abc import Sequence

from app.game.rules.move import Move, World, require_phase
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import MAX_PLAYERS, MIN_PLAYERS, Player, Room
from app.game.rules.round.dealing import deal
from app.game.rules.round.laps import next_lap
from app.game.rules.round.tally import tally_of
from app.game.rules.seats.names import read_name
from app.game.rules.seats.sitting import seat
from app.game.rules.setup import Setup


def open_room(code: str, name: str, device: str, setup: Setup) -> Room:
    return seat(Room(code, setup), read_name(name), device)


def open_one_phone(
    code: str, names: Sequence[str], device: str, setup: Setup, *, by_pointing: bool = True
) -> Room:
    require(MIN_PLAYERS <= len(names) <= MAX_PLAYERS, RoomRefusal.NAME_COUNT)
    room = open_room(code, names[0], device, setup.with_settings(point_to_vote=by_pointing))
    for name in names[1:]:
        room = seat(room, read_name(name), device, guest=True)
    return room.but(for_one_phone=True)


def unready(room: Room) -> list[Player]:
    return [p for p in room.active if not (p.ready or p.guest or room.is_host(p.device))]


def start(room: Room, move: Move, world: World) -> Room:
    require_phase(room, "lobby")
    require(len(room.active) >= MIN_PLAYERS, RoomRefusal.TOO_FEW)
    require(
        not unready(room), RoomRefusal.NOT_READY, names=", ".join(p.name for p in unready(room))
    )
    return deal(room, world)


def is_last_round(room: Room) -> bool:
    return len(room.history) >= room.settings.rounds


def go_on(room: Room, move: Move, world: World) -> Room:
    """To the next lap, the next round or the podium."""
    if room.phase == "verdict":
        return next_lap(room, world)
    if room.phase == "result" and not is_last_round(room):
        return deal(room, world).but(last_round=room.round)
    return finish(room, move, world)


def finish(room: Room, move: Move, world: World) -> Room:
    if room.phase == "final":
        return room
    require_phase(room, "result")
    finalists = tuple(player.face for player in room.players)
    return room.but(phase="final", round=None, last_round=room.round, finalists=finalists)


def again(room: Room, move: Move, world: World) -> Room:
    if room.phase == "lobby":
        return room
    require_phase(room, "final")
    return to_lobby(room)


def to_lobby(room: Room) -> Room:
    players = tuple(p.but(ready=False, score=0) for p in room.players)
    room = room.but(table=room.table and tally_of(room), last_round=None, finalists=())
    return room.but(phase="lobby", players=players, round=None, timer=None, history=(), notices=())


def start_over(room: Room, world: World) -> Room:
    """Everyone has left and a stranger comes, who must not inherit a list or an audience."""
    setup = Setup(room.settings.but(audience=False)).playable(world.packs)
    room = room.but(setup=setup, saved="")
    room = to_lobby(room).but(creator="", away=(), witnesses=(), address="", for_one_phone=False)
    return room.but(newcomers=(), used=(), used_before=(), watch_id="")
