"""Approving and denying claims, knocks and take-overs."""

from app.game.rules.move import Move, World
from app.game.rules.refusals import Why, require
from app.game.rules.room import Petition, Room
from app.game.rules.table.door import see_off, vouch
from app.game.rules.table.hosting import crown
from app.game.rules.table.seats import seat


def answer(room: Room, move: Move, world: World) -> Room:
    answered = f"{move.action} {move.get('request')}"
    petition = next((r for r in room.petitions if r.id == move.get("request")), None)
    if petition is None:
        require(answered in room.done, Why.ANSWERED)
        return room
    room = (_approve if move.action == "approve" else _deny)(room, petition, move.device)
    still_waiting = any(r.id == petition.id for r in room.petitions)
    return room if still_waiting else room.having_done(answered)


def _approve(room: Room, petition: Petition, device: str) -> Room:
    if petition.kind == "claim":
        return vouch(room, petition, device)
    require(room.is_host(device), Why.NOT_HOST)
    if petition.kind == "knock":
        return seat(room, petition.name, petition.device)
    return crown(room, petition.seat)


def _deny(room: Room, petition: Petition, device: str) -> Room:
    withdrawn = petition.device == device
    require(petition.kind == "claim" or withdrawn or room.is_host(device), Why.NOT_HOST)
    if petition.kind == "takeover":
        return room.but(petitions=tuple(r for r in room.petitions if r is not petition))
    return see_off(room, petition.device, "denied")
