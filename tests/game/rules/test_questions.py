"""Questions: everyone answers on their card, and the impostors were asked something else."""

import pytest

from app.game.rules.clues.answers import AnswerRefusal
from app.game.rules.refusals import RoomRefusal
from app.game.words.questions import pairs_in
from tests.support.claims import claim
from tests.support.scenario import FIVE, SEVEN, Scenario, refused


def asked(kind, *names, **settings):
    return Scenario(*names, clues="answers", **settings).deal(impostor="Alex").ask(kind)


def pair_id(scenario):
    return scenario.round.word.key.split(":")[1]


def test_the_impostors_hold_the_other_question_of_the_pair():
    round_ = Scenario(*SEVEN, clues="answers", impostors=2).deal().round
    held = {(part.role, round_.word_of(part).key) for part in round_.parts}
    assert held == {("civilian", round_.word.key), ("impostor", round_.decoy.key)}
    assert {round_.word.key, round_.decoy.key} in [{a.key, b.key} for a, b in pairs_in("es")]


def test_the_answers_are_shown_together_and_then_the_clock_starts():
    scenario = asked("number")
    for name, number in (("Sara", "8"), ("Maya", " 7,5 "), ("Alex", "1.000")):
        scenario.do(name, "answer", text=number)
    assert (scenario.phase, scenario.awaited, scenario.round.public_clues) == (
        "reveal",
        ["Leo"],
        (),
    )
    scenario.do("Leo", "answer", text="0")
    assert [clue.text for clue in scenario.round.public_clues] == ["8", "7,5", "1.000", "0"]
    assert (scenario.phase, scenario.seconds_left) == ("discussion", 180)


@pytest.mark.parametrize(
    ("kind", "text", "why"),
    [
        ("number", "ocho", AnswerRefusal.NOT_A_NUMBER),
        ("number", "8 horas", AnswerRefusal.NOT_A_NUMBER),
        ("number", "9" * 31, AnswerRefusal.ANSWER_LONG),
        ("text", " \u200b", AnswerRefusal.ANSWER_BLANK),
        ("text", "a" * 31, AnswerRefusal.ANSWER_LONG),
        ("player", "Maya", RoomRefusal.NO_TARGET),
        ("player", "p5", RoomRefusal.NO_TARGET),  # Nora, who came late
    ],
)
def test_an_answer_is_refused_with_its_reason(kind, text, why):
    with refused(why):
        asked(kind).join("Nora").do("Leo", "answer", text=text)


def test_a_player_is_answered_by_id_and_shown_by_their_latest_name():
    scenario = asked("player")
    scenario.do("Leo", "answer", text=scenario.ids["Leo"]).accuse("Alex")
    scenario.do("Leo", "rename", name="León")
    assert [face.name for face in scenario.round.clues_of(scenario.ids["Leo"])] == ["León"]


def test_an_answer_is_final_and_nothing_else_takes_its_place():
    scenario = asked("text").join("Nora").do("Leo", "answer", text="Pizza")
    with refused(RoomRefusal.ALREADY_ANSWERED):
        scenario.do("Leo", "answer", text="Sopa")
    with refused(RoomRefusal.NOT_IN_ROUND):
        scenario.do("Nora", "answer", text="Sopa")
    for action in ("confirm", "redeal", "clue", "pass"):
        with refused(RoomRefusal.OTHER_CLUES):
            scenario.do("Sara", action, text="Sopa")
    with refused(RoomRefusal.OTHER_CLUES):
        scenario.to_discussion().do("Maya", "more-clues")


def test_other_rounds_take_no_answer():
    with refused(RoomRefusal.OTHER_CLUES):
        Scenario().deal().do("Leo", "answer", text="8")


def test_a_caught_impostor_has_no_last_guess():
    scenario = asked("text", guess=True).accuse("Alex")
    assert (scenario.winner, scenario.scores["Leo"]) == ("group", 2)


def test_the_options_of_words_do_not_apply_and_are_kept_for_another_game():
    options = {"elimination": True, "hint": "word", "mode": "similar", "partners": True}
    scenario = Scenario(clues="answers", surprise=True, categories=["everyone"], **options).deal()
    played = scenario.round.settings
    assert played.summary.keys() == {"clues", "guess"}
    assert (played.categories, scenario.room.settings.categories) == ((), ("everyone",))


def test_a_last_call_or_a_leaver_brings_a_new_question_and_clears_the_answers():
    scenario = asked("text", *FIVE)
    for name in FIVE[:4]:
        scenario.do(name, "answer", text="Pizza")
    scenario.do("Maya", "continue").wait(15)
    assert (scenario.awaited, scenario.round.clues) == (list(FIVE[:4]), ())
    seen = pair_id(scenario)
    assert pair_id(scenario.do("Leo", "leave")) != seen


def test_a_seat_that_moves_keeps_its_answer_or_can_still_give_it():
    scenario = asked("text", *FIVE).do("Leo", "answer", text="Pizza")
    for seat, by in (("Leo", "new"), ("Sara", "newer")):
        claim(scenario, seat, seat, by=by)
    with refused(RoomRefusal.ALREADY_ANSWERED):
        scenario.do("new", "answer", text="Sopa")
    scenario.do("newer", "answer", text="Sopa").to_discussion()
    shown = [scenario.round.clues_of(scenario.ids[name]) for name in ("Leo", "Sara")]
    assert shown == [("Pizza",), ("Sopa",)]


def test_no_pair_comes_back_until_all_are_used_and_either_side_goes_to_the_civilians():
    scenario, dealt, sides = Scenario(clues="answers"), [], set()
    for _ in range(len(pairs_in("es")) + 1):
        dealt.append(pair_id(scenario.deal()))
        sides.add(scenario.round.word.key.split(":")[2])
        scenario.do("Maya", "cancel")
        if len(dealt) == 5:
            scenario.upload("Faro")
    assert (len(set(dealt[:-1])), sides) == (len(pairs_in("es")), {"first", "second"})
    assert dealt[-1] != dealt[-2]
