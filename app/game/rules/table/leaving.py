"""Leaving and being removed, and what that does to a round."""

from app.game.rules.move import Move, World, actor, target
from app.game.rules.phases import rules_of
from app.game.rules.refusals import Refusal, Why
from app.game.rules.room import Farewell, Player, Room
from app.game.rules.table.door import grant_claims, see_off
from app.game.rules.table.games import to_lobby
from app.game.rules.table.hosting import crown


def leave(room: Room, move: Move, world: World) -> Room:
    if room.farewells.get(move.device) == "left" or f"gone {move.get('seat')}" in room.done:
        return room
    return _unseat(room, actor(room, move), "left", world)


def remove(room: Room, move: Move, world: World) -> Room:
    if f"gone {move.get('target')}" in room.done:
        return room
    player = target(room, move)
    if why := protection(room, player):
        raise Refusal(why)
    return _unseat(room, player, "removed", world)


def protection(room: Room, player: Player) -> Why | None:
    """Why the host cannot remove this player now, if there is a reason."""
    if player.id == room.creator:
        return Why.CREATOR_STAYS
    going = {p.id for p in _party(room, player)}
    if room.host in going:
        return Why.SELF_REMOVE
    guesser = room.player(room.current.poll.chosen) if room.phase == "guess" else None
    # A caught host could otherwise threaten those who will judge the guess.
    if guesser and (guesser.id in going or room.is_host(guesser.device)):
        return Why.GUESS_PENDING
    return None


def _party(room: Room, player: Player) -> list[Player]:
    """Guests have no phone of their own, so they go when their carrier goes."""
    return [player] if player.guest else room.seats_on(player.device)


def _unseat(room: Room, player: Player, why: Farewell, world: World) -> Room:
    going = {p.id for p in _party(room, player)}
    if not player.guest:
        room = see_off(room, player.device, why)
    room = room.having_done(f"gone {player.id}").but(
        players=tuple(p for p in room.players if p.id not in going),
        petitions=tuple(r for r in room.petitions if r.seat not in going),
    )
    if not room.players:
        return _emptied(room, world)
    if room.host in going:
        room = crown(room, next(p.id for p in room.players if not p.guest))
    return rules_of(room.phase).after_leaving(grant_claims(room), going, world)


def _emptied(room: Room, world: World) -> Room:
    """Whoever comes next is the host, and must not inherit a private list."""
    setup = room.setup.without_own_words(world.packs)
    return to_lobby(room).but(host="", creator="", locked=False, petitions=(), used=(), setup=setup)
