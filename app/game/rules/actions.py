"""Every action: its rule, who may ask for it, and all else that its route needs to know."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from app.game.rules import audience, everyones_words
from app.game.rules.clues import CLUE_KINDS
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
    moving,
    names,
    petitions,
    sitting,
    taking_back,
)


class Action(NamedTuple):
    rule: Callable[[Room, Move, World], Room]
    who: Literal["anyone", "player", "host"]
    in_step: bool = False  # its form belongs to one step of a round
    stays_on_seat: bool = False  # on a shared phone, its refusal is for that seat's eyes only
    keeps_seat: bool = False  # and so is its reply, as that player may have more to do
    not_at_table: bool = False  # at a group's table, it is up to the leader
    not_on_trial: bool = False  # a host whose seat was taken must first play a round
    is_entry: bool = False  # it is how a device first comes to the room
    prepares: Literal["", "list", "link"] = ""  # what the route reads or saves before the rule
    remembers: Literal["", "seat", "setup"] = ""  # in the device's cookies, for its next visit


_CLUE_ACTIONS = {
    name: Action(
        dealing.give_on_card if kind.is_on_card else laps.give_clue,
        "player",
        in_step=True,
        stays_on_seat=True,
    )
    for kind in CLUE_KINDS.values()
    for name in kind.actions
}


ACTIONS: dict[str, Action] = {
    "join": Action(door.join, "anyone", is_entry=True, remembers="seat"),
    "claim": Action(claims.claim, "anyone", is_entry=True, remembers="seat"),
    "take-back": Action(taking_back.take_back, "anyone", remembers="seat"),
    "withdraw": Action(petitions.withdraw, "anyone"),
    "rename": Action(names.rename, "player", not_at_table=True, remembers="seat"),
    "ready": Action(sitting.ready, "player"),
    "unready": Action(sitting.unready, "player"),
    "rest": Action(sitting.rest, "player"),
    "play": Action(sitting.play, "player"),
    "add-word": Action(everyones_words.add_word, "player", stays_on_seat=True, keeps_seat=True),
    "drop-word": Action(everyones_words.drop_word, "player", stays_on_seat=True, keeps_seat=True),
    "confirm": Action(dealing.confirm, "player", in_step=True, stays_on_seat=True),
    "redeal": Action(dealing.confirm, "player", in_step=True, stays_on_seat=True),
    **_CLUE_ACTIONS,
    "want-vote": Action(pacing.want_vote, "player", in_step=True),
    "vote": Action(polls.vote, "player", in_step=True, stays_on_seat=True),
    "begin-guess": Action(guess.begin_guess, "player", in_step=True),
    "guess": Action(guess.guess, "player", in_step=True),
    "give-up": Action(guess.give_up, "player", in_step=True),
    "accept-guess": Action(guess.accept_guess, "player", in_step=True),
    "take-host": Action(hosting.take_host, "player"),
    "deny": Action(answers.answer, "player"),
    # These three check for themselves: by their repeat, the sender has lost the seat or the role.
    "approve": Action(answers.answer, "anyone"),
    "leave": Action(leaving.leave, "anyone"),
    "give-host": Action(hosting.give_host, "player"),
    "settings": Action(choosing.change_settings, "host", not_at_table=True),
    "words": Action(
        choosing.replace_words, "host", not_at_table=True, not_on_trial=True, prepares="list"
    ),
    "preset": Action(choosing.choose_preset, "host", not_at_table=True),
    "save-setup": Action(
        choosing.note_saved,
        "host",
        not_at_table=True,
        not_on_trial=True,
        prepares="link",
        remembers="setup",
    ),
    "start": Action(games.start, "host", in_step=True, remembers="setup"),
    "pause": Action(pacing.pause, "host", in_step=True),
    "resume": Action(pacing.resume, "host", in_step=True),
    "call-vote": Action(pacing.call_vote, "host", in_step=True),
    "more-clues": Action(laps.more_clues, "host", in_step=True),
    "strike": Action(audience.strike, "host", in_step=True),
    "point": Action(polls.point, "host", in_step=True),
    "continue": Action(pacing.last_call, "host", in_step=True),
    "cancel": Action(pacing.cancel, "host", in_step=True),
    "next": Action(games.go_on, "host", in_step=True, remembers="setup"),
    "finish": Action(games.finish, "host", in_step=True, not_on_trial=True),
    "again": Action(games.again, "host", in_step=True),
    "add-guest": Action(sitting.add_guest, "host", not_at_table=True),
    "carry": Action(moving.carry, "host", not_at_table=True),
    "remove": Action(leaving.remove, "host", not_at_table=True),
    "lock": Action(door.lock, "host", not_at_table=True),
    "unlock": Action(door.unlock, "host", not_at_table=True),
}


def authorise(room: Room, move: Move) -> None:
    require(move.action in ACTIONS, RoomRefusal.NO_PAGE)
    if room.table:
        require(not ACTIONS[move.action].not_at_table, RoomRefusal.SET_BY_LEADER)
        in_group.authorise_at_table(room, room.table, move)
    who = ACTIONS[move.action].who
    if who != "anyone":
        actor(room, move)
    if who == "host":
        require(room.is_host(move.device), RoomRefusal.NOT_HOST)
    require(not (ACTIONS[move.action].not_on_trial and room.host_on_trial), RoomRefusal.ON_TRIAL)


def apply(room: Room, move: Move, world: World) -> Room:
    """The room after the move, equal to the one before if it was a repeat; or raises `Refusal`."""
    authorise(room, move)
    after = in_group.hold_clock(_once(room, move, world), world.now)
    after = audience.with_watch_link(in_group.replace_absent_host(after), world.dice)
    return answers.note_sign_of_life(room, after, move, world)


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
