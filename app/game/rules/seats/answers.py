"""Answering claims, knocks and take-overs: by a tap, or by what the room has become."""

from app.game.rules.move import Move, World, actor
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Notice, Petition, Room
from app.game.rules.seats import claims, cut_off
from app.game.rules.seats.door import review_knock
from app.game.rules.seats.hosting import keep_host, set_host
from app.game.rules.seats.petitions import drop, record_unseated
from app.game.rules.seats.sitting import arrive


def answer(room: Room, move: Move, world: World) -> Room:
    answered = f"{move.action} {move.get('request')}"
    if answered in room.done and room.farewells.get(move.device) == "moved":
        return room  # its first yes gave its seat away
    actor(room, move)
    petition = room.petition(move.get("request"))
    if petition is None:
        require(answered in room.done, RoomRefusal.ANSWERED)
        return room
    room = review((_approve if move.action == "approve" else _deny)(room, petition, move), world)
    return room if room.petition(petition.id) else room.having_done(answered)


def _approve(room: Room, petition: Petition, move: Move) -> Room:
    if petition.kind == "claim":
        return claims.approve(room, petition, move.device)
    require(room.is_host(move.device), RoomRefusal.NOT_HOST)
    if petition.kind == "knock":
        return arrive(room, petition.name, petition.device)
    return set_host(room, petition.seat)


def _deny(room: Room, petition: Petition, move: Move) -> Room:
    if petition.device == move.device:
        return drop(room, petition)
    if petition.kind == "claim" and (why := claims.objection(room, petition, move.device)):
        raise Refusal(why)
    if petition.kind != "claim" or move.get("bar"):
        require(room.is_host(move.device), RoomRefusal.NOT_HOST)
    if petition.kind == "takeover":
        return keep_host(room)
    if petition.kind == "claim":
        room = room.with_notice(Notice("claim_denied", petition.name, petition.seat))
    return record_unseated(room, petition.device, "barred" if move.get("bar") else "denied")


def note_sign_of_life(before: Room, room: Room, move: Move, world: World) -> Room:
    """Whatever a seated phone sends, even if it is refused, shows that it is still there."""
    if before.seats_on(move.device) or room.seats_on(move.device):
        room = cut_off.note_address(before, room, move.device, move.address)
        room = cut_off.break_silence(room, world.now)
    return review(keep_host(room) if before.is_host(move.device) else room, world)


def review(room: Room, world: World) -> Room:
    """Settles whatever need wait no longer. It follows every change, whichever rule made it."""
    for claim in room.claims:
        if not (room.players and room.kept(claim.seat)):
            room = record_unseated(room, claim.device, "seat_gone")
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
