"""Leaving and being removed. What that does to a round is in `phases.py`."""

from typing import Literal

from app.game.rules.move import Move, World, actor, target
from app.game.rules.phases import rules_of
from app.game.rules.refusals import Refusal, RoomRefusal
from app.game.rules.room import IN_ROUND, MAX_PLAYERS, Player, Room
from app.game.rules.seats.hosting import set_host
from app.game.rules.seats.petitions import record_unseated
from app.game.rules.seats.sitting import notice_of

_DEVICES_AWAY = 2 * MAX_PLAYERS


def leave(room: Room, move: Move, world: World) -> Room:
    if room.farewells.get(move.device) == "left" or _has_just_gone(room, move.get("seat")):
        return room
    player = actor(room, move)
    party = room.party_of(player)
    if not player.guest:
        room = _keep_seats(record_unseated(room, player.device, "left"), party)
    return _unseat(room, party, "left", world)


def remove(room: Room, move: Move, world: World) -> Room:
    if _has_just_gone(room, move.get("target")):
        return room
    player = target(room, move)
    if why := protection(room, player):
        raise Refusal(why)
    if not player.guest and player.device == move.device:
        room, player = _give_the_phone_to_a_guest(room, player), player.but(guest=True)
    return expel(room, player, world)


def expel(room: Room, player: Player, world: World) -> Room:
    party = room.party_of(player)
    if not player.guest:
        room = record_unseated(room, player.device, "removed")
    if room.phase in IN_ROUND:
        dealt_in = (p.id for p in party if p.id in room.current.cast)
        room = room.with_round(removed=(*room.current.removed, *dealt_in))
    return _unseat(room, party, "removed", world)


def send_elsewhere(room: Room, player: Player, world: World) -> Room:
    """A group's leader has given this player a seat at another table."""
    return _unseat(record_unseated(room, player.device, "moved"), [player], "left", world)


def protection(room: Room, player: Player) -> RoomRefusal | None:
    """Why the host cannot remove this player now, if there is a reason."""
    if room.host_on_trial:
        return RoomRefusal.ON_TRIAL
    party = room.party_of(player)
    if room.is_host(player.device):
        if len(room.seats_on(player.device)) == 1:
            return (
                RoomRefusal.CREATOR_STAYS if player.id == room.creator else RoomRefusal.SELF_REMOVE
            )
    elif room.creator in [p.id for p in party]:
        return RoomRefusal.CREATOR_STAYS
    guesser = room.player(room.current.poll.chosen) if room.phase == "guess" else None
    # A caught host could otherwise threaten those who will judge the guess.
    if guesser and (guesser in party or room.is_host(guesser.device)):
        return RoomRefusal.GUESS_PENDING
    return None


def _has_just_gone(room: Room, seat: str) -> bool:
    return f"gone {seat}" in room.done and not room.player(seat)


def _keep_seats(room: Room, party: list[Player]) -> Room:
    away = (*room.away, *party)
    devices = list(dict.fromkeys(p.device for p in away))[-_DEVICES_AWAY:]
    return room.but(away=tuple(p for p in away if p.device in devices))


def _give_the_phone_to_a_guest(room: Room, owner: Player) -> Room:
    heir = room.seats_on(owner.device)[1]
    return room.with_player(heir.but(guest=False)).but(
        host=heir.id if room.host == owner.id else room.host,
        creator=heir.id if room.creator == owner.id else room.creator,
    )


def _unseat(room: Room, party: list[Player], why: Literal["left", "removed"], world: World) -> Room:
    first, going = party[0], {p.id for p in party}
    room = room.having_done(f"gone {first.id}").with_notice(notice_of(why, party))
    room = room.but(
        players=tuple(p for p in room.players if p.id not in going),
        petitions=tuple(p for p in room.petitions if p.kind != "takeover" or p.seat not in going),
    )
    if not room.players:
        notices = tuple(notice for notice in room.notices if notice.kind != "locked")
        room = room.but(host="", locked=False, notices=notices)
    elif room.host in going:
        owners = [p for p in room.players if not p.guest]
        room = set_host(room, min(owners, key=lambda p: p.resting).id)
    return rules_of(room.phase).after_leaving(room, going, world)
