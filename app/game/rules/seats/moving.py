"""A seat moves to another phone: for good with its holder's yes, or else until taken back."""

from app.game.rules.move import Move, World, kept_target
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import IN_ROUND, MAX_PLAYERS, Loss, Notice, Player, Room
from app.game.rules.seats.petitions import record_unseated, welcome
from app.game.rules.seats.sitting import sit_again
from app.game.rules.seats.witnesses import replace_witness

_MAX_LOSSES = 200  # none is ever forgotten, so beyond this no more seats can be asked for


def fits(room: Room, player: Player) -> bool:
    """A leaver's seat can move only into a room that has space for it."""
    return bool(room.player(player.id)) or len(room.players) < MAX_PLAYERS


def require_movable(room: Room, player: Player) -> None:
    require(fits(room, player), RoomRefusal.ROOM_FULL)
    require(len(room.losses) < _MAX_LOSSES, RoomRefusal.TOO_MANY_REQUESTS)


def move_seat(room: Room, player: Player, device: str, *, as_guest: bool = False) -> Room:
    """Guests go with their carrier, and a phone that is left with no seat is signed out."""
    party = room.party_of(player)
    if not as_guest:
        room = welcome(room, device)
    for seat in party:
        room = _put(room, seat.but(device=device, guest=as_guest or seat.id != player.id))
    if not (player.guest or room.seats_on(player.device)):
        room = record_unseated(room, player.device, "moved")
    if not (player.guest or as_guest):
        # A guest's new phone is no witness until it is dealt in: one device must not become two.
        room = replace_witness(room, player.device, device)
    for rival in room.claims:
        if rival.seat == player.id:
            room = record_unseated(room, rival.device, "seat_taken")
    room = room.but(petitions=tuple(p for p in room.petitions if p.seat != player.id))
    if room.phase == "result":
        moved = (*room.current.moved, *(seat.id for seat in party))
        room = room.with_round(moved=tuple(dict.fromkeys(moved)))
    return room.with_notice(Notice("seat_moved", player.name, player.id))


def _put(room: Room, seat: Player) -> Room:
    if room.player(seat.id):
        return room.with_player(seat)
    room = room.but(away=tuple(other for other in room.away if other.id != seat.id))
    return sit_again(room, seat) if fits(room, seat) else room


def take_seat(room: Room, player: Player, device: str, *, as_guest: bool = False) -> Room:
    """Moves a seat without its holder's yes."""
    party = room.party_of(player)
    ids = [seat.id for seat in party]
    host, creator = (seat if seat in ids else "" for seat in (room.host, room.creator))
    if not player.guest:
        room = room.but(losses=(*room.losses, Loss(tuple(party), host, creator)))
    room = move_seat(room, player, device, as_guest=as_guest)
    players = (p.but(was_taken=True) if p.id in ids else p for p in room.players)
    return room.but(players=tuple(players), host_on_trial=room.host_on_trial or bool(host))


def carry(room: Room, move: Move, world: World) -> Room:
    """The host puts a player on another's phone, or with no `carrier` on their own, as a guest."""
    player, carrier = kept_target(room, move), room.player(move.get("carrier") or room.host)
    if carrier is None:
        raise Refusal(RoomRefusal.NO_TARGET)
    if player.guest and player.device == carrier.device:
        return room
    require(room.phase not in IN_ROUND, RoomRefusal.BETWEEN_ROUNDS)
    require(may_carry(room, player), RoomRefusal.HOST_STAYS)
    require(player.device != carrier.device, RoomRefusal.OWN_CARRIER)
    require_movable(room, player)
    is_holders_yes = player.device == move.device
    return (move_seat if is_holders_yes else take_seat)(room, player, carrier.device, as_guest=True)


def may_carry(room: Room, player: Player) -> bool:
    return all(seat.id != room.host for seat in room.party_of(player))
