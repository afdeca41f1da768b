"""Getting in: joining, knocking at a locked room, and claiming a seat back."""

from contextlib import suppress

from app.game.rules.move import Move, World, target
from app.game.rules.refusals import Refusal, Why, require
from app.game.rules.room import Farewell, Notice, Petition, Room
from app.game.rules.table.seats import read_name, require_space, seat, welcome

_FAREWELLS_KEPT = 24
_REMOVALS_KEPT = 200


def join(room: Room, move: Move, world: World) -> Room:
    if room.seats_on(move.device):
        return room
    require(room.farewells.get(move.device) != "removed", Why.REMOVED)
    name = read_name(move.get("name"))
    if not room.locked:
        return seat(room, name, move.device)
    require_space(room, name)
    return _wait(room, Petition("", "knock", move.device, name), world)


def claim(room: Room, move: Move, world: World) -> Room:
    player = target(room, move)
    if player.device == move.device:
        return room
    require(not room.seats_on(move.device), Why.ALREADY_SEATED)
    require(room.farewells.get(move.device) != "removed", Why.REMOVED)
    return _wait(room, Petition("", "claim", move.device, player.name, player.id), world)


def _wait(room: Room, petition: Petition, world: World) -> Room:
    if any(r.but(id="", approvals=()) == petition for r in room.petitions):
        return room
    room = welcome(room, petition.device)
    waiting = sum(r.kind != "takeover" for r in room.petitions)
    require(waiting < world.max_petitions, Why.TOO_MANY_REQUESTS)
    serial = room.serial + 1
    return room.but(serial=serial, petitions=(*room.petitions, petition.but(id=f"q{serial}")))


def vouchers(room: Room, claim: Petition) -> set[str]:
    """The devices that may approve a claim: the seat's own only when there is no other."""
    devices = {p.device for p in room.players}
    return devices - {p.device for p in room.players if p.id == claim.seat} or devices


def approvals_missing(room: Room, claim: Petition) -> int:
    devices = vouchers(room, claim)
    return min(2, len(devices)) - len(devices.intersection(claim.approvals))


def vouch(room: Room, claim: Petition, device: str) -> Room:
    require(device in vouchers(room, claim), Why.OWN_SEAT)
    if device in claim.approvals:
        return room
    claim = claim.but(approvals=(*claim.approvals, device))
    petitions = tuple(claim if r.id == claim.id else r for r in room.petitions)
    return grant_claims(room.but(petitions=petitions))


def grant_claims(room: Room) -> Room:
    """Moves the seats whose claims lack no approval, as when the one awaited has left."""
    for petition in room.petitions:
        if petition.kind == "claim" and approvals_missing(room, petition) <= 0:
            return grant_claims(_move_seat(room, petition))
    return room


def _move_seat(room: Room, claim: Petition) -> Room:
    player = room.player(claim.seat)
    assert player is not None
    room = welcome(room, claim.device)
    room = room.but(petitions=tuple(r for r in room.petitions if r.seat != player.id))
    if player.guest:
        room = room.with_player(player.but(device=claim.device, guest=False))
    else:
        # Guests go with their carrier: the old device is signed out.
        for rider in room.seats_on(player.device):
            room = room.with_player(rider.but(device=claim.device))
        room = see_off(room, player.device, "moved")
    return room.with_notice(Notice("seat_moved", player.name))


def see_off(room: Room, device: str, why: Farewell) -> Room:
    """Notes why a device has no seat. Removals outlast the rest, as they bar the door."""
    notes = list(welcome(room, device).farewells.items())
    removals = [note for note in notes if note[1] == "removed"][-_REMOVALS_KEPT:]
    others = [note for note in notes if note[1] != "removed"][-_FAREWELLS_KEPT:]
    return room.but(
        farewells=dict([*removals, *others, (device, why)]),
        petitions=tuple(r for r in room.petitions if r.device != device),
    )


def lock(room: Room, move: Move, world: World) -> Room:
    return room.but(locked=True)


def unlock(room: Room, move: Move, world: World) -> Room:
    for petition in room.petitions:
        if petition.kind == "knock":
            with suppress(Refusal):  # whoever does not fit keeps waiting
                room = seat(room, petition.name, petition.device)
    return room.but(locked=False)
