"""Each phase says whom it awaits, what its deadline does, and what a leaver does to it.

A phase with no entry fails the type check.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from app.game.rules.move import World
from app.game.rules.room import Phase, Player, Room
from app.game.rules.round import dealing, guess, laps, pacing, polls
from app.game.rules.seats import games

Gone = Collection[str]


def _nobody(room: Room) -> list[Player]:
    return []


def _no_clock(room: Room, world: World) -> Room:
    raise AssertionError(f"no timer runs in {room.phase}")


def _goes_on(room: Room, gone: Gone, world: World) -> Room:
    return room


def _last_call_ms(room: Room) -> int:
    return pacing.LAST_CALL_MS


class PhaseRules(NamedTuple):
    awaits: Callable[[Room], list[Player]] = _nobody
    at_deadline: Callable[[Room, World], Room] = _no_clock
    after_leaving: Callable[[Room, Gone, World], Room] = _goes_on
    clock_ms: Callable[[Room], int] = _last_call_ms  # the length of its clock
    grace_ms: int = 0  # between the clock's zero and the deadline


def rules_of(phase: Phase) -> PhaseRules:
    match phase:
        case "lobby":
            return PhaseRules(games.unready)
        case "reveal":
            return PhaseRules(dealing.unconfirmed, dealing.end_last_call, dealing.after_leaving)
        case "clues":
            return PhaseRules(laps.on_turn, laps.skip_turn, laps.after_leaving)
        case "discussion":
            return PhaseRules(_nobody, polls.open_poll, pacing.after_leaving, laps.discussion_ms)
        case "vote":
            return PhaseRules(polls.yet_to_vote, polls.close_poll, polls.after_leaving)
        case "guess":
            return PhaseRules(
                guess.guesser, guess.time_out, guess.after_leaving, guess.guess_ms, guess.GRACE_MS
            )
        case "verdict" | "result" | "final":
            return PhaseRules()


def awaited(room: Room) -> list[Player]:
    """Returns whom the room is waiting for, longest seated first."""
    return rules_of(room.phase).awaits(room)
