"""Getting a seat back on another device, in a way that one person's spare browsers cannot."""

from typing import NamedTuple

from app.game.rules.move import Move, World, target
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import IN_ROUND, Notice, Petition, Player, Room
from app.game.rules.seats.petitions import queue, record_unseated, welcome
from app.game.rules.seats.witnesses import is_trusted, replace_witness, witnesses

COOLING_OFF_MS = 30_000  # before the first deal, so that someone has time to say no
_MARKS = range(10, 100)
_FORMER_DEVICES_KEPT = 4


class Quorum(NamedTuple):
    """Whose approvals a claim can use."""

    devices: frozenset[str]
    missing: int
    host: str | None  # the host's device, when its approval alone is enough

    def counts(self, device: str) -> bool:
        return device in self.devices or device == self.host


def claim(room: Room, move: Move, world: World) -> Room:
    player = target(room, move)
    waiting = room.petition_of(move.device)
    if player.device == move.device or (waiting and waiting.seat == player.id):
        return room
    require(not room.seats_on(move.device), RoomRefusal.ALREADY_SEATED)
    require(room.farewells.get(move.device) != "removed", RoomRefusal.REMOVED)
    unused = [mark for mark in _MARKS if all(p.mark != mark for p in room.petitions)]
    require(unused, RoomRefusal.TOO_MANY_REQUESTS)
    asked = Petition("", "claim", move.device, player.name, player.id)
    return queue(room, asked.but(mark=world.dice.choice(unused), asked_at=world.now), world)


def quorum(room: Room, claim: Petition) -> Quorum:
    own, host = room.seated(claim.seat).device, room.seated(room.host).device
    seated = frozenset(p.device for p in room.players)
    if room.witnesses:
        # Those since gone count here, or removing them would lower the bar. On one phone
        # there is no other witness, and that phone approves.
        others = set(witnesses(room)) - {own} or {own}
        devices, needed = seated & others, min(2, len(others))
    else:
        devices, needed = seated - {own}, 2
    alone = host if room.phase not in IN_ROUND and is_trusted(room, host) else None
    return Quorum(devices, max(0, needed - len(devices.intersection(claim.approvals))), alone)


def approve(room: Room, claim: Petition, device: str) -> Room:
    is_own = room.seated(claim.seat).device == device
    require(
        quorum(room, claim).counts(device),
        RoomRefusal.OWN_SEAT if is_own else RoomRefusal.NOT_WITNESS,
    )
    if device in claim.approvals:
        return room
    return room.with_petition(claim.but(approvals=(*claim.approvals, device)))


def objection(room: Room, claim: Petition, device: str) -> RoomRefusal | None:
    """Why this device cannot deny the claim, if there is a reason."""
    if any(claim.device in seat.former_devices for seat in room.seats_on(device)):
        return RoomRefusal.OWN_SEAT
    return None if is_trusted(room, device) else RoomRefusal.NOT_WITNESS


def deny(room: Room, claim: Petition, device: str) -> Room:
    if why := objection(room, claim, device):
        raise Refusal(why)
    told = Notice("claim_denied", room.seated(claim.seat).name, claim.seat)
    return record_unseated(room, claim.device, "denied").with_notice(told)


def review_claim(room: Room, claim: Petition, now: int) -> Room:
    """Moves the seat if the claim lacks nothing; times it if all that it lacks is its wait."""
    player = room.player(claim.seat)
    if player is None:
        return record_unseated(room, claim.device, "seat_gone")
    needs = quorum(room, claim)
    ripe_at = now if room.witnesses else claim.asked_at + COOLING_OFF_MS
    if needs.host in claim.approvals or (not needs.missing and ripe_at <= now):
        return move_seat(room, player, claim.device)
    return room.with_petition(claim.but(ends_at=None if needs.missing else ripe_at))


def move_seat(room: Room, player: Player, device: str) -> Room:
    old, room = player.device, welcome(room, device)
    # Guests go with their carrier, and the old device is signed out.
    moving = [player.but(guest=False)] if player.guest else room.seats_on(old)
    for seat in moving:
        former = (*seat.former_devices, old)[-_FORMER_DEVICES_KEPT:]
        room = room.with_player(seat.but(device=device, former_devices=former))
    if not player.guest:
        # A guest's new phone is no witness until it is dealt in: one device must not become two.
        room = replace_witness(record_unseated(room, old, "moved"), old, device)
    for rival in room.petitions:
        if rival.seat == player.id and rival.kind == "claim":
            room = record_unseated(room, rival.device, "seat_taken")
    room = room.but(petitions=tuple(p for p in room.petitions if p.seat != player.id))
    return room.with_notice(Notice("seat_moved", player.name, player.id))
