"""Every action: its rule, who may ask for it, and whether it belongs to one deal."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from app.game.rules import settings
from app.game.rules.move import Move, World, actor
from app.game.rules.refusals import Why, require
from app.game.rules.room import Room
from app.game.rules.round import dealing, guess, pacing, polls
from app.game.rules.table import answers, door, games, hosting, leaving, seats


class Action(NamedTuple):
    rule: Callable[[Room, Move, World], Room]
    who: Literal["anyone", "player", "host"]
    per_deal: bool = False


ACTIONS: dict[str, Action] = {
    "join": Action(door.join, "anyone"),
    "claim": Action(door.claim, "anyone"),
    "ready": Action(seats.ready, "player"),
    "unready": Action(seats.unready, "player"),
    "rest": Action(seats.rest, "player"),
    "play": Action(seats.play, "player"),
    "confirm": Action(dealing.confirm, "player", per_deal=True),
    "redeal": Action(dealing.confirm, "player", per_deal=True),
    "vote": Action(polls.vote, "player", per_deal=True),
    "guess": Action(guess.guess, "player", per_deal=True),
    "give-up": Action(guess.give_up, "player", per_deal=True),
    "accept-guess": Action(guess.accept_guess, "player", per_deal=True),
    "take-host": Action(hosting.take_host, "player"),
    "approve": Action(answers.answer, "player"),
    "deny": Action(answers.answer, "player"),
    # These two check for themselves: by their repeat, the sender has lost the seat or the role.
    "leave": Action(leaving.leave, "anyone"),
    "give-host": Action(hosting.give_host, "player"),
    "settings": Action(settings.change_settings, "host"),
    "words": Action(settings.replace_words, "host"),
    "start": Action(games.start, "host", per_deal=True),
    "pause": Action(pacing.pause, "host", per_deal=True),
    "resume": Action(pacing.resume, "host", per_deal=True),
    "call-vote": Action(pacing.call_vote, "host", per_deal=True),
    "point": Action(polls.point, "host", per_deal=True),
    "continue": Action(pacing.last_call, "host", per_deal=True),
    "cancel": Action(pacing.cancel, "host", per_deal=True),
    "next": Action(games.next_round, "host", per_deal=True),
    "finish": Action(games.finish, "host", per_deal=True),
    "again": Action(games.again, "host", per_deal=True),
    "add-guest": Action(seats.add_guest, "host"),
    "remove": Action(leaving.remove, "host"),
    "lock": Action(door.lock, "host"),
    "unlock": Action(door.unlock, "host"),
}


def authorise(room: Room, move: Move) -> None:
    require(move.action in ACTIONS, Why.NO_PAGE)
    who = ACTIONS[move.action].who
    if who != "anyone":
        actor(room, move)
    if who == "host":
        require(room.is_host(move.device), Why.NOT_HOST)


def apply(room: Room, move: Move, world: World) -> Room:
    """The room after the move, equal to the one before if it was a repeat; or raises `Refusal`."""
    authorise(room, move)
    action = ACTIONS[move.action]
    if not action.per_deal:
        return action.rule(room, move, world)
    if move.get("deal") not in ("", str(room.deal)):
        just_done = room.phase == "reveal" and move.get("deal") == str(room.deal - 1)
        require(just_done and _mark(room, move, move.get("deal")) in room.done, Why.TOO_LATE)
        return room
    after = action.rule(room, move, world)
    if after.deal != room.deal and action.who == "host":
        # Its repeat will arrive with an old deal, and should not be told that it is late.
        return after.having_done(_mark(room, move, str(room.deal)))
    return after


def _mark(room: Room, move: Move, deal: str) -> str:
    return f"{move.action} {actor(room, move).id} {deal}"
