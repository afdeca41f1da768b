"""The queue of claims, knocks and take-overs, and what a device is told when it has no seat."""

from app.game.rules.move import Move, World
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Farewell, Notice, Petition, Room

SHUT_OUT = ("removed", "barred")
_FAREWELLS_KEPT = 24
_REMOVALS_KEPT = 200


def queue(room: Room, petition: Petition, world: World) -> Room:
    """It replaces the device's last. Each kind has its own limit, so none crowds another out."""
    others = tuple(p for p in room.petitions if p.device != petition.device)
    alike = sum(p.kind == petition.kind for p in others)
    require(alike < world.max_petitions, RoomRefusal.TOO_MANY_REQUESTS)
    serial = room.serial + 1
    return room.but(
        serial=serial,
        petitions=(*others, petition.but(id=f"q{serial}")),
        farewells=_without(room, petition.device),
    )


def drop(room: Room, petition: Petition) -> Room:
    return room.but(petitions=tuple(p for p in room.petitions if p.id != petition.id))


def withdraw(room: Room, move: Move, world: World) -> Room:
    petition = room.petition_of(move.device)
    if petition is None:
        return room
    if petition.kind == "takeover":
        return drop(room, petition)
    if petition.kind == "claim":
        room = room.with_notice(Notice("claim_withdrawn", petition.name, petition.seat))
    return record_unseated(room, move.device, "withdrew")


def require_welcome(room: Room, device: str) -> None:
    require(room.farewells.get(device) != "removed", RoomRefusal.REMOVED)
    require(room.farewells.get(device) != "barred", RoomRefusal.BARRED)


def welcome(room: Room, device: str) -> Room:
    """The device has a seat now: forgets what it was waiting for, and any seat that it left."""
    return room.but(
        petitions=tuple(p for p in room.petitions if p.device != device),
        farewells=_without(room, device),
        away=tuple(p for p in room.away if p.device != device),
    )


def record_unseated(room: Room, device: str, why: Farewell) -> Room:
    """Notes why a device has no seat. Those that shut the door on it outlast the rest."""
    notes = list(_without(room, device).items())
    removals = [note for note in notes if note[1] in SHUT_OUT][-_REMOVALS_KEPT:]
    others = [note for note in notes if note[1] not in SHUT_OUT][-_FAREWELLS_KEPT:]
    return room.but(
        farewells=dict([*removals, *others, (device, why)]),
        petitions=tuple(p for p in room.petitions if p.device != device),
    )


def _without(room: Room, device: str) -> dict[str, Farewell]:
    return {other: why for other, why in room.farewells.items() if other != device}
