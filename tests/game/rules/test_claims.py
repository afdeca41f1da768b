"""Getting a seat back, which one person with several browsers must not be able to do."""

import pytest

from app.game.rules.refusals import Why
from app.game.rules.room import Notice
from tests.support.table import FIVE, NAMES, Table, phone, refused


def answer(table, action, *names):
    request = table.request("claim")
    for name in names:
        table.do(name, action, request=request)
    return table


def claim(table, seat, *approvers, by="new"):
    return answer(table.do(by, "claim", target=seat), "approve", *approvers)


def holder(table, seat):
    return table.player(seat).device.removeprefix("phone-of-")


def in_a_round(*names):
    return Table(*names).deal("Faro", impostor="Leo").to_discussion()


def between_rounds(*names):
    return in_a_round(*names).do("Maya", "cancel")


def test_two_witnesses_move_a_seat_with_its_card_vote_and_score():
    table = Table().deal(impostor="Leo").accuse("Sara").deal(impostor="Leo")
    table.to_vote().vote(Leo="Sara")
    parts = table.round.parts
    assert holder(claim(table, "Leo", "Sara", "Sara"), "Leo") == "Leo"
    assert holder(answer(table, "approve", "Alex"), "Leo") == "new"
    assert (table.scores["Leo"], table.round.parts, table.room.petitions) == (3, parts, ())
    assert table.room.notices == (Notice("seat_moved", "Leo", table.ids["Leo"]),)
    with refused(Why.ALREADY_VOTED):
        table.do("new", "vote", target="Alex")


def test_the_old_device_is_signed_out_and_told_why():
    table = claim(Table(), "Leo", "Maya")
    assert table.room.farewells == {phone("Leo"): "moved"}
    with refused(Why.NOT_SEATED):
        table.do("Leo", "ready")


def test_a_name_alone_never_gets_the_seat_however_long_it_waits():
    table = claim(Table().deal(), "Leo").wait(3600)
    with refused(Why.NOT_SEATED):
        table.do("new", "confirm", seat="Leo")
    with refused(Why.NOT_SEATED):
        answer(table, "approve", "new")


@pytest.mark.parametrize("position", [Table, in_a_round, between_rounds])
def test_the_seats_own_device_does_not_approve(position):
    with refused(Why.OWN_SEAT):
        claim(position(), "Leo", "Leo")


@pytest.mark.parametrize("position", [in_a_round, between_rounds])
def test_a_stranger_with_three_browsers_can_neither_approve_deny_nor_take_over(position):
    table = claim(position().join("Uno", "Dos"), "Maya")
    for action in ("approve", "deny"):
        with refused(Why.NOT_WITNESS):
            answer(table, action, "Uno")
    with refused(Why.NOT_DEALT_IN):
        table.do("Dos", "take-host")


def test_an_impostor_with_one_extra_seat_is_still_one_approval_short():
    table = claim(in_a_round().join("Extra"), "Sara", "Leo")
    with refused(Why.NOT_WITNESS):
        answer(table, "approve", "Extra")
    assert holder(table.wait(3600), "Sara") == "Sara"


def test_someone_resting_is_a_witness_between_rounds_but_not_of_the_round_in_play():
    table = between_rounds(*FIVE).do("Nora", "rest")
    claim(table, "Leo", "Nora").deal()
    assert holder(answer(table, "approve", "Sara"), "Leo") == "Leo"
    assert holder(table.do("Maya", "cancel"), "Leo") == "new"


def test_one_approval_is_enough_when_only_one_other_device_was_dealt_in():
    table = Table("Maya", "Leo").add_guest("Abu").deal()
    assert claim(table, "Maya", "Leo").room.is_host(phone("new"))


@pytest.mark.parametrize("goes", [("Sara", "leave"), ("Maya", "remove")])
def test_a_witness_who_has_gone_does_not_lower_the_bar(goes):
    table = in_a_round("Maya", "Leo", "Sara").do(*goes, target="Sara")
    assert holder(claim(table, "Leo", "Maya"), "Leo") == "Leo"


def test_the_approval_of_someone_who_left_no_longer_counts():
    table = claim(in_a_round(), "Leo", "Sara").do("Sara", "leave")
    assert holder(answer(table, "approve", "Maya"), "Leo") == "Leo"


def test_a_device_approves_once_however_many_guests_it_carries():
    table = Table().add_guest("Abu").deal()
    assert holder(claim(table, "Leo", "Maya", "Abu"), "Leo") == "Leo"


def test_a_device_that_recovers_a_seat_is_a_witness_in_place_of_the_old_one():
    table = claim(in_a_round(), "Leo", "Maya", "Sara").do("Leo", "join", name="Leo Dos")
    claim(table, "Alex", "new", by="newer")
    with refused(Why.NOT_WITNESS):
        answer(table, "approve", "Leo")
    assert holder(answer(table, "approve", "Sara"), "Alex") == "newer"


def test_moving_a_guest_to_a_spare_browser_does_not_make_two_witnesses_of_one():
    table = claim(Table().add_guest("Abu", carrier="Leo").deal(), "Abu", "Maya", "Sara")
    with refused(Why.NOT_WITNESS):
        claim(table, "Alex", "Leo", "new", by="newer")


@pytest.mark.parametrize("position", [Table, between_rounds])
def test_outside_a_round_the_hosts_approval_alone_is_enough(position):
    assert holder(claim(position(), "Leo", "Maya"), "Leo") == "new"


def test_with_two_phones_of_three_lost_the_host_lets_both_back_in_between_rounds():
    table = in_a_round("Maya", "Leo", "Sara")
    claim(claim(table, "Leo", "Maya"), "Sara", "Maya", by="newer")
    assert (holder(table, "Leo"), holder(table, "Sara")) == ("Leo", "Sara")
    table.do("Maya", "cancel")
    assert (holder(table, "Leo"), holder(table, "Sara")) == ("new", "newer")


def test_a_host_who_was_never_dealt_in_cannot_approve_alone_unless_they_created_the_room():
    table = between_rounds().join("Nora").do("Maya", "give-host", target="Nora")
    with refused(Why.NOT_WITNESS):
        claim(table, "Leo", "Nora")
    table = Table().do("Maya", "rest").deal().do("Maya", "cancel")
    assert holder(claim(table, "Leo", "Maya"), "Leo") == "new"


def test_a_host_who_guessed_wrong_cannot_take_a_civilians_seat_to_accept_it():
    table = Table().deal("Faro", impostor="Maya").accuse("Maya").do("Maya", "guess", word="Luz")
    with refused(Why.NOT_WITNESS):
        claim(table, "Leo", "Maya").do("new", "accept-guess")


def test_before_the_first_deal_two_approvals_take_effect_when_the_claim_is_thirty_seconds_old():
    table = answer(claim(Table(), "Maya", "Leo").wait(10), "approve", "Sara")
    assert holder(table.wait(19.999), "Maya") == "Maya"
    assert holder(table.wait(0.001), "Maya") == "new"
    late = claim(Table(), "Maya", "Leo").wait(60)
    assert holder(late, "Maya") == "Maya"
    assert holder(answer(late, "approve", "Sara"), "Maya") == "new"


@pytest.mark.parametrize("position", [Table, in_a_round, between_rounds])
@pytest.mark.parametrize("name", ["Leo", "Alex"])
def test_any_player_can_deny_a_claim_and_everyone_is_told(position, name):
    table = claim(position(), "Leo", "Sara")
    request = table.request("claim")
    table.do(name, "deny", request=request)
    assert table.room.farewells == {phone("new"): "denied"}
    assert [notice.kind for notice in table.room.notices] == ["claim_denied"]
    with refused(Why.ANSWERED):
        table.do("Maya", "approve", request=request)


def test_a_device_that_took_a_seat_cannot_deny_the_one_that_it_took_it_from():
    table = claim(in_a_round(), "Leo", "Maya", "Sara")
    claim(table, "Leo", "Maya", "Sara", by="newer")
    claim(table, "Leo", by="Leo")
    with refused(Why.OWN_SEAT):
        answer(table, "deny", "newer")
    assert holder(answer(table, "approve", "Maya", "Alex"), "Leo") == "Leo"


def test_claims_for_one_seat_have_different_marks():
    for seed in range(30):
        table = Table(seed=seed)
        for name in NAMES[4:]:
            table.do(name, "claim", target="Leo")
        assert len({petition.mark for petition in table.room.petitions}) == 8


def test_approvals_do_not_carry_over_to_a_claim_on_another_seat():
    table = claim(claim(in_a_round(), "Leo", "Maya"), "Alex", "Sara")
    assert table.room.seats_on(phone("new")) == []


def test_a_claimant_is_told_when_the_seat_goes_to_a_rival_or_is_given_up():
    table = claim(Table().do("rival", "claim", target="Leo"), "Leo", "Maya")
    assert (table.room.petitions, table.room.farewells[phone("rival")]) == ((), "seat_taken")
    table = claim(Table(), "Leo").do("Leo", "leave")
    assert (table.room.petitions, table.room.farewells[phone("new")]) == ((), "seat_gone")


def test_knocks_never_use_up_the_room_for_claims():
    table = Table().do("Maya", "lock").join(*NAMES[4:])
    assert holder(claim(table, "Leo", "Maya"), "Leo") == "new"


@pytest.mark.parametrize("ask", [("claim", {"target": "Leo"}), ("join", {"name": "Nora"})])
def test_a_claim_or_a_knock_can_be_withdrawn(ask):
    table = Table().do("Maya", "lock").do("new", ask[0], **ask[1]).do("new", "withdraw")
    assert (table.room.petitions, table.room.farewells) == ((), {phone("new"): "withdrew"})


def test_a_seated_player_cannot_claim_a_second_seat():
    with refused(Why.ALREADY_SEATED):
        Table().do("Sara", "claim", target="Leo")


def test_the_creator_is_still_the_creator_on_a_new_phone():
    table = claim(Table().do("Maya", "give-host", target="Leo"), "Maya", "Leo")
    assert table.do("new", "take-host").host == "Maya"
