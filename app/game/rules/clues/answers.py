"""Questions: everyone answers the one on their card, and the impostors' is a different one."""

import re
from collections.abc import Mapping

from app.game.rules.clues.kind import Attempt, ClueKind, Game, ShownClue
from app.game.rules.options import Choice
from app.game.rules.refusals import N_, Kind, Reason, RoomRefusal, require
from app.game.state import Face
from app.game.words import text
from app.game.words.questions import pairs_in
from app.game.words.word import Word

MAX_LENGTH = 30
_NUMBER = re.compile(r"-?\d+([., ]\d+)*")  # as it is written anywhere: 7,5 or 1.000 or 1 000


class AnswerRefusal(Reason):
    ANSWER_BLANK = Kind.BAD_VALUE, N_("Type your answer first.")
    ANSWER_LONG = Kind.BAD_VALUE, N_("That answer is too long. Use %(most)s characters at most.")
    NOT_A_NUMBER = Kind.BAD_VALUE, N_("Answer with a number, in digits.")


def read_answer(attempt: Attempt) -> str:
    assert attempt.card is not None
    typed = text.clean(attempt.field("text"))
    if attempt.card.family == "player":
        require(typed in attempt.players, RoomRefusal.NO_TARGET)
        return typed
    require(typed, AnswerRefusal.ANSWER_BLANK)
    require(text.length(typed) <= MAX_LENGTH, AnswerRefusal.ANSWER_LONG, most=MAX_LENGTH)
    if attempt.card.family == "number":
        require(_NUMBER.fullmatch(typed), AnswerRefusal.NOT_A_NUMBER)
    return typed


def show_answer(answer: str, question: Word, faces: Mapping[str, Face]) -> ShownClue:
    return faces[answer] if answer and question.family == "player" else answer


KIND = ClueKind(
    Choice(
        N_("Answers to a question"),
        told=N_("Everyone answers a question. The impostor has another, and does not know it."),
    ),
    title=N_("Questions"),
    game=Game("questions", N_("All answer a question. The impostor got a different one.")),
    actions={"answer": read_answer},
    is_on_card=True,
    pairs=pairs_in,
    show=show_answer,
    lesson="answers",
    rules_out=(
        "categories", "skip_hard", "elimination", "hint", "mode", "partners", "surprise", "guess",
    ),
)  # fmt: skip
