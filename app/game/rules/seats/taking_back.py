"""A phone that lost its seat without saying yes takes it back, whatever has become of it since."""

from app.game.rules.move import Move, World
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Loss, Notice, Player, Room
from app.game.rules.seats.hosting import set_host
from app.game.rules.seats.moving import fits, move_seat


def take_back(room: Room, move: Move, world: World) -> Room:
    loss = room.loss_of(move.device)
    if loss is None:
        require(room.seats_on(move.device), RoomRefusal.NOTHING_LOST)
        return room
    require(not room.seats_on(move.device), RoomRefusal.ALREADY_SEATED)
    require(room.farewells.get(move.device) != "removed", RoomRefusal.REMOVED)
    require(fits(room, loss.owner), RoomRefusal.ROOM_FULL)
    for seat in loss.seats:
        room = _fetch(room, seat)
    room = _end_later_rights(room, loss).but(creator=loss.creator or room.creator)
    if host := room.player(loss.host):
        room = set_host(room, host.id).but(host_on_trial=host.was_taken)
    return _announce(room, loss)


def _fetch(room: Room, was: Player) -> Room:
    """A seat that has been removed since is restored from the copy in the loss."""
    seat = room.kept(was.id) or was.but(guest=True)
    if not room.player(was.id) or seat.device != was.device:
        room = move_seat(room, seat, was.device, as_guest=was.guest)
    back = room.player(was.id)
    return room.with_player(back.but(was_taken=was.was_taken)) if back else room


def _end_later_rights(room: Room, loss: Loss) -> Room:
    """Those who have held these seats or roles since cannot take them back in turn."""
    at, ids = room.losses.index(loss), {seat.id for seat in loss.seats}
    later = (
        Loss(
            tuple(seat for seat in other.seats if seat.id not in ids),
            "" if loss.host or other.host in ids else other.host,
            "" if loss.creator or other.creator in ids else other.creator,
        )
        for other in room.losses[at + 1 :]
        if other.owner.id not in ids
    )
    return room.but(losses=(*room.losses[:at], *later))


def _announce(room: Room, loss: Loss) -> Room:
    ids, owner = {seat.id for seat in loss.seats}, room.seated(loss.owner.id)
    room = room.but(notices=tuple(notice for notice in room.notices if notice.seat not in ids))
    return room.with_notice(Notice("taken_back", owner.name, owner.id))
