"""Clues drawn one at a time, in the dealt order: each is one unbroken line of a shared picture."""

import re
from itertools import pairwise

from app.game.rules.clues.kind import Attempt, ClueKind, Game
from app.game.rules.clues.written import next_in_order, read_pass
from app.game.rules.options import Choice
from app.game.rules.refusals import N_, Kind, Reason, require

MAX_POINTS = 200
_POINT = re.compile(r"[0-9]{1,3},[0-9]{1,3}")


class DrawnRefusal(Reason):
    LINE_BLANK = Kind.BAD_VALUE, N_("Draw a line first, or pass.")
    LINE_LONG = Kind.BAD_VALUE, N_("That line has over %(most)s points. Draw a shorter one.")
    LINE_UNREADABLE = (
        Kind.BAD_VALUE,
        N_("That line could not be read. Each point must be x,y from 0 to 999."),
    )


def read_stroke(attempt: Attempt) -> str:
    """Returns the line as an SVG path, which is written from its numbers alone."""
    pairs = attempt.field("points").split()
    require(pairs, DrawnRefusal.LINE_BLANK)
    require(len(pairs) <= MAX_POINTS, DrawnRefusal.LINE_LONG, most=MAX_POINTS)
    require(all(map(_POINT.fullmatch, pairs)), DrawnRefusal.LINE_UNREADABLE)
    points = [(int(x), int(y)) for x, y in (pair.split(",") for pair in pairs)]
    # Every screen carries the whole picture, and steps take half the bytes that positions do.
    steps = [f"{x - from_x},{y - from_y}" for (from_x, from_y), (x, y) in pairwise(points)]
    start_x, start_y = points[0]
    return f"M{start_x},{start_y}l{' '.join(steps) or '0,0'}"  # a step of nothing shows as a dot


KIND = ClueKind(
    Choice(N_("Drawn"), told=N_("Each clue is one line of a shared picture.")),
    title=N_("Drawing"),
    game=Game(
        "drawing",
        N_("Each adds a line to one picture. The impostor bluffs."),
        brings={"hint": "category"},
    ),
    actions={"stroke": read_stroke, "pass": read_pass},
    awaits=next_in_order,
    opening_laps=2,
    max_laps=6,
    suits=lambda word: word.drawable,
    is_exhibited=True,
)
