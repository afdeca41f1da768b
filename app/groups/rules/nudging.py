"""The leader moves a table on, with what its host could have done."""

from typing import Literal

from app.game.rules.actions import ACTIONS
from app.game.rules.everyones_words import lacks_words
from app.game.rules.move import Move, World
from app.game.rules.phases import awaited
from app.game.rules.room import MIN_PLAYERS, Room
from app.game.rules.seats.games import is_last_round
from app.game.rules.seats.in_group import hold_clock

Nudge = Literal["start", "continue", "call-vote", "cancel", "next", "again", "break-up"]


def nudge_for(room: Room) -> Nudge | None:
    """Returns None while a clock is about to do it, or only the players can."""
    is_short = len(room.active) < MIN_PLAYERS
    match room.phase:
        case _ if not room.players:
            return "break-up"
        case "lobby" | "result" if lacks_words(room) and not (is_short or is_last_round(room)):
            return None
        case "lobby":
            return "break-up" if is_short else "start"
        case "discussion":
            return "call-vote"
        case "vote" if not room.current.poll.voters:
            return "cancel"  # only its host can say whom they pointed at
        case "reveal" | "clues" | "vote" | "guess":
            return None if room.timer else "continue"
        case "verdict":
            return "next"
        case "result":
            return "break-up" if is_short and not is_last_round(room) else "next"
        case "final":
            return "break-up" if is_short else "again"


def moment(room: Room) -> str:
    """The board's form carries it, so that a second or a late tap moves nothing on."""
    writer = awaited(room)[0].id if room.phase == "clues" and awaited(room) else ""
    return f"{room.phase}-{room.step}{writer}-{nudge_for(room)}"


def nudge(room: Room, world: World, *, at: str) -> Room:
    action = nudge_for(room)
    if action is None or action == "break-up" or moment(room) != at:
        return room
    if action == "start":
        room = _all_ready(room)
    room = ACTIONS[action].rule(room, Move(action, room.seated(room.host).device), world)
    return hold_clock(_all_ready(room) if action == "again" else room, world.now)


def _all_ready(room: Room) -> Room:
    return room.but(players=tuple(p.but(ready=not p.resting) for p in room.players))
