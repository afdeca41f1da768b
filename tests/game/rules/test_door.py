"""Joining late, and knocking."""

import pytest

from app.game.rules.refusals import RoomRefusal
from tests.support.scenario import FIVE, FOUR, NAMES, Scenario, phone, refused


def answer(scenario, action, kind, *names):
    request = scenario.request(kind)
    for name in names:
        scenario.do(name, action, request=request)
    return scenario


def test_someone_who_joins_during_the_vote_watches_and_plays_the_next_round():
    scenario = Scenario().deal(impostor="Alex").to_vote().vote(Maya="Alex", Leo="Alex")
    before = scenario.round
    scenario.join("Nora")
    assert (scenario.round, scenario.awaited) == (before, ["Sara", "Alex"])
    with refused(RoomRefusal.NOT_IN_ROUND):
        scenario.vote(Nora="Alex")
    with refused(RoomRefusal.NO_TARGET):
        scenario.vote(Sara="Nora")
    scenario.vote(Sara="Alex", Alex="Leo").do("Alex", "give-up")
    assert (scenario.winner, scenario.scores["Nora"]) == ("group", 0)
    assert scenario.deal().cast == list(FIVE)


def test_the_reveal_does_not_wait_for_someone_who_joined_during_it():
    scenario = Scenario().deal().join("Nora").everyone("confirm")
    assert (scenario.phase, scenario.cast) == ("discussion", list(FOUR))


def test_a_newcomer_does_not_take_the_look_of_someone_still_in_the_round():
    scenario = Scenario().deal().to_vote().do("Leo", "leave").join("Nora")
    assert scenario.player("Nora").look not in {face.look for face in scenario.round.faces}


def test_a_device_takes_one_seat_whatever_names_it_sends():
    assert Scenario().do("Leo", "join", name="Leo Dos").names == list(FOUR)


def test_a_locked_room_makes_newcomers_knock_and_the_host_answers_each():
    scenario = Scenario().do("Maya", "lock").join("Hugo", "Nora")
    assert scenario.names == list(FOUR)
    answer(answer(scenario, "approve", "knock", "Maya"), "deny", "knock", "Maya")
    assert (scenario.names, scenario.room.petitions) == (list(FIVE), ())
    assert scenario.room.farewells == {phone("Hugo"): "denied"}


@pytest.mark.parametrize("action", ["approve", "deny"])
def test_only_the_host_answers_a_knock(action):
    with refused(RoomRefusal.NOT_HOST):
        answer(Scenario().do("Maya", "lock").join("Nora"), action, "knock", "Leo")


def test_of_two_who_knock_with_one_name_the_other_is_told_that_it_is_taken():
    scenario = Scenario().do("Maya", "lock").join("José", "JOSE")
    answer(scenario, "approve", "knock", "Maya")
    assert (scenario.room.petitions, scenario.room.farewells) == ((), {phone("José"): "name_taken"})


def test_unlocking_lets_in_as_many_of_those_knocking_as_fit():
    scenario = (
        Scenario(*NAMES[:10]).do("Maya", "lock").join("Zoe", "Bruno", "Trece").do("Maya", "unlock")
    )
    assert scenario.names == list(NAMES)
    assert [request.name for request in scenario.room.petitions] == ["Trece"]
    assert "Trece" in scenario.do("Leo", "leave").names


def test_only_so_many_can_wait_at_the_door_and_they_do_not_block_a_takeover():
    scenario = Scenario().do("Maya", "lock").join(*NAMES[4:])
    with refused(RoomRefusal.TOO_MANY_REQUESTS):
        scenario.join("Trece")
    assert scenario.do("Leo", "take-host").wait(30).host == "Leo"


def test_a_knocker_whom_everyone_leaves_behind_inherits_neither_the_list_nor_the_round():
    scenario = Scenario().upload("Abuela").do("Maya", "lock").join("Zed").deal().to_discussion()
    for name in FOUR:
        scenario.do(name, "leave")
    assert (scenario.phase, scenario.host, scenario.room.setup.own_list.words) == (
        "lobby",
        "Zed",
        (),
    )
