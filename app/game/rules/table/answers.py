"""Approving and denying claims, knocks and take-overs."""

from app.game.rules.move import Move, World
from app.game.rules.refusals import Why, require
from app.game.rules.room import Petition, Room
from app.game.rules.table.door import see_off, vouch
from app.game.rules.table.hosting import crown
from app.game.rules.table.seats import seat


def answer(room: Room, move: Move, world: World) -> Room:
    answered = f"{move.action} {move.get('request')}"
    request = next((r for r in room.requests if r.id == move.get("request")), None)
    if request is None:
        require(answered in room.done, Why.ANSWERED)
        return room
    room = (_approve if move.action == "approve" else _deny)(room, request, move.device)
    still_waiting = any(r.id == request.id for r in room.requests)
    return room if still_waiting else room.having_done(answered)


def _approve(room: Room, request: Petition, device: str) -> Room:
    if request.kind == "claim":
        return vouch(room, request, device)
    require(room.is_host(device), Why.NOT_HOST)
    if request.kind == "knock":
        return seat(room, request.name, request.device)
    return crown(room, request.seat)


def _deny(room: Room, request: Petition, device: str) -> Room:
    withdrawn = request.device == device
    require(request.kind == "claim" or withdrawn or room.is_host(device), Why.NOT_HOST)
    if request.kind == "takeover":
        return room.but(requests=tuple(r for r in room.requests if r is not request))
    return see_off(room, request.device, "denied")
