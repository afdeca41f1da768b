"""Clues typed one at a time, in the dealt order."""

from collections.abc import Collection, Sequence

from app.game.rules.clues.kind import Attempt, ClueKind, Game
from app.game.rules.options import Choice
from app.game.rules.refusals import N_, Kind, Reason, require
from app.game.words import text

MAX_LENGTH = 30


class WrittenRefusal(Reason):
    CLUE_BLANK = Kind.BAD_VALUE, N_("Type a clue first, or pass.")
    CLUE_LONG = Kind.BAD_VALUE, N_("That clue is too long. Use %(most)s characters at most.")
    CLUE_IS_WORD = Kind.BAD_VALUE, N_("That clue has your word in it. Nobody saw it: try another.")


def read_clue(attempt: Attempt) -> str:
    typed = text.clean(attempt.field("text"))
    require(typed, WrittenRefusal.CLUE_BLANK)
    require(text.length(typed) <= MAX_LENGTH, WrittenRefusal.CLUE_LONG, most=MAX_LENGTH)
    require(not attempt.gives_word_away(typed), WrittenRefusal.CLUE_IS_WORD)
    return typed


def read_pass(attempt: Attempt) -> str:
    return ""


def next_in_order(still_in: Sequence[str], have_given: Collection[str]) -> str | None:
    return next((player for player in still_in if player not in have_given), None)


KIND = ClueKind(
    Choice(N_("Written"), told=N_("Clues are typed, in turns.")),
    title=N_("Written clues"),
    game=Game(
        "remote",
        N_("Type your clues in turns. Made for playing far apart."),
        brings={"discussion_seconds": 0, "point_to_vote": False},
    ),
    actions={"clue": read_clue, "pass": read_pass},
    awaits=next_in_order,
    lesson="clues",
)
