"""Getting in: joining, and knocking at a locked room."""

from app.game.rules.move import Move, World
from app.game.rules.room import Notice, Petition, Room
from app.game.rules.seats.games import start_over
from app.game.rules.seats.names import namesake, read_name
from app.game.rules.seats.petitions import queue, record_unseated, require_welcome
from app.game.rules.seats.sitting import arrive, come_back, has_space, require_space


def join(room: Room, move: Move, world: World) -> Room:
    if room.seats_on(move.device):
        return room
    require_welcome(room, move.device)
    if room.table:  # only someone who left gets this far, and their name is the group's
        return come_back(room, room.left_from(move.device)[0].name, move.device)
    name = read_name(move.get("name"))
    if room.left_from(move.device):
        return come_back(room, name, move.device)
    room = _reopened(room, world)
    if not room.locked:
        return arrive(room, name, move.device)
    require_space(room, name)
    waiting = room.petition_of(move.device)
    if waiting and (waiting.kind, waiting.name) == ("knock", name):
        return room
    return queue(room, Petition("", "knock", move.device, name), world)


def _reopened(room: Room, world: World) -> Room:
    """An empty room starts over, unless whoever emptied it had taken the host's seat."""
    return room if room.players or room.host_on_trial else start_over(room, world)


def review_knock(room: Room, knock: Petition, world: World) -> Room:
    """Nobody waits for a name that is taken, or at a door that is open."""
    if namesake(room, knock.name):
        return record_unseated(room, knock.device, "name_taken")
    if not room.locked and has_space(room, knock.name):
        return arrive(_reopened(room, world), knock.name, knock.device)
    return room


def lock(room: Room, move: Move, world: World) -> Room:
    return room if room.locked else room.but(locked=True).with_notice(Notice("locked", "", "door"))


def unlock(room: Room, move: Move, world: World) -> Room:
    if not room.locked:
        return room
    return room.but(locked=False).with_notice(Notice("unlocked", "", "door"))
