"""Witnesses are devices that were dealt in. Opening more browsers makes no more of them."""

from app.game.rules.room import IN_ROUND, Room

_KEPT = 60


def witnesses(room: Room) -> tuple[str, ...]:
    """Of the round in play or, between rounds, of any; none before the first deal."""
    return room.current.witnesses if room.phase in IN_ROUND else room.witnesses


def is_trusted(room: Room, device: str) -> bool:
    """Says whether this device may ask to take over as host."""
    if not room.witnesses or device in witnesses(room):
        return True
    return any(seat.id == room.creator for seat in room.seats_on(device))


def record_dealt_devices(room: Room) -> Room:
    """Those who have just been dealt in."""
    dealt = tuple(dict.fromkeys(p.device for p in room.players if p.id in room.current.cast))
    earlier = (device for device in room.witnesses if device not in dealt)
    return room.but(witnesses=(*earlier, *dealt)[-_KEPT:]).with_round(witnesses=dealt)


def replace_witness(room: Room, old: str, new: str) -> Room:
    def replaced(devices: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(new if device == old else device for device in devices))

    if room.phase in IN_ROUND:
        room = room.with_round(witnesses=replaced(room.current.witnesses))
    return room.but(witnesses=replaced(room.witnesses))
