"""Getting a seat back, which one person with several browsers must not be able to do."""

import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.rules.room import Notice
from tests.support.scenario import FIVE, NAMES, Scenario, phone, refused


def answer(scenario, action, *names):
    request = scenario.request("claim")
    for name in names:
        scenario.do(name, action, request=request)
    return scenario


def claim(scenario, seat, *approvers, by="new"):
    return answer(scenario.do(by, "claim", target=seat), "approve", *approvers)


def holder(scenario, seat):
    return scenario.player(seat).device.removeprefix("phone-of-")


def in_a_round(*names):
    return Scenario(*names).deal("Faro", impostor="Leo").to_discussion()


def between_rounds(*names):
    return in_a_round(*names).do("Maya", "cancel")


def test_two_witnesses_move_a_seat_with_its_card_vote_and_score():
    scenario = Scenario().deal(impostor="Leo").accuse("Sara").deal(impostor="Leo")
    scenario.to_vote().vote(Leo="Sara")
    parts = scenario.round.parts
    assert holder(claim(scenario, "Leo", "Sara", "Sara"), "Leo") == "Leo"
    assert holder(answer(scenario, "approve", "Alex"), "Leo") == "new"
    assert (scenario.scores["Leo"], scenario.round.parts, scenario.room.petitions) == (3, parts, ())
    assert scenario.room.notices == (Notice("seat_moved", "Leo", scenario.ids["Leo"]),)
    with refused(RoomRefusal.ALREADY_VOTED):
        scenario.do("new", "vote", target="Alex")


def test_the_old_device_is_signed_out_and_told_why():
    scenario = claim(Scenario(), "Leo", "Maya")
    assert scenario.room.farewells == {phone("Leo"): "moved"}
    with refused(RoomRefusal.NOT_SEATED):
        scenario.do("Leo", "ready")


def test_a_name_alone_never_gets_the_seat_however_long_it_waits():
    scenario = claim(Scenario().deal(), "Leo").wait(3600)
    with refused(RoomRefusal.NOT_SEATED):
        scenario.do("new", "confirm", seat="Leo")
    with refused(RoomRefusal.NOT_SEATED):
        answer(scenario, "approve", "new")


@pytest.mark.parametrize("position", [Scenario, in_a_round, between_rounds])
def test_the_seats_own_device_does_not_approve(position):
    with refused(RoomRefusal.OWN_SEAT):
        claim(position(), "Leo", "Leo")


@pytest.mark.parametrize("position", [in_a_round, between_rounds])
def test_a_stranger_with_three_browsers_can_neither_approve_deny_nor_take_over(position):
    scenario = claim(position().join("Uno", "Dos"), "Maya")
    for action in ("approve", "deny"):
        with refused(RoomRefusal.NOT_WITNESS):
            answer(scenario, action, "Uno")
    with refused(RoomRefusal.NOT_DEALT_IN):
        scenario.do("Dos", "take-host")


def test_an_impostor_with_one_extra_seat_is_still_one_approval_short():
    scenario = claim(in_a_round().join("Extra"), "Sara", "Leo")
    with refused(RoomRefusal.NOT_WITNESS):
        answer(scenario, "approve", "Extra")
    assert holder(scenario.wait(3600), "Sara") == "Sara"


def test_someone_resting_is_a_witness_between_rounds_but_not_of_the_round_in_play():
    scenario = between_rounds(*FIVE).do("Nora", "rest")
    claim(scenario, "Leo", "Nora").deal()
    assert holder(answer(scenario, "approve", "Sara"), "Leo") == "Leo"
    assert holder(scenario.do("Maya", "cancel"), "Leo") == "new"


def test_one_approval_is_enough_when_only_one_other_device_was_dealt_in():
    scenario = Scenario("Maya", "Leo").add_guest("Abu").deal()
    assert claim(scenario, "Maya", "Leo").room.is_host(phone("new"))


@pytest.mark.parametrize("goes", [("Sara", "leave"), ("Maya", "remove")])
def test_a_witness_who_has_gone_does_not_lower_the_bar(goes):
    scenario = in_a_round("Maya", "Leo", "Sara").do(*goes, target="Sara")
    assert holder(claim(scenario, "Leo", "Maya"), "Leo") == "Leo"


def test_the_approval_of_someone_who_left_no_longer_counts():
    scenario = claim(in_a_round(), "Leo", "Sara").do("Sara", "leave")
    assert holder(answer(scenario, "approve", "Maya"), "Leo") == "Leo"


def test_a_device_approves_once_however_many_guests_it_carries():
    scenario = Scenario().add_guest("Abu").deal()
    assert holder(claim(scenario, "Leo", "Maya", "Abu"), "Leo") == "Leo"


def test_a_device_that_recovers_a_seat_is_a_witness_in_place_of_the_old_one():
    scenario = claim(in_a_round(), "Leo", "Maya", "Sara").do("Leo", "join", name="Leo Dos")
    claim(scenario, "Alex", "new", by="newer")
    with refused(RoomRefusal.NOT_WITNESS):
        answer(scenario, "approve", "Leo")
    assert holder(answer(scenario, "approve", "Sara"), "Alex") == "newer"


def test_moving_a_guest_to_a_spare_browser_does_not_make_two_witnesses_of_one():
    scenario = claim(Scenario().add_guest("Abu", carrier="Leo").deal(), "Abu", "Maya", "Sara")
    with refused(RoomRefusal.NOT_WITNESS):
        claim(scenario, "Alex", "Leo", "new", by="newer")


@pytest.mark.parametrize("position", [Scenario, between_rounds])
def test_outside_a_round_the_hosts_approval_alone_is_enough(position):
    assert holder(claim(position(), "Leo", "Maya"), "Leo") == "new"


def test_with_two_phones_of_three_lost_the_host_lets_both_back_in_between_rounds():
    scenario = in_a_round("Maya", "Leo", "Sara")
    claim(claim(scenario, "Leo", "Maya"), "Sara", "Maya", by="newer")
    assert (holder(scenario, "Leo"), holder(scenario, "Sara")) == ("Leo", "Sara")
    scenario.do("Maya", "cancel")
    assert (holder(scenario, "Leo"), holder(scenario, "Sara")) == ("new", "newer")


def test_a_host_who_was_never_dealt_in_cannot_approve_alone_unless_they_created_the_room():
    scenario = between_rounds().join("Nora").do("Maya", "give-host", target="Nora")
    with refused(RoomRefusal.NOT_WITNESS):
        claim(scenario, "Leo", "Nora")
    scenario = Scenario().do("Maya", "rest").deal().do("Maya", "cancel")
    assert holder(claim(scenario, "Leo", "Maya"), "Leo") == "new"


def test_a_host_who_guessed_wrong_cannot_take_a_civilians_seat_to_accept_it():
    scenario = (
        Scenario().deal("Faro", impostor="Maya").accuse("Maya").do("Maya", "guess", word="Luz")
    )
    with refused(RoomRefusal.NOT_WITNESS):
        claim(scenario, "Leo", "Maya").do("new", "accept-guess")


def test_before_the_first_deal_two_approvals_take_effect_when_the_claim_is_thirty_seconds_old():
    scenario = answer(claim(Scenario(), "Maya", "Leo").wait(10), "approve", "Sara")
    assert holder(scenario.wait(19.999), "Maya") == "Maya"
    assert holder(scenario.wait(0.001), "Maya") == "new"
    late = claim(Scenario(), "Maya", "Leo").wait(60)
    assert holder(late, "Maya") == "Maya"
    assert holder(answer(late, "approve", "Sara"), "Maya") == "new"


@pytest.mark.parametrize("position", [Scenario, in_a_round, between_rounds])
@pytest.mark.parametrize("name", ["Leo", "Alex"])
def test_any_player_can_deny_a_claim_and_everyone_is_told(position, name):
    scenario = claim(position(), "Leo", "Sara")
    request = scenario.request("claim")
    scenario.do(name, "deny", request=request)
    assert scenario.room.farewells == {phone("new"): "denied"}
    assert [notice.kind for notice in scenario.room.notices] == ["claim_denied"]
    with refused(RoomRefusal.ANSWERED):
        scenario.do("Maya", "approve", request=request)


def test_a_device_that_took_a_seat_cannot_deny_the_one_that_it_took_it_from():
    scenario = claim(in_a_round(), "Leo", "Maya", "Sara")
    claim(scenario, "Leo", "Maya", "Sara", by="newer")
    claim(scenario, "Leo", by="Leo")
    with refused(RoomRefusal.OWN_SEAT):
        answer(scenario, "deny", "newer")
    assert holder(answer(scenario, "approve", "Maya", "Alex"), "Leo") == "Leo"


def test_claims_for_one_seat_have_different_marks():
    for seed in range(30):
        scenario = Scenario(seed=seed)
        for name in NAMES[4:]:
            scenario.do(name, "claim", target="Leo")
        assert len({petition.mark for petition in scenario.room.petitions}) == 8


def test_approvals_do_not_carry_over_to_a_claim_on_another_seat():
    scenario = claim(claim(in_a_round(), "Leo", "Maya"), "Alex", "Sara")
    assert scenario.room.seats_on(phone("new")) == []


def test_a_claimant_is_told_when_the_seat_goes_to_a_rival_or_is_given_up():
    scenario = claim(Scenario().do("rival", "claim", target="Leo"), "Leo", "Maya")
    assert (scenario.room.petitions, scenario.room.farewells[phone("rival")]) == ((), "seat_taken")
    scenario = claim(Scenario(), "Leo").do("Leo", "leave")
    assert (scenario.room.petitions, scenario.room.farewells[phone("new")]) == ((), "seat_gone")


def test_knocks_never_use_up_the_room_for_claims():
    scenario = Scenario().do("Maya", "lock").join(*NAMES[4:])
    assert holder(claim(scenario, "Leo", "Maya"), "Leo") == "new"


@pytest.mark.parametrize("ask", [("claim", {"target": "Leo"}), ("join", {"name": "Nora"})])
def test_a_claim_or_a_knock_can_be_withdrawn(ask):
    scenario = Scenario().do("Maya", "lock").do("new", ask[0], **ask[1]).do("new", "withdraw")
    assert (scenario.room.petitions, scenario.room.farewells) == ((), {phone("new"): "withdrew"})


def test_a_seated_player_cannot_claim_a_second_seat():
    with refused(RoomRefusal.ALREADY_SEATED):
        Scenario().do("Sara", "claim", target="Leo")


def test_the_creator_is_still_the_creator_on_a_new_phone():
    scenario = claim(Scenario().do("Maya", "give-host", target="Leo"), "Maya", "Leo")
    assert scenario.do("new", "take-host").host == "Maya"
