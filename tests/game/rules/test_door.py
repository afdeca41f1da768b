"""Joining late, knocking, and claiming a seat back."""

import pytest

from app.game.rules.refusals import Why
from app.game.rules.room import Notice
from tests.support.table import FIVE, FOUR, NAMES, Table, phone, refused


def answer(table, action, kind, *names):
    request = table.request(kind)
    for name in names:
        table.do(name, action, request=request)
    return table


def claim(table, seat, *approvers):
    return answer(table.do("new", "claim", target=seat), "approve", "claim", *approvers)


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


def test_two_other_devices_move_a_seat_with_its_card_vote_and_score():
    table = Table().deal(impostor="Leo").accuse("Sara").deal(impostor="Leo")
    table.to_vote().vote(Leo="Sara")
    seat, round_ = table.player("Leo"), table.round
    assert claim(table, "Leo", "Sara", "Sara").player("Leo") == seat
    answer(table, "approve", "claim", "Alex")
    assert (table.player("Leo"), table.round) == (seat.but(device=phone("new")), round_)
    assert (table.room.notices, table.room.petitions) == ((Notice("seat_moved", "Leo"),), ())
    with refused(Why.ALREADY_VOTED):
        table.do("new", "vote", target="Alex")


def test_the_old_device_is_signed_out_and_told_why():
    table = claim(Table(), "Leo", "Maya", "Sara")
    assert table.room.farewells == {phone("Leo"): "moved"}
    with refused(Why.NOT_SEATED):
        table.do("Leo", "ready")


def test_a_name_alone_never_gets_the_seat_however_long_it_waits():
    table = claim(Table().deal(), "Leo").wait(3600)
    with refused(Why.NOT_SEATED):
        table.do("new", "confirm", seat="Leo")
    with refused(Why.NOT_SEATED):
        answer(table, "approve", "claim", "new")


def test_the_seats_own_device_does_not_approve():
    with refused(Why.OWN_SEAT):
        claim(Table(), "Leo", "Leo")


def test_one_approval_is_enough_when_there_is_one_other_device():
    table = claim(Table("Maya", "Leo"), "Maya", "Leo")
    assert table.room.is_host(phone("new"))


def test_a_device_approves_once_however_many_guests_it_carries():
    table = claim(Table().add_guest("Abu"), "Leo", "Maya", "Abu")
    assert table.player("Leo").device == phone("Leo")


def test_the_approval_of_someone_who_left_no_longer_counts():
    table = claim(Table(), "Leo", "Sara").do("Sara", "leave")
    assert answer(table, "approve", "claim", "Maya").player("Leo").device == phone("Leo")


def test_a_claim_does_not_wait_for_an_approver_who_left():
    table = claim(Table("Maya", "Leo", "Sara"), "Leo", "Maya").do("Sara", "leave")
    assert table.player("Leo").device == phone("new")


@pytest.mark.parametrize("name", ["Leo", "Alex"])
def test_any_seated_player_can_deny_a_claim(name):
    table = claim(Table(), "Leo", "Maya")
    request = table.request("claim")
    table.do(name, "deny", request=request)
    assert table.room.farewells == {phone("new"): "denied"}
    with refused(Why.ANSWERED):
        table.do("Sara", "approve", request=request)


def test_approvals_do_not_carry_over_to_a_claim_on_another_seat():
    table = claim(claim(Table(), "Leo", "Maya"), "Alex", "Sara")
    assert table.room.seats_on(phone("new")) == []


def test_rival_claims_lapse_when_the_seat_moves_or_is_given_up():
    table = Table().do("rival", "claim", target="Leo")
    assert claim(table, "Leo", "Maya", "Sara").room.petitions == ()
    assert claim(Table(), "Leo").do("Leo", "leave").room.petitions == ()


def test_a_seated_player_cannot_claim_a_second_seat():
    with refused(Why.ALREADY_SEATED):
        Table().do("Sara", "claim", target="Leo")


def test_the_creator_is_still_the_creator_on_a_new_phone():
    table = claim(Table().do("Maya", "give-host", target="Leo"), "Maya", "Leo", "Sara")
    assert table.do("new", "take-host").host == "Maya"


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


def test_two_who_knock_with_one_name_do_not_both_get_in():
    table = Table().do("Maya", "lock").join("José", "JOSE")
    answer(table, "approve", "knock", "Maya")
    with refused(Why.NAME_TAKEN):
        answer(table, "approve", "knock", "Maya")


def test_unlocking_lets_in_as_many_of_those_knocking_as_fit():
    table = Table(*NAMES[:10]).do("Maya", "lock").join("Zoe", "Bruno", "Trece").do("Maya", "unlock")
    assert table.names == list(NAMES)
    assert [request.name for request in table.room.petitions] == ["Trece"]


def test_only_so_many_can_wait_at_the_door_and_they_do_not_block_a_takeover():
    table = Table().do("Maya", "lock").join(*NAMES[4:])
    with refused(Why.TOO_MANY_REQUESTS):
        table.join("Trece")
    assert table.do("Leo", "take-host").wait(30).host == "Leo"
