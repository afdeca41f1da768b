"""A lap of clues, written in turn or said aloud, and the discussion that follows it."""

from collections.abc import Collection

from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Player, Room
from app.game.rules.round.guess import judge_of
from app.game.rules.round.state import Clue
from app.game.state import Timer
from app.game.words import text

LONGEST_CLUE = 30
_MAX_LAPS = 40  # that a host can ask for, as every clue is kept and shown


def open_lap(room: Room, world: World) -> Room:
    if room.current.settings.clues == "written":
        return _next_turn(room.but(phase="clues"), world)
    return _open_discussion(room, world)


def next_lap(room: Room, world: World) -> Room:
    room = room.but(step=room.step + 1).with_round(lap=room.current.lap + 1, want_vote=())
    return open_lap(room, world)


def _open_discussion(room: Room, world: World) -> Room:
    seconds = room.current.settings.discussion_seconds
    return room.but(
        phase="discussion", timer=Timer(world.now + seconds * 1000) if seconds else None
    )


def _turn(room: Room) -> str | None:
    given = room.current.clues_this_lap
    return next((player for player in room.current.still_in if player not in given), None)


def writer(room: Room) -> list[Player]:
    player = room.player(_turn(room))
    return [player] if player else []


def _next_turn(room: Room, world: World) -> Room:
    room = room.but(timer=None)
    if _turn(room) is None:
        return _open_discussion(room, world)
    return room if writer(room) else skip_turn(room, world)


def _put_on_the_board(room: Room, words: str, world: World) -> Room:
    round_, player = room.current, _turn(room)
    assert player is not None
    return _next_turn(
        room.with_round(clues=(*round_.clues, Clue(player, round_.lap, words))), world
    )


def skip_turn(room: Room, world: World) -> Room:
    return _put_on_the_board(room, "", world)


def after_leaving(room: Room, gone: Collection[str], world: World) -> Room:
    return room if writer(room) else skip_turn(room, world)


def clue(room: Room, move: Move, world: World) -> Room:
    player, typed = round_actor(room, move), text.clean(move.get("text"))
    round_ = room.current
    if typed and round_.clues_this_lap.get(player.id) == typed:
        return room
    _require_turn(room, player)
    require(typed, RoomRefusal.CLUE_BLANK)
    require(text.length(typed) <= LONGEST_CLUE, RoomRefusal.CLUE_LONG, most=LONGEST_CLUE)
    # Only against the sender's own card, or an impostor could find the word by trying.
    own = round_.word_of(round_.cast[player.id])
    require(
        not (own and judge_of(room, move, world).gives_away(typed, own)), RoomRefusal.CLUE_IS_WORD
    )
    return _put_on_the_board(room, typed, world)


def pass_turn(room: Room, move: Move, world: World) -> Room:
    player = round_actor(room, move)
    if room.current.clues_this_lap.get(player.id) == "":
        return room
    _require_turn(room, player)
    return skip_turn(room, world)


def _require_turn(room: Room, player: Player) -> None:
    require(room.current.settings.clues == "written", RoomRefusal.SPOKEN)
    require(player.id in room.current.still_in, RoomRefusal.OUT)
    require_phase(room, "clues")
    require(player.id == _turn(room), RoomRefusal.NOT_YOUR_TURN)


def more_clues(room: Room, move: Move, world: World) -> Room:
    if room.phase == "clues" and room.current.lap > 1:
        return room
    require_phase(room, "discussion")
    require(room.current.settings.clues == "written", RoomRefusal.SPOKEN)
    require(room.current.lap < _MAX_LAPS, RoomRefusal.TOO_MANY_LAPS)
    return next_lap(room, world)
