"""Handing over and taking the host's role."""

from app.game.rules.move import Move, World, actor, target
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Notice, Petition, Player, Room
from app.game.rules.seats.petitions import drop, queue
from app.game.rules.seats.witnesses import is_trusted

TAKEOVER_MS = 30_000


def set_host(room: Room, player_id: str) -> Room:
    if room.host == player_id:
        return room
    if asked := takeover(room):
        room = drop(room, asked)
    # A trial goes with the role, or a spare browser would shed it. The creator answers for none
    # but their own seat.
    if player_id == room.creator:
        room = room.but(host_on_trial=room.seated(player_id).was_taken)
    return room.but(host=player_id).with_notice(Notice("new_host", room.seated(player_id).name))


def keep_host(room: Room) -> Room:
    """The answer to a take-over, if there is one, is no."""
    asked = takeover(room)
    if asked is None:
        return room
    return drop(room, asked).with_notice(Notice("same_host", room.seated(room.host).name))


def takeover(room: Room) -> Petition | None:
    return next((p for p in room.petitions if p.kind == "takeover"), None)


def give_host(room: Room, move: Move, world: World) -> Room:
    handover = f"give-host {actor(room, move).id} {move.get('target')}"
    if room.host == move.get("target") and handover in room.done:
        return room
    require(room.is_host(move.device), RoomRefusal.NOT_HOST)
    heir = target(room, move)
    return room if heir.id == room.host else set_host(room, heir.id).having_done(handover)


def obstacle(room: Room, player: Player) -> RoomRefusal | None:
    """Why this player cannot ask for the role now, if there is a reason."""
    if player.id == room.creator:
        return None
    if not is_trusted(room, player.device):
        return RoomRefusal.NOT_DEALT_IN
    if room.petitions and takeover(room):
        return RoomRefusal.TAKEOVER_PENDING
    return RoomRefusal.TIMER_RUNNING if room.timer_runs else None


def take_host(room: Room, move: Move, world: World) -> Room:
    player, asked = actor(room, move), takeover(room)
    if player.id == room.creator or room.is_host(move.device):
        return set_host(room, player.id)
    if asked and asked.seat == player.id:
        return room
    if why := obstacle(room, player):
        raise Refusal(why)
    petition = Petition("", "takeover", move.device, player.name, player.id)
    return queue(room, petition.but(asked_at=world.now, ends_at=world.now + TAKEOVER_MS), world)
