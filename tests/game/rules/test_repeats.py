"""A button tapped twice, and a request that arrives late."""

import pytest

from app.game.rules.actions import ACTIONS, apply
from app.game.rules.move import Move
from app.game.rules.refusals import Why
from app.game.rules.word import own_word
from tests.support.table import Table, phone, refused


def reveal(**settings):
    return Table(**settings).deal("Faro", impostor="Alex")


def discussion():
    return reveal().to_discussion()


def guess():
    return reveal().accuse("Alex")


def result(**settings):
    return reveal(**settings).accuse("Leo")


def claimed(*names):
    return Table(*names).do("new", "claim", target="Leo")


def knocked():
    return Table().do("Maya", "lock").join("Nora")


def all_but_leo_confirmed():
    return reveal().do("Maya", "confirm").do("Sara", "confirm").do("Alex", "confirm")


def all_but_leo_voted():
    return reveal().to_vote().vote(Maya="Alex", Sara="Alex", Alex="Leo")


def writing():
    table = reveal(clues="written").everyone("confirm")
    while table.awaited != ["Leo"]:
        table.everyone("pass")
    return table


TAPS = [
    (Table, "Nora", "join", {"name": "Nora"}),
    (knocked, "Hugo", "join", {"name": "Hugo"}),
    (Table, "new", "claim", {"target": "Leo"}),
    (claimed, "new", "withdraw", {}),
    (Table, "Leo", "rename", {"name": "León"}),
    (lambda: Table().do("Leo", "leave"), "Leo", "join", {"name": "Leo"}),
    (Table, "Leo", "ready", {}),
    (lambda: Table().everyone("ready"), "Leo", "unready", {}),
    (Table, "Leo", "rest", {}),
    (lambda: Table().do("Leo", "rest"), "Leo", "play", {}),
    (reveal, "Leo", "confirm", {}),
    (all_but_leo_confirmed, "Leo", "confirm", {}),
    (reveal, "Leo", "redeal", {}),
    (lambda: reveal().to_vote(), "Leo", "vote", {"target": "Alex"}),
    (all_but_leo_voted, "Leo", "vote", {"target": "Alex"}),
    (guess, "Alex", "guess", {"word": " faro "}),
    (writing, "Leo", "clue", {"text": "Luz"}),
    (writing, "Leo", "pass", {}),
    (lambda: writing().to_discussion(), "Maya", "more-clues", {}),
    (lambda: reveal(discussion_seconds=0).to_discussion(), "Leo", "want-vote", {}),
    (lambda: reveal(discussion_seconds=0).accuse("Alex"), "Alex", "begin-guess", {}),
    (guess, "Alex", "give-up", {}),
    (lambda: guess().do("Alex", "guess", word="Playa"), "Leo", "accept-guess", {}),
    (Table, "Leo", "take-host", {}),
    (claimed, "Sara", "approve", {"request": "q5"}),
    (lambda: claimed("Maya", "Leo"), "Maya", "approve", {"request": "q3"}),
    (knocked, "Maya", "approve", {"request": "q5"}),
    (lambda: Table().do("Leo", "take-host"), "Maya", "approve", {"request": "q5"}),
    (claimed, "Sara", "deny", {"request": "q5"}),
    (reveal, "Maya", "leave", {}),
    (lambda: Table().add_guest("Abu"), "Abu", "leave", {}),
    (Table, "Maya", "give-host", {"target": "Leo"}),
    (Table, "Maya", "settings", {"categories": "food"}),
    (Table, "Maya", "words", {"words": [own_word("Abuela")]}),
    (Table, "Maya", "preset", {"preset": "remote"}),
    (Table, "Maya", "save-setup", {}),
    (lambda: Table().everyone("ready"), "Maya", "start", {}),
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
    (Table, "Maya", "add-guest", {"name": "Abu"}),
    (reveal, "Maya", "remove", {"target": "Leo"}),
    (Table, "Maya", "lock", {}),
    (knocked, "Maya", "unlock", {}),
]
OF_A_ROUND = (
    "confirm", "redeal", "vote", "guess", "give-up", "accept-guess", "pause", "resume", "call-vote",
    "point", "continue", "cancel", "next", "finish", "again", "clue", "pass", "more-clues",
    "want-vote", "begin-guess",
)  # fmt: skip


@pytest.mark.parametrize(("position", "name", "action", "fields"), TAPS, ids=[t[2] for t in TAPS])
def test_a_second_tap_succeeds_and_changes_nothing(position, name, action, fields):
    table = position()
    before, move = table.room, table.move(name, action, **fields)
    once = table.send(move).room
    assert once != before
    assert table.wait(1).send(move).room == once


def test_every_action_is_tapped_twice():
    assert {action for _, _, action, _ in TAPS} == set(ACTIONS)


@pytest.mark.parametrize(
    ("position", "name", "action", "fields"), [tap for tap in TAPS if tap[2] in OF_A_ROUND]
)
def test_what_would_work_now_is_too_late_with_another_deal(position, name, action, fields):
    table = position()
    for deal in (table.room.deal - 1, table.room.deal + 1, "soon"):
        with refused(Why.TOO_LATE):
            table.do(name, action, deal=deal, **fields)


def test_a_vote_from_the_last_round_does_not_count_in_this_one():
    table = reveal().to_vote()
    late = table.move("Leo", "vote", target="Sara")
    table.do("Maya", "cancel").deal().to_vote()
    with refused(Why.TOO_LATE):
        table.send(late)


def test_confirming_the_old_word_does_not_confirm_the_new_one():
    table = reveal()
    late = table.move("Leo", "confirm")
    with refused(Why.TOO_LATE):
        table.everyone("redeal").send(late)


def test_a_late_next_does_not_skip_the_following_result():
    table = result()
    late = table.move("Maya", "next")
    table.send(late).do("Maya", "cancel")
    with refused(Why.TOO_LATE):
        table.send(late)


def test_the_deal_counter_does_not_start_over_with_a_new_game():
    table = result().do("Maya", "finish").do("Maya", "again").deal()
    assert table.room.deal == 2


def test_a_move_without_a_deal_is_for_the_current_one():
    assert "Leo" not in reveal().do("Leo", "confirm", deal=None).awaited


def test_votes_cast_from_the_same_screen_all_count():
    table = reveal().to_vote()
    for move in [table.move(name, "vote", target="Alex") for name in table.civilians]:
        table.send(move)
    assert table.awaited == ["Alex"]


def test_an_action_that_does_not_exist_is_refused():
    table = Table()
    with refused(Why.NO_PAGE):
        apply(table.room, Move("win", phone("Maya")), table.world)


def test_the_step_rises_at_every_deal_and_poll():
    table = reveal()
    steps = [table.room.step, table.to_discussion().room.step, table.to_vote().room.step]
    assert [*steps, table.do("Maya", "cancel").deal().room.step] == [1, 1, 2, 3]


def test_a_form_from_an_earlier_step_changes_nothing_and_one_with_no_step_is_for_this_one():
    table = discussion()
    late = table.move("Maya", "cancel")
    with refused(Why.TOO_LATE):
        table.to_vote().send(late)
    assert table.do("Maya", "cancel", step=None).winner == "none"
