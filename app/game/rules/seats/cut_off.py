"""Seats come back by silence when no phone can answer for them.

That is so in a room of one phone, and at a new address, as cookies stay with the old one.
"""

from app.game.rules.room import IN_ROUND, Petition, Room
from app.game.rules.round.scoring import end_round
from app.game.rules.seats.moving import take_seat

SILENCE_MS = 60_000


def note_address(before: Room, room: Room, device: str, address: str) -> Room:
    """Only a phone that was seated before the address changed shows that its cookie still works."""
    if address in ("", room.address) or device in room.newcomers:
        return room
    if before.seats_on(device) or not room.address:
        return room.but(address=address, newcomers=())
    seated = (other for other in room.newcomers if other in room.devices)
    return room.but(newcomers=(*seated, device))


def break_silence(room: Room, now: int) -> Room:
    for claim in stranded_claims(room):
        room = room.with_petition(claim.but(heard_at=now))
    return room


def stranded_claims(room: Room) -> list[Petition]:
    """Lists the claims that silence can settle. Those from an earlier address are cut off too."""
    claims = [claim for claim in room.claims if room.player(claim.seat)]
    address = claims[-1].address if claims else ""
    has_changed = bool(address and room.address) and address != room.address
    if not (has_changed or len(room.devices) == 1):
        return []
    return [claim for claim in claims if claim.address == address]


def uncontested_claims(room: Room) -> list[Petition]:
    claims = stranded_claims(room)
    return [claim for claim in claims if sum(other.seat == claim.seat for other in claims) == 1]


def phones_lacking(room: Room) -> int:
    """Counts the phones whose seats have yet to be claimed, for there to be more than half."""
    claimed = {room.claimed(claim).device for claim in stranded_claims(room)}
    return max(0, len(room.devices) // 2 + 1 - len(claimed))


def moves_at(room: Room, claim: Petition) -> int | None:
    if claim not in uncontested_claims(room) or phones_lacking(room):
        return None
    return SILENCE_MS + max(max(each.asked_at, each.heard_at) for each in stranded_claims(room))


def move_claimed_seats(room: Room) -> Room:
    claims = uncontested_claims(room)
    if room.phase in IN_ROUND:  # so that no card is seen this way
        room = end_round(room, "cut_off")
    # Owners go first, so that each old phone can take back all that it held.
    for claim in sorted(claims, key=lambda claim: room.claimed(claim).guest):
        room = take_seat(room, room.claimed(claim), claim.device)
    return room.but(address=claims[0].address or room.address, newcomers=())
