"""The owner's game: one vote, or its run-off, decides the round."""

from collections.abc import Sequence

from app.game.rules.move import World
from app.game.rules.room import Room
from app.game.rules.round.guess import catch
from app.game.rules.round.scoring import end_round


def decide(room: Room, leaders: Sequence[str], world: World) -> Room:
    """`leaders` had the most votes; there are none when the players pointed at an unnamed tie."""
    impostors = room.current.impostors
    if leaders and set(leaders) <= set(impostors):
        return catch(room.with_poll(chosen=world.dice.choice(leaders)), world)
    if len(leaders) == 1:
        return end_round(room.with_poll(chosen=leaders[0]), "civilian")
    return end_round(room, "tie")
