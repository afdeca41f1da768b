"""The caught impostor's last guess."""

from app.game.rules import text
from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import Why, require
from app.game.rules.room import Room
from app.game.rules.round.deck import chosen_packs
from app.game.rules.round.judge import is_right
from app.game.rules.round.scoring import end_round, rescore
from app.game.rules.word import CUSTOM


def guess(room: Room, move: Move, world: World) -> Room:
    typed = text.clean(move.get("word"))
    if typed and room.round and room.round.guess == typed and _holds_guesser(room, move):
        return room
    _require_guesser(room, move)
    require(text.fold(typed), Why.GUESS_BLANK)
    most = world.max_guess_length
    require(text.length(typed) <= most, Why.GUESS_LONG, most=most)
    own_words = room.own_words if CUSTOM in room.settings.categories else ()
    packs, dialect = chosen_packs(room.settings, world.packs), room.settings.language
    right = is_right(typed, room.current.word, packs, own_words, dialect, move.dialect)
    return end_round(room.with_round(guess=typed), "guessed" if right else "missed")


def give_up(room: Room, move: Move, world: World) -> Room:
    if room.round and room.round.ending == "gave_up" and _holds_guesser(room, move):
        return room
    _require_guesser(room, move)
    return end_round(room, "gave_up")


def _holds_guesser(room: Room, move: Move) -> bool:
    # The guess is not private, so a shared device needs no hand-over for it.
    return any(seat.id == room.current.chosen for seat in room.seats_on(move.device))


def _require_guesser(room: Room, move: Move) -> None:
    require_phase(room, "guess")
    require(_holds_guesser(room, move), Why.NOT_GUESSER)


def accept_guess(room: Room, move: Move, world: World) -> Room:
    # The phase comes first: before the result, the refusal must not depend on the role.
    require_phase(room, "result")
    player = round_actor(room, move)
    require(player.id not in room.current.impostors, Why.NOT_CIVILIAN)
    if room.current.ending == "accepted":
        return room
    require(room.current.ending == "missed", Why.NO_GUESS)
    return rescore(room.with_round(accepted_by=player.face, ending="accepted"))
