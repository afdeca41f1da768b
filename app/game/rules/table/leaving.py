"""Leaving and being removed, and what that does to a round."""

from app.game.rules.move import Move, World, actor, target
from app.game.rules.refusals import Refusal, Why
from app.game.rules.room import Farewell, Player, Room
from app.game.rules.round.dealing import deal_afresh
from app.game.rules.round.deck import default_categories
from app.game.rules.round.polls import close_if_complete
from app.game.rules.round.scoring import end_round
from app.game.rules.table.door import grant_claims, see_off
from app.game.rules.table.games import to_lobby
from app.game.rules.table.hosting import crown
from app.game.rules.word import CUSTOM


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
    guesser = room.player(room.current.chosen) if room.phase == "guess" else None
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
        requests=tuple(r for r in room.requests if r.seat not in going),
    )
    if not room.players:
        return _emptied(room, world)
    if room.host in going:
        room = crown(room, next(p.id for p in room.players if not p.guest))
    return _carry_on(grant_claims(room), going, world)


def _emptied(room: Room, world: World) -> Room:
    """Whoever comes next is the host, and must not inherit a private list."""
    settings = room.settings
    if CUSTOM in settings.categories:
        settings = settings.but(categories=default_categories(world.packs))
    return to_lobby(room).but(
        host="", creator="", locked=False, requests=(), own_words=(), used=(), settings=settings
    )


def _carry_on(room: Room, gone: set[str], world: World) -> Room:
    if room.phase == "reveal" and any(face.id in gone for face in room.current.cast):
        return deal_afresh(room, world)
    if room.phase == "vote":
        return close_if_complete(room, world)
    if room.phase == "guess" and room.current.chosen in gone:
        return end_round(room, "gave_up")
    return room
