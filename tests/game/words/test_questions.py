"""The pairs of questions, as data."""

import csv
from collections import Counter

import pytest

from app.game.words.questions import KINDS, pairs_in
from app.languages import FOLDER, LANGUAGES


def ids_in(path):
    with path.open(encoding="utf-8", newline="") as file:
        return sorted(row["id"] for row in csv.DictReader(file))


def test_300_pairs_or_more_take_three_kinds_of_answer_about_equally():
    kinds = Counter(first.family for first, _ in pairs_in("es"))
    assert set(kinds) == {"number", "player", "text"}
    assert all(0.28 < count / kinds.total() < 0.39 for count in kinds.values())
    assert len(set(ids_in(KINDS))) == kinds.total() >= 300


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_pair_and_no_question_twice(language):
    assert ids_in(FOLDER / language / "questions.csv") == ids_in(KINDS)
    questions = [question for pair in pairs_in(language) for question in pair]
    assert {question.language for question in questions} == {language}
    assert all(10 < len(question.text) <= 120 for question in questions)
    assert len({question.text for question in questions}) == len(questions)
