"""Lines to draw, as the `points` of a stroke, and rounds in which they are drawn."""

import math
from random import Random

from tests.support.scenario import Scenario


def line(seed, count=40):
    """Returns a wobbling loop, such as a finger draws."""
    dice = Random(seed)
    centre = complex(dice.randint(330, 670), dice.randint(330, 670))
    size, start, sweep = dice.randint(60, 240), dice.uniform(0, 6), dice.uniform(2, 9)
    points = []
    for angle in (start + sweep * n / count for n in range(count)):
        reach = size * (1 + 0.3 * math.sin(angle * 3)) + dice.uniform(-2, 2)
        points.append(centre + reach * complex(math.cos(angle), math.sin(angle)))
    return " ".join(f"{point.real:.0f},{point.imag:.0f}" for point in points)


def drawing(*names, **settings):
    """The cards are confirmed, and the turns go in the order of the names."""
    scenario = Scenario(*names, clues="drawn", **settings)
    return in_seat_order(scenario.deal("Faro", impostor=scenario.names[-1])).everyone("confirm")


def in_seat_order(scenario):
    parts = sorted(scenario.round.parts, key=lambda part: int(part.face.id[1:]))
    scenario.room = scenario.room.with_round(parts=tuple(parts))
    return scenario


def draw(scenario, turns=99):
    """Whoever is on turn draws, until the discussion or for that many turns."""
    for _ in range(turns):
        if scenario.phase == "clues":
            points = line(scenario.room.deal * 100 + len(scenario.round.clues))
            scenario.do(scenario.awaited[0], "stroke", points=points)
    return scenario
