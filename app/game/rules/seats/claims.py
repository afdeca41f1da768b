"""A claim asks for a seat from another device. The phone that holds the seat has the last word."""

from typing import NamedTuple

from app.game.rules.move import Move, World, kept_target
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import IN_ROUND, Petition, Room
from app.game.rules.seats import cut_off
from app.game.rules.seats.moving import fits, move_seat, require_movable, take_seat
from app.game.rules.seats.petitions import queue, require_welcome
from app.game.rules.seats.sitting import come_back
from app.game.rules.seats.taking_back import take_back
from app.game.rules.seats.witnesses import witnesses

WAIT_MS = 15_000  # so that the seat's phone has time to say no
_MARKS = range(10, 100)


class Quorum(NamedTuple):
    """These are the approvals that can move a seat when neither its phone nor the host does."""

    devices: frozenset[str]
    needed: int

    def missing(self, claim: Petition) -> int:
        return max(0, self.needed - len(self.devices.intersection(claim.approvals)))


def claim(room: Room, move: Move, world: World) -> Room:
    player, waiting = kept_target(room, move), room.petition_of(move.device)
    if player in room.seats_on(move.device) or (waiting and waiting.seat == player.id):
        return room
    require(not room.seats_on(move.device), RoomRefusal.ALREADY_SEATED)
    if (loss := room.loss_of(move.device)) and loss.owner.id == player.id:
        return take_back(room, move, world)
    require_welcome(room, move.device)
    if player.device == move.device:
        return come_back(room, room.left_from(move.device)[0].name, move.device)
    require_movable(room, player)
    unused = [mark for mark in _MARKS if all(p.mark != mark for p in room.petitions)]
    require(unused, RoomRefusal.TOO_MANY_REQUESTS)
    asked = Petition("", "claim", move.device, player.name, player.id, address=move.address)
    return queue(room, asked.but(mark=world.dice.choice(unused), asked_at=world.now), world)


def quorum(room: Room, claim: Petition) -> Quorum:
    holder = room.claimed(claim).device
    if not room.witnesses:
        return Quorum(room.devices - {holder}, 2)
    # Those since gone count here, or removing them would lower the bar.
    others = set(witnesses(room)) - {holder}
    return Quorum(room.devices & others, 1 if len(others) == 1 else 2)


def may_approve(room: Room, claim: Petition, device: str) -> bool:
    """The host always may, though in a round that alone does nothing until it is over."""
    is_holder = room.claimed(claim).device == device
    return is_holder or room.is_host(device) or device in quorum(room, claim).devices


def approve(room: Room, claim: Petition, device: str) -> Room:
    require(may_approve(room, claim, device), RoomRefusal.NOT_WITNESS)
    if room.claimed(claim).device == device:
        return move_seat(room, room.claimed(claim), claim.device)
    if device in claim.approvals:
        return room
    return room.with_petition(claim.but(approvals=(*claim.approvals, device)))


def objection(room: Room, claim: Petition, device: str) -> RoomRefusal | None:
    """Says why this device cannot deny the claim, if there is a reason."""
    player = room.claimed(claim)
    if player.device == device:
        return RoomRefusal.OWN_SEAT if player.was_taken else None
    return None if room.is_host(device) else RoomRefusal.NOT_HOLDER


def review_claim(room: Room, claim: Petition, now: int) -> Room:
    """Moves the seat if the claim lacks nothing, and times it if it lacks only time."""
    player, host = room.claimed(claim), room.seated(room.host).device
    has_hosts_yes = host in claim.approvals and room.phase not in IN_ROUND
    has_quorum = not quorum(room, claim).missing(claim)
    if not fits(room, player):
        due = None
    elif has_hosts_yes or has_quorum:
        due = now if has_hosts_yes else claim.asked_at + WAIT_MS
    else:
        due = cut_off.moves_at(room, claim)
    if due is None or due > now:
        return room.with_petition(claim.but(ends_at=due))
    if has_hosts_yes or has_quorum:
        return take_seat(room, player, claim.device)
    return cut_off.move_claimed_seats(room)
