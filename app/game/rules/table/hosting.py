"""Handing over and taking the host's role."""

from app.game.rules.move import Move, World, actor, target
from app.game.rules.refusals import Why, require
from app.game.rules.room import Notice, Petition, Room

TAKEOVER_MS = 30_000


def crown(room: Room, player_id: str) -> Room:
    player = room.player(player_id)
    assert player is not None
    if room.host == player.id:
        return room
    return room.but(
        host=player.id, petitions=tuple(r for r in room.petitions if r.kind != "takeover")
    ).with_notice(Notice("new_host", player.name))


def takeover(room: Room) -> Petition | None:
    return next((r for r in room.petitions if r.kind == "takeover"), None)


def give_host(room: Room, move: Move, world: World) -> Room:
    handover = f"give-host {actor(room, move).id} {move.get('target')}"
    if room.host == move.get("target") and handover in room.done:
        return room
    require(room.is_host(move.device), Why.NOT_HOST)
    heir = target(room, move)
    return room if heir.id == room.host else crown(room, heir.id).having_done(handover)


def take_host(room: Room, move: Move, world: World) -> Room:
    player = actor(room, move)
    if player.id in (room.creator, room.host):
        return crown(room, player.id)
    if pending := takeover(room):
        require(pending.seat == player.id, Why.TAKEOVER_PENDING)
        return room
    require(not room.timer_runs, Why.TIMER_RUNNING)
    serial = room.serial + 1
    petition = Petition(
        f"q{serial}",
        "takeover",
        move.device,
        player.name,
        player.id,
        ends_at=world.now + TAKEOVER_MS,
    )
    return room.but(serial=serial, petitions=(*room.petitions, petition))
