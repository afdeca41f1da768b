"""The caught impostor's last guess."""

from collections.abc import Collection

from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Player, Room
from app.game.rules.round.scoring import change_ending, end_round
from app.game.state import Timer
from app.game.words import text
from app.game.words.judge import Judge

GRACE_MS = 1500  # a page sends what is in its field at zero, and that takes a moment to arrive
ACCEPTABLE = ("missed", "timed_out")  # a child may have said it aloud, and typed too slowly


def catch(room: Room, world: World) -> Room:
    """Goes on from a poll that chose an impostor."""
    if not room.current.settings.guess:
        return end_round(room, "caught")
    if not guesser(room):
        return end_round(room, "gave_up")
    room = room.but(phase="guess", timer=None)
    # With no timer the guesser may be away for hours, so the clock waits for them.
    return start_the_clock(room, world) if room.current.settings.discussion_seconds else room


def start_the_clock(room: Room, world: World) -> Room:
    return room if room.timer else room.but(timer=Timer(world.now + guess_ms(room)))


def guess_ms(room: Room) -> int:
    return room.current.settings.guess_seconds * 1000


def begin_guess(room: Room, move: Move, world: World) -> Room:
    _require_guesser(room, move)
    return start_the_clock(room, world)


def guesser(room: Room) -> list[Player]:
    return [p for p in room.players if p.id == room.current.poll.chosen]


def time_out(room: Room, world: World) -> Room:
    return end_round(room, "timed_out")


def after_leaving(room: Room, gone: Collection[str], world: World) -> Room:
    return room if guesser(room) else end_round(room, "gave_up")


def guess(room: Room, move: Move, world: World) -> Room:
    typed = text.clean(move.get("word"))
    if typed and room.round and room.round.guess == typed and _holds_guesser(room, move):
        return room
    _require_guesser(room, move)
    require(text.fold(typed), RoomRefusal.GUESS_BLANK)
    most = world.max_guess_length
    require(text.length(typed) <= most, RoomRefusal.GUESS_LONG, most=most)
    right = judge_of(room, move, world).is_right(typed, room.current.word)
    return end_round(room.with_round(guess=typed), "guessed" if right else "missed")


def give_up(room: Room, move: Move, world: World) -> Room:
    if room.round and room.round.ending == "gave_up" and _holds_guesser(room, move):
        return room
    _require_guesser(room, move)
    return end_round(room, "gave_up")


def _holds_guesser(room: Room, move: Move) -> bool:
    # The guess is not private, so a shared device needs no hand-over for it.
    return any(seat.id == room.current.poll.chosen for seat in room.seats_on(move.device))


def _require_guesser(room: Room, move: Move) -> None:
    require_phase(room, "guess")
    require(_holds_guesser(room, move), RoomRefusal.NOT_GUESSER)


def accept_guess(room: Room, move: Move, world: World) -> Room:
    # The phase comes first: before the result, the refusal must not depend on the role.
    require_phase(room, "result")
    player = round_actor(room, move)
    require(player.id not in room.current.impostors, RoomRefusal.NOT_CIVILIAN)
    # Between rounds the host alone can move a seat, and must not then judge their own guess.
    require(player.id not in room.current.moved, RoomRefusal.SEAT_MOVED)
    if room.current.ending == "accepted":
        return room
    require(room.current.ending in ACCEPTABLE, RoomRefusal.NO_GUESS)
    return change_ending(room.with_round(accepted_by=player.face), "accepted")


def judge_of(room: Room, move: Move, world: World) -> Judge:
    setup = room.setup.as_played
    return Judge(
        setup.chosen_packs(world.packs), setup.own_cards, room.settings.language, move.dialect
    )
