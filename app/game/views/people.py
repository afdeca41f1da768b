"""What a screen can do to each person: by a tap on their face or, in a round, from the menu."""

from app.game.rules.room import IN_ROUND, MAX_PLAYERS, Player, Room
from app.game.rules.round.quorum import leaving_may_cancel, removal_may_cancel
from app.game.rules.seats.leaving import protection
from app.game.rules.seats.moving import may_carry
from app.game.state import Face
from app.game.views.base import View
from app.game.views.holder import Holder


class Person(View, frozen=True):
    id: str
    name: str
    look: int
    resting: bool
    is_here: bool = True  # on this device; the role can be handed to any other
    may_remove: bool = False
    is_guest: bool = False
    guests: tuple[str, ...] = ()  # who would be removed with them
    going_may_cancel: bool = False  # the round, if they are removed or, as a guest, leave
    going_gives_up: bool = False  # they are a guest with the last guess
    carriers: tuple[Face, ...] = ()  # on whose phones the host can put them


class People(View, frozen=True):
    persons: tuple[Person, ...]
    in_round: bool
    in_group: bool  # whose leader alone renames and removes
    host: Face | None = None  # for all but the host
    carriers: tuple[Face, ...] | None = None  # other phones for a guest; None: no seat to give


def people_of(room: Room, holder: Holder) -> People | None:
    in_round, in_group = room.phase in IN_ROUND, room.table is not None
    if in_round and not (holder.leads or holder.is_shared):
        return None
    if not holder.leads:
        own = (_on_own_phone(room, seat) for seat in holder.seats)
        return People(tuple(own), in_round, in_group, room.seated(room.host).face)
    device = holder.seats[0].device
    carriers = [p.face for p in room.players if not p.guest and p.device != device]
    return People(
        tuple(_for_the_host(room, player, player.device == device) for player in room.players),
        in_round,
        in_group,
        carriers=tuple(carriers) if has_seat_to_give(room) else None,
    )


def has_seat_to_give(room: Room) -> bool:
    return len(room.players) < MAX_PLAYERS and not room.table


def _on_own_phone(room: Room, p: Player) -> Person:
    return Person(
        p.id,
        p.name,
        p.look,
        p.resting,
        is_guest=p.guest,
        going_may_cancel=p.guest and leaving_may_cancel(room, [p.id]),
        going_gives_up=room.phase == "guess" and room.current.poll.chosen == p.id,
    )


def _for_the_host(room: Room, p: Player, is_here: bool) -> Person:
    if room.table:
        return Person(p.id, p.name, p.look, p.resting, is_here)
    guests = () if is_here or p.guest else room.seats_on(p.device)[1:]
    names = tuple(guest.name for guest in guests)
    may_remove = not protection(room, p)
    may_cancel = may_remove and removal_may_cancel(room, [each.id for each in (p, *guests)])
    return Person(
        p.id,
        p.name,
        p.look,
        p.resting,
        is_here,
        may_remove,
        p.guest,
        names,
        may_cancel,
        carriers=_carriers(room, p),
    )


def _carriers(room: Room, player: Player) -> tuple[Face, ...]:
    if room.phase in IN_ROUND or not may_carry(room, player):
        return ()
    return tuple(p.face for p in room.players if not p.guest and p.device != player.device)
