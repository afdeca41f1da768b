"""Joining late, and knocking."""

import pytest

from app.game.rules.refusals import Why
from tests.support.table import FIVE, FOUR, NAMES, Table, phone, refused


def answer(table, action, kind, *names):
    request = table.request(kind)
    for name in names:
        table.do(name, action, request=request)
    return table


def test_someone_who_joins_during_the_vote_watches_and_plays_the_next_round():
    table = Table().deal(impostor="Alex").to_vote().vote(Maya="Alex", Leo="Alex")
    before = table.round
    table.join("Nora")
    assert (table.round, table.awaited) == (before, ["Sara", "Alex"])
    with refused(Why.NOT_IN_ROUND):
        table.vote(Nora="Alex")
    with refused(Why.NO_TARGET):
        table.vote(Sara="Nora")
    table.vote(Sara="Alex", Alex="Leo").do("Alex", "give-up")
    assert (table.winner, table.scores["Nora"]) == ("group", 0)
    assert table.deal().cast == list(FIVE)


def test_the_reveal_does_not_wait_for_someone_who_joined_during_it():
    table = Table().deal().join("Nora").everyone("confirm")
    assert (table.phase, table.cast) == ("discussion", list(FOUR))


def test_a_newcomer_does_not_take_the_look_of_someone_still_in_the_round():
    table = Table().deal().to_vote().do("Leo", "leave").join("Nora")
    assert table.player("Nora").look not in {face.look for face in table.round.faces}


def test_a_device_takes_one_seat_whatever_names_it_sends():
    assert Table().do("Leo", "join", name="Leo Dos").names == list(FOUR)


def test_a_locked_room_makes_newcomers_knock_and_the_host_answers_each():
    table = Table().do("Maya", "lock").join("Hugo", "Nora")
    assert table.names == list(FOUR)
    answer(answer(table, "approve", "knock", "Maya"), "deny", "knock", "Maya")
    assert (table.names, table.room.petitions) == (list(FIVE), ())
    assert table.room.farewells == {phone("Hugo"): "denied"}


@pytest.mark.parametrize("action", ["approve", "deny"])
def test_only_the_host_answers_a_knock(action):
    with refused(Why.NOT_HOST):
        answer(Table().do("Maya", "lock").join("Nora"), action, "knock", "Leo")


def test_of_two_who_knock_with_one_name_the_other_is_told_that_it_is_taken():
    table = Table().do("Maya", "lock").join("José", "JOSE")
    answer(table, "approve", "knock", "Maya")
    assert (table.room.petitions, table.room.farewells) == ((), {phone("José"): "name_taken"})


def test_unlocking_lets_in_as_many_of_those_knocking_as_fit():
    table = Table(*NAMES[:10]).do("Maya", "lock").join("Zoe", "Bruno", "Trece").do("Maya", "unlock")
    assert table.names == list(NAMES)
    assert [request.name for request in table.room.petitions] == ["Trece"]
    assert "Trece" in table.do("Leo", "leave").names


def test_only_so_many_can_wait_at_the_door_and_they_do_not_block_a_takeover():
    table = Table().do("Maya", "lock").join(*NAMES[4:])
    with refused(Why.TOO_MANY_REQUESTS):
        table.join("Trece")
    assert table.do("Leo", "take-host").wait(30).host == "Leo"


def test_a_knocker_whom_everyone_leaves_behind_inherits_neither_the_list_nor_the_round():
    table = Table().upload("Abuela").do("Maya", "lock").join("Zed").deal().to_discussion()
    for name in FOUR:
        table.do(name, "leave")
    assert (table.phase, table.host, table.room.setup.own_list.words) == ("lobby", "Zed", ())
