"""Getting in: joining, and knocking at a locked room."""

from app.game.rules.move import Move, World
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Petition, Room
from app.game.rules.seats.games import start_over
from app.game.rules.seats.names import namesake, read_name
from app.game.rules.seats.petitions import queue, record_unseated
from app.game.rules.seats.sitting import come_back, has_space, require_space, seat


def join(room: Room, move: Move, world: World) -> Room:
    if room.seats_on(move.device):
        return room
    require(room.farewells.get(move.device) != "removed", RoomRefusal.REMOVED)
    if room.table:  # only someone who left gets this far, and their name is the group's
        return come_back(room, room.left_from(move.device)[0].name, move.device)
    name = read_name(move.get("name"))
    if room.left_from(move.device):
        return come_back(room, name, move.device)
    if not room.players:
        room = start_over(room, world)
    if not room.locked:
        return seat(room, name, move.device)
    require_space(room, name)
    waiting = room.petition_of(move.device)
    if waiting and (waiting.kind, waiting.name) == ("knock", name):
        return room
    return queue(room, Petition("", "knock", move.device, name), world)


def review_knock(room: Room, knock: Petition, world: World) -> Room:
    """Nobody waits for a name that is taken, or at a door that is open."""
    if namesake(room, knock.name):
        return record_unseated(room, knock.device, "name_taken")
    if not room.locked and has_space(room, knock.name):
        return seat(room if room.players else start_over(room, world), knock.name, knock.device)
    return room


def lock(room: Room, move: Move, world: World) -> Room:
    return room.but(locked=True)


def unlock(room: Room, move: Move, world: World) -> Room:
    return room.but(locked=False)
