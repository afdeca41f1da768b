"""Every action: its rule, who may ask for it, and whether it belongs to one step of a round."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from app.game.rules.move import Move, World, actor
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Room
from app.game.rules.round import dealing, guess, laps, pacing, polls
from app.game.rules.seats import (
    answers,
    choosing,
    claims,
    door,
    games,
    hosting,
    in_group,
    leaving,
    names,
    petitions,
    sitting,
)


class Action(NamedTuple):
    rule: Callable[[Room, Move, World], Room]
    who: Literal["anyone", "player", "host"]
    in_step: bool = False


ACTIONS: dict[str, Action] = {
    "join": Action(door.join, "anyone"),
    "claim": Action(claims.claim, "anyone"),
    "withdraw": Action(petitions.withdraw, "anyone"),
    "rename": Action(names.rename, "player"),
    "ready": Action(sitting.ready, "player"),
    "unready": Action(sitting.unready, "player"),
    "rest": Action(sitting.rest, "player"),
    "play": Action(sitting.play, "player"),
    "confirm": Action(dealing.confirm, "player", in_step=True),
    "redeal": Action(dealing.confirm, "player", in_step=True),
    "clue": Action(laps.clue, "player", in_step=True),
    "pass": Action(laps.pass_turn, "player", in_step=True),
    "want-vote": Action(pacing.want_vote, "player", in_step=True),
    "vote": Action(polls.vote, "player", in_step=True),
    "begin-guess": Action(guess.begin_guess, "player", in_step=True),
    "guess": Action(guess.guess, "player", in_step=True),
    "give-up": Action(guess.give_up, "player", in_step=True),
    "accept-guess": Action(guess.accept_guess, "player", in_step=True),
    "take-host": Action(hosting.take_host, "player"),
    "approve": Action(answers.answer, "player"),
    "deny": Action(answers.answer, "player"),
    # These two check for themselves: by their repeat, the sender has lost the seat or the role.
    "leave": Action(leaving.leave, "anyone"),
    "give-host": Action(hosting.give_host, "player"),
    "settings": Action(choosing.change_settings, "host"),
    "words": Action(choosing.replace_words, "host"),
    "preset": Action(choosing.choose_preset, "host"),
    "save-setup": Action(choosing.note_saved, "host"),
    "start": Action(games.start, "host", in_step=True),
    "pause": Action(pacing.pause, "host", in_step=True),
    "resume": Action(pacing.resume, "host", in_step=True),
    "call-vote": Action(pacing.call_vote, "host", in_step=True),
    "more-clues": Action(laps.more_clues, "host", in_step=True),
    "point": Action(polls.point, "host", in_step=True),
    "continue": Action(pacing.last_call, "host", in_step=True),
    "cancel": Action(pacing.cancel, "host", in_step=True),
    "next": Action(games.go_on, "host", in_step=True),
    "finish": Action(games.finish, "host", in_step=True),
    "again": Action(games.again, "host", in_step=True),
    "add-guest": Action(sitting.add_guest, "host"),
    "remove": Action(leaving.remove, "host"),
    "lock": Action(door.lock, "host"),
    "unlock": Action(door.unlock, "host"),
}


def authorise(room: Room, move: Move) -> None:
    require(move.action in ACTIONS, RoomRefusal.NO_PAGE)
    if room.table:
        in_group.authorise_at_table(room, room.table, move)
    who = ACTIONS[move.action].who
    if who != "anyone":
        actor(room, move)
    if who == "host":
        require(room.is_host(move.device), RoomRefusal.NOT_HOST)


def apply(room: Room, move: Move, world: World) -> Room:
    """The room after the move, equal to the one before if it was a repeat; or raises `Refusal`."""
    authorise(room, move)
    after = in_group.hold_clock(_once(room, move, world), world.now)
    if not after.petitions:
        return after
    # A host who does anything at all is still there.
    return answers.review(hosting.keep_host(after) if room.is_host(move.device) else after, world)


def _once(room: Room, move: Move, world: World) -> Room:
    """Applies its rule, unless its form is from an earlier deal or step."""
    action = ACTIONS[move.action]
    if not action.in_step:
        return action.rule(room, move, world)
    if move.get("deal") not in ("", str(room.deal)):
        is_recent = room.phase == "reveal" and move.get("deal") == str(room.deal - 1)
        require(
            is_recent and _mark(room, move, move.get("deal")) in room.done, RoomRefusal.TOO_LATE
        )
        return room
    if move.get("step") not in ("", str(room.step)):
        was_the_cause = _step_mark(room, move, move.get("step")) in room.done
        require(was_the_cause or _changes_nothing(room, move, world), RoomRefusal.TOO_LATE)
        return room
    after = action.rule(room, move, world)
    if after.deal != room.deal and action.who == "host":
        # Its repeat will arrive with an old deal, and should not be told that it is late.
        return after.having_done(_mark(room, move, str(room.deal)))
    if after.deal == room.deal and after.step != room.step:
        return after.having_done(_step_mark(room, move, str(room.step)))
    return after


def _changes_nothing(room: Room, move: Move, world: World) -> bool:
    """Whether a form from an earlier step is a repeat, whose effect already holds."""
    with suppress(Refusal):
        return ACTIONS[move.action].rule(room, move, world) == room
    return False


def _mark(room: Room, move: Move, deal: str) -> str:
    return f"{move.action} {actor(room, move).id} {deal}"


def _step_mark(room: Room, move: Move, step: str) -> str:
    return _mark(room, move, f"step {step} {move.get('target')[:9]}")
