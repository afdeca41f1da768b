"""Answering claims, knocks and take-overs: by a tap, or by what the room has become."""

from app.game.rules.move import Move, World
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Petition, Room
from app.game.rules.seats import claims
from app.game.rules.seats.door import review_knock
from app.game.rules.seats.hosting import keep_host, set_host
from app.game.rules.seats.petitions import drop, record_unseated
from app.game.rules.seats.sitting import seat


def answer(room: Room, move: Move, world: World) -> Room:
    answered = f"{move.action} {move.get('request')}"
    petition = room.petition(move.get("request"))
    if petition is None:
        require(answered in room.done, RoomRefusal.ANSWERED)
        return room
    room = (_approve if move.action == "approve" else _deny)(room, petition, move.device)
    room = review(room, world)
    return room if room.petition(petition.id) else room.having_done(answered)


def _approve(room: Room, petition: Petition, device: str) -> Room:
    if petition.kind == "claim":
        return claims.approve(room, petition, device)
    require(room.is_host(device), RoomRefusal.NOT_HOST)
    if petition.kind == "knock":
        return seat(room, petition.name, petition.device)
    return set_host(room, petition.seat)


def _deny(room: Room, petition: Petition, device: str) -> Room:
    if petition.kind == "claim":
        return claims.deny(room, petition, device)
    if petition.device == device:
        return drop(room, petition)
    require(room.is_host(device), RoomRefusal.NOT_HOST)
    return (
        keep_host(room)
        if petition.kind == "takeover"
        else record_unseated(room, petition.device, "denied")
    )


def review(room: Room, world: World) -> Room:
    """Settles whatever need wait no longer. It follows every change, whichever rule made it."""
    for petition in room.petitions:
        if petition.kind == "claim":
            after = claims.review_claim(room, petition, world.now)
        elif petition.kind == "knock":
            after = review_knock(room, petition, world)
        else:
            is_due = petition.ends_at is not None and petition.ends_at <= world.now
            after = set_host(room, petition.seat) if is_due else room
        if after != room:
            return review(after, world)
    return room
