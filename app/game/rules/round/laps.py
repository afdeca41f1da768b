"""A lap of clues, of whichever kind, and the discussion that follows it."""

from collections.abc import Collection
from contextlib import suppress

from app.game.rules.clues.kind import Attempt
from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Player, Room
from app.game.rules.round.guess import judge_of
from app.game.rules.round.state import Clue, Round
from app.game.state import Timer


def open_lap(room: Room, world: World) -> Room:
    return _next_turn(room.but(phase="clues"), world)


def next_lap(room: Room, world: World) -> Room:
    room = room.but(step=room.step + 1).with_round(lap=room.current.lap + 1, want_vote=())
    return open_lap(room, world)


def _whose_turn(round_: Round) -> str | None:
    return round_.settings.clue_kind.awaits(round_.still_in, round_.clues_this_lap)


def on_turn(room: Room) -> list[Player]:
    """The player whose clue is awaited, unless they have left."""
    player = room.player(_whose_turn(room.current))
    return [player] if player else []


def _next_turn(room: Room, world: World) -> Room:
    if _whose_turn(room.current):
        return room.but(timer=None) if on_turn(room) else skip_turn(room, world)
    if room.current.lap < room.current.opening_laps:
        return next_lap(room, world)
    length = discussion_ms(room)
    return room.but(phase="discussion", timer=Timer(world.now + length) if length else None)


def discussion_ms(room: Room) -> int:
    return room.current.settings.discussion_seconds * 1000


def _record(room: Room, clue: str, world: World) -> Room:
    round_, player = room.current, _whose_turn(room.current)
    assert player is not None
    return _next_turn(room.with_round(clues=(*round_.clues, Clue(player, round_.lap, clue))), world)


def skip_turn(room: Room, world: World) -> Room:
    return _record(room, "", world)


def after_leaving(room: Room, gone: Collection[str], world: World) -> Room:
    return room if on_turn(room) else skip_turn(room, world)


def give_clue(room: Room, move: Move, world: World) -> Room:
    """This is the rule of every action of a kind of clue that takes turns."""
    player, round_ = clue_giver(room, move), room.current
    if player.id in round_.clues_this_lap:
        with suppress(Refusal):
            if read_clue(room, move, world) == round_.clues_this_lap[player.id]:
                return room
    require(player.id in round_.still_in, RoomRefusal.OUT)
    require_phase(room, "clues")
    require(player.id == _whose_turn(round_), RoomRefusal.NOT_YOUR_TURN)
    return _record(room, read_clue(room, move, world), world)


def clue_giver(room: Room, move: Move) -> Player:
    player = round_actor(room, move)
    require(move.action in room.current.settings.clue_kind.actions, RoomRefusal.OTHER_CLUES)
    return player


def read_clue(room: Room, move: Move, world: World) -> str:
    player, round_ = clue_giver(room, move), room.current
    # Only against the sender's own card, or an impostor could find the word by trying.
    own, judge = round_.word_of(round_.cast[player.id]), judge_of(room, move, world)
    attempt = Attempt(
        move.get, lambda text: own is not None and judge.gives_away(text, own), own, round_.cast
    )
    return round_.settings.clue_kind.actions[move.action](attempt)


def more_clues(room: Room, move: Move, world: World) -> Room:
    if room.phase == "clues" and room.current.lap > room.current.opening_laps:
        return room
    require_phase(room, "discussion")
    require(room.current.settings.clue_kind.takes_turns, RoomRefusal.OTHER_CLUES)
    require(room.current.has_laps_left, RoomRefusal.TOO_MANY_LAPS)
    return next_lap(room, world)
