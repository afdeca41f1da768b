"""A button tapped twice, and a request that arrives late."""

import pytest

from app.game.rules.actions import ACTIONS, apply
from app.game.rules.move import Move
from app.game.rules.refusals import RoomRefusal
from app.game.words.word import own_word
from tests.support.lines import draw, drawing
from tests.support.scenario import Scenario, phone, refused


def reveal(**settings):
    return Scenario(**settings).deal("Faro", impostor="Alex")


def discussion():
    return reveal().to_discussion()


def guess():
    return reveal().accuse("Alex")


def result(**settings):
    return reveal(**settings).accuse("Leo")


def claimed(*names):
    return Scenario(*names).do("new", "claim", target="Leo")


def knocked():
    return Scenario().do("Maya", "lock").join("Nora")


def all_but_leo_confirmed():
    return reveal().do("Maya", "confirm").do("Sara", "confirm").do("Alex", "confirm")


def all_but_leo_voted():
    return reveal().to_vote().vote(Maya="Alex", Sara="Alex", Alex="Leo")


def writing(**settings):
    scenario = reveal(clues="written", **settings).everyone("confirm")
    while scenario.awaited != ["Leo"]:
        scenario.everyone("pass")
    return scenario


def watched_clue():
    return writing(audience=True).do("Leo", "clue", text="Luz")


TAPS = [
    (Scenario, "Nora", "join", {"name": "Nora"}),
    (knocked, "Hugo", "join", {"name": "Hugo"}),
    (Scenario, "new", "claim", {"target": "Leo"}),
    (claimed, "new", "withdraw", {}),
    (Scenario, "Leo", "rename", {"name": "León"}),
    (lambda: Scenario().do("Leo", "leave"), "Leo", "join", {"name": "Leo"}),
    (Scenario, "Leo", "ready", {}),
    (lambda: Scenario().everyone("ready"), "Leo", "unready", {}),
    (Scenario, "Leo", "rest", {}),
    (lambda: Scenario().do("Leo", "rest"), "Leo", "play", {}),
    (Scenario, "Leo", "add-word", {"word": "Nube"}),
    (lambda: Scenario().add_words(Leo=["Nube"]), "Leo", "drop-word", {"word": "Nube"}),
    (reveal, "Leo", "confirm", {}),
    (all_but_leo_confirmed, "Leo", "confirm", {}),
    (reveal, "Leo", "redeal", {}),
    (lambda: Scenario(clues="answers").deal().ask("number"), "Leo", "answer", {"text": "8"}),
    (lambda: reveal().to_vote(), "Leo", "vote", {"target": "Alex"}),
    (all_but_leo_voted, "Leo", "vote", {"target": "Alex"}),
    (guess, "Alex", "guess", {"word": " faro "}),
    (writing, "Leo", "clue", {"text": "Luz"}),
    (writing, "Leo", "pass", {}),
    (watched_clue, "Maya", "strike", {"target": "Leo"}),
    (drawing, "Maya", "stroke", {"points": "1,2 3,4"}),
    (lambda: draw(drawing(), turns=3), "Alex", "stroke", {"points": "1,2 3,4"}),
    (lambda: writing().to_discussion(), "Maya", "more-clues", {}),
    (lambda: reveal(discussion_seconds=0).to_discussion(), "Leo", "want-vote", {}),
    (lambda: reveal(discussion_seconds=0).accuse("Alex"), "Alex", "begin-guess", {}),
    (guess, "Alex", "give-up", {}),
    (lambda: guess().do("Alex", "guess", word="Playa"), "Leo", "accept-guess", {}),
    (Scenario, "Leo", "take-host", {}),
    (claimed, "Sara", "approve", {"request": "q5"}),
    (lambda: claimed("Maya", "Leo"), "Maya", "approve", {"request": "q3"}),
    (knocked, "Maya", "approve", {"request": "q5"}),
    (lambda: Scenario().do("Leo", "take-host"), "Maya", "approve", {"request": "q5"}),
    (claimed, "Leo", "approve", {"request": "q5"}),
    (claimed, "Leo", "deny", {"request": "q5"}),
    (claimed, "Maya", "deny", {"request": "q5", "bar": "on"}),
    (lambda: claimed().do("Maya", "approve", request="q5"), "Leo", "take-back", {}),
    (Scenario, "Maya", "carry", {"target": "Leo", "carrier": "Sara"}),
    (reveal, "Maya", "leave", {}),
    (lambda: Scenario().add_guest("Abu"), "Abu", "leave", {}),
    (Scenario, "Maya", "give-host", {"target": "Leo"}),
    (Scenario, "Maya", "settings", {"categories": "food"}),
    (Scenario, "Maya", "words", {"words": [own_word("Abuela")]}),
    (Scenario, "Maya", "preset", {"preset": "remote"}),
    (Scenario, "Maya", "save-setup", {}),
    (lambda: Scenario().everyone("ready"), "Maya", "start", {}),
    (discussion, "Maya", "pause", {}),
    (lambda: discussion().do("Maya", "pause"), "Maya", "resume", {}),
    (discussion, "Maya", "call-vote", {}),
    (lambda: reveal(point_to_vote=True).to_vote(), "Maya", "point", {"target": "Alex"}),
    (lambda: reveal(point_to_vote=True).to_vote(), "Maya", "point", {"target": "tie"}),
    (reveal, "Maya", "continue", {}),
    (reveal, "Maya", "cancel", {}),
    (result, "Maya", "next", {}),
    (lambda: result(rounds=1), "Maya", "next", {}),
    (result, "Maya", "finish", {}),
    (lambda: result().do("Maya", "finish"), "Maya", "again", {}),
    (Scenario, "Maya", "add-guest", {"name": "Abu"}),
    (reveal, "Maya", "remove", {"target": "Leo"}),
    (Scenario, "Maya", "lock", {}),
    (knocked, "Maya", "unlock", {}),
]
OF_A_ROUND = (
    "confirm", "redeal", "vote", "guess", "give-up", "accept-guess", "pause", "resume", "call-vote",
    "point", "continue", "cancel", "next", "finish", "again", "clue", "pass", "more-clues",
    "want-vote", "begin-guess", "stroke", "answer", "strike",
)  # fmt: skip


@pytest.mark.parametrize(("position", "name", "action", "fields"), TAPS, ids=[t[2] for t in TAPS])
def test_a_second_tap_succeeds_and_changes_nothing(position, name, action, fields):
    scenario = position()
    before, move = scenario.room, scenario.move(name, action, **fields)
    once = scenario.send(move).room
    assert once != before
    assert scenario.wait(1).send(move).room == once


def test_every_action_is_tapped_twice():
    assert {action for _, _, action, _ in TAPS} == set(ACTIONS)


@pytest.mark.parametrize(
    ("position", "name", "action", "fields"), [tap for tap in TAPS if tap[2] in OF_A_ROUND]
)
def test_what_would_work_now_is_too_late_with_another_deal(position, name, action, fields):
    scenario = position()
    for deal in (scenario.room.deal - 1, scenario.room.deal + 1, "soon"):
        with refused(RoomRefusal.TOO_LATE):
            scenario.do(name, action, deal=deal, **fields)


def test_a_vote_from_the_last_round_does_not_count_in_this_one():
    scenario = reveal().to_vote()
    late = scenario.move("Leo", "vote", target="Sara")
    scenario.do("Maya", "cancel").deal().to_vote()
    with refused(RoomRefusal.TOO_LATE):
        scenario.send(late)


def test_confirming_the_old_word_does_not_confirm_the_new_one():
    scenario = reveal()
    late = scenario.move("Leo", "confirm")
    with refused(RoomRefusal.TOO_LATE):
        scenario.everyone("redeal").send(late)


def test_a_late_next_does_not_skip_the_following_result():
    scenario = result()
    late = scenario.move("Maya", "next")
    scenario.send(late).do("Maya", "cancel")
    with refused(RoomRefusal.TOO_LATE):
        scenario.send(late)


def test_the_deal_counter_does_not_start_over_with_a_new_game():
    scenario = result().do("Maya", "finish").do("Maya", "again").deal()
    assert scenario.room.deal == 2


def test_a_move_without_a_deal_is_for_the_current_one():
    assert "Leo" not in reveal().do("Leo", "confirm", deal=None).awaited


def test_votes_cast_from_the_same_screen_all_count():
    scenario = reveal().to_vote()
    for move in [scenario.move(name, "vote", target="Alex") for name in scenario.civilians]:
        scenario.send(move)
    assert scenario.awaited == ["Alex"]


def test_an_action_that_does_not_exist_is_refused():
    scenario = Scenario()
    with refused(RoomRefusal.NO_PAGE):
        apply(scenario.room, Move("win", phone("Maya")), scenario.world)


def test_the_step_rises_at_every_deal_and_poll():
    scenario = reveal()
    steps = [scenario.room.step, scenario.to_discussion().room.step, scenario.to_vote().room.step]
    assert [*steps, scenario.do("Maya", "cancel").deal().room.step] == [1, 1, 2, 3]


def test_a_form_from_an_earlier_step_changes_nothing_and_one_with_no_step_is_for_this_one():
    scenario = discussion()
    late = scenario.move("Maya", "cancel")
    with refused(RoomRefusal.TOO_LATE):
        scenario.to_vote().send(late)
    assert scenario.do("Maya", "cancel", step=None).winner == "none"
