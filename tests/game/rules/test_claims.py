"""A claim asks for a seat, and the phone that holds it has the last word."""

import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.rules.room import Notice
from tests.support.claims import answer, between_rounds, claim, holder, in_a_round
from tests.support.scenario import FIVE, NAMES, Scenario, phone, refused


def test_two_witnesses_move_a_seat_with_its_card_vote_and_score():
    scenario = Scenario().deal(impostor="Leo").accuse("Sara").deal(impostor="Leo")
    scenario.to_vote().vote(Leo="Sara")
    parts = scenario.round.parts
    assert holder(claim(scenario, "Leo", "Sara", "Sara").wait(15), "Leo") == "Leo"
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
@pytest.mark.parametrize("name", ["Maya", "Leo"])
def test_the_yes_of_the_seats_own_phone_moves_it_at_once_and_for_good(position, name):
    scenario = claim(position(), name, name, name)
    assert (holder(scenario, name), scenario.room.host_on_trial) == ("new", False)
    with refused(RoomRefusal.NOTHING_LOST):
        scenario.do(name, "take-back")


@pytest.mark.parametrize("position", [in_a_round, between_rounds])
def test_a_stranger_with_three_browsers_can_neither_approve_deny_nor_take_over(position):
    scenario = claim(position().join("Uno", "Dos"), "Maya")
    with refused(RoomRefusal.NOT_WITNESS):
        answer(scenario, "approve", "Uno")
    with refused(RoomRefusal.NOT_HOLDER):
        answer(scenario, "deny", "Uno")
    with refused(RoomRefusal.NOT_DEALT_IN):
        scenario.do("Dos", "take-host")


def test_an_impostor_with_one_extra_seat_is_still_one_approval_short():
    scenario = claim(in_a_round().join("Extra"), "Sara", "Leo")
    with refused(RoomRefusal.NOT_WITNESS):
        answer(scenario, "approve", "Extra")
    assert holder(scenario.wait(3600), "Sara") == "Sara"


def test_someone_resting_is_a_witness_between_rounds_but_not_of_the_round_in_play():
    scenario = between_rounds(*FIVE).do("Nora", "rest")
    claim(scenario, "Leo", "Nora").deal().wait(15)
    assert holder(answer(scenario, "approve", "Sara"), "Leo") == "Leo"
    assert holder(scenario.do("Maya", "cancel"), "Leo") == "new"


def test_one_approval_is_enough_when_only_one_other_device_was_dealt_in():
    scenario = Scenario("Maya", "Leo").add_guest("Abu").deal()
    assert claim(scenario, "Maya", "Leo").wait(15).room.is_host(phone("new"))


@pytest.mark.parametrize("goes", [("Sara", "leave"), ("Maya", "remove")])
def test_a_witness_who_has_gone_does_not_lower_the_bar(goes):
    scenario = in_a_round("Maya", "Leo", "Sara").do(*goes, target="Sara")
    assert holder(claim(scenario, "Leo", "Maya").wait(15), "Leo") == "Leo"


def test_the_approval_of_someone_who_left_no_longer_counts():
    scenario = claim(in_a_round(), "Leo", "Sara").do("Sara", "leave")
    assert holder(answer(scenario, "approve", "Maya").wait(15), "Leo") == "Leo"


def test_a_device_approves_once_however_many_guests_it_carries():
    scenario = Scenario().add_guest("Abu").deal()
    assert holder(claim(scenario, "Leo", "Maya", "Abu").wait(15), "Leo") == "Leo"


def test_a_device_that_recovers_a_seat_is_a_witness_in_place_of_the_old_one():
    scenario = claim(in_a_round(), "Leo", "Maya", "Sara").wait(15)
    scenario.do("Leo", "join", name="Leo Dos")
    claim(scenario, "Alex", "new", by="newer").wait(15)
    with refused(RoomRefusal.NOT_WITNESS):
        answer(scenario, "approve", "Leo")
    assert holder(answer(scenario, "approve", "Sara"), "Alex") == "newer"


def test_moving_a_guest_to_a_spare_browser_does_not_make_two_witnesses_of_one():
    scenario = claim(Scenario().add_guest("Abu", carrier="Leo").deal(), "Abu", "Maya", "Sara")
    with refused(RoomRefusal.NOT_WITNESS):
        claim(scenario.wait(15), "Alex", "Leo", "new", by="newer")


@pytest.mark.parametrize("position", [Scenario, between_rounds])
def test_outside_a_round_the_hosts_approval_alone_is_enough(position):
    assert holder(claim(position(), "Leo", "Maya"), "Leo") == "new"


def test_with_two_phones_of_three_lost_the_host_lets_both_back_in_between_rounds():
    scenario = in_a_round("Maya", "Leo", "Sara")
    claim(claim(scenario, "Leo", "Maya"), "Sara", "Maya", by="newer").wait(15)
    assert (holder(scenario, "Leo"), holder(scenario, "Sara")) == ("Leo", "Sara")
    scenario.do("Maya", "cancel")
    assert (holder(scenario, "Leo"), holder(scenario, "Sara")) == ("new", "newer")


def test_a_host_who_was_never_dealt_in_approves_alone_once_the_round_is_over():
    scenario = claim(
        in_a_round().join("Nora").do("Maya", "give-host", target="Nora"), "Leo", "Nora"
    )
    assert holder(scenario.wait(60), "Leo") == "Leo"
    assert holder(scenario.do("Nora", "cancel"), "Leo") == "new"


def test_a_host_who_guessed_wrong_cannot_move_a_civilians_seat_to_accept_it():
    scenario = Scenario().deal("Faro", impostor="Maya").accuse("Maya")
    claim(scenario.do("Maya", "guess", word="Luz"), "Leo", "Maya").do(
        "Maya", "carry", target="Sara"
    )
    for device, seat in (("new", "Leo"), ("Maya", "Sara")):
        with refused(RoomRefusal.SEAT_MOVED):
            scenario.do(device, "accept-guess", seat=seat)
    assert scenario.do("Alex", "accept-guess").winner == "impostor"


@pytest.mark.parametrize("position", [Scenario, in_a_round, between_rounds])
def test_two_approvals_take_effect_when_the_claim_is_fifteen_seconds_old(position):
    scenario = answer(claim(position(), "Maya", "Leo").wait(10), "approve", "Sara")
    assert holder(scenario.wait(4.999), "Maya") == "Maya"
    assert holder(scenario.wait(0.001), "Maya") == "new"
    late = claim(position(), "Maya", "Leo").wait(60)
    assert holder(late, "Maya") == "Maya"
    assert holder(answer(late, "approve", "Sara"), "Maya") == "new"


@pytest.mark.parametrize("position", [Scenario, in_a_round, between_rounds])
@pytest.mark.parametrize("name", ["Leo", "Maya"])
def test_only_the_seats_phone_or_the_host_can_deny_a_claim_and_everyone_is_told(position, name):
    scenario = claim(position(), "Leo", "Sara", "Alex")
    request = scenario.request("claim")
    with refused(RoomRefusal.NOT_HOLDER):
        answer(scenario, "deny", "Alex")
    scenario.do(name, "deny", request=request)
    assert scenario.room.farewells == {phone("new"): "denied"}
    assert [notice.kind for notice in scenario.room.notices] == ["claim_denied"]
    with refused(RoomRefusal.ANSWERED):
        scenario.do("Maya", "approve", request=request)


def test_a_phone_that_took_a_seat_cannot_deny_a_claim_on_it_even_as_host_or_through_a_spare():
    scenario = claim(in_a_round(), "Maya", "Leo", "Sara").wait(15)
    for thief, next_phone in (("new", "spare"), ("spare", "third")):
        claim(scenario, "Maya", by=next_phone)
        with refused(RoomRefusal.OWN_SEAT):
            answer(scenario, "deny", thief)
        answer(scenario, "approve", thief)


def test_the_host_alone_can_bar_a_claimant_who_can_then_neither_claim_nor_join():
    scenario = claim(answer(claim(Scenario(), "Leo"), "deny", "Leo"), "Leo")
    with refused(RoomRefusal.NOT_HOST):
        answer(scenario, "deny", "Leo", bar="on")
    answer(scenario, "deny", "Maya", bar="on")
    for number in range(30):
        scenario.do(f"other {number}", "claim", target="Leo").do(f"other {number}", "withdraw")
    for action in ("claim", "join"):
        with refused(RoomRefusal.BARRED):
            scenario.do("new", action, target="Sara", name="Nora")


def test_a_leavers_name_is_kept_and_their_seat_can_be_claimed_with_its_score_and_guests():
    scenario = Scenario().add_guest("Abu", carrier="Leo").deal(impostor="Leo").accuse("Sara")
    with refused(RoomRefusal.NAME_KEPT) as refusal:
        scenario.do("Leo", "leave").do("new", "join", name="LEO")
    assert refusal.value.details == {"name": "Leo", "seat": scenario.ids["Leo"]}
    claim(scenario, "Leo", "Maya")
    assert (holder(scenario, "Leo"), holder(scenario, "Abu")) == ("new", "new")
    assert (scenario.scores["Leo"], scenario.room.away) == (3, ())
    assert holder(scenario.do("Leo", "take-back"), "Leo") == "Leo"


def test_a_claim_on_a_leavers_seat_waits_while_the_room_is_full():
    scenario = claim(Scenario(*NAMES).do("Leo", "leave"), "Leo").join("Abu")
    assert "Leo" not in answer(scenario, "approve", "Maya").names
    assert holder(scenario.do("Abu", "leave"), "Leo") == "new"


def test_the_host_moves_a_player_onto_another_phone_with_their_score_and_guests():
    scenario = Scenario().add_guest("Abu", carrier="Leo").deal(impostor="Leo").accuse("Sara")
    scenario.do("Maya", "carry", target="Leo", carrier="Sara")
    assert [p.name for p in scenario.room.seats_on(phone("Sara"))] == ["Sara", "Leo", "Abu"]
    assert scenario.scores["Leo"] == 3
    scenario.deal().do("Leo", "take-back")
    assert [p.name for p in scenario.room.seats_on(phone("Leo"))] == ["Leo", "Abu"]


@pytest.mark.parametrize(
    ("position", "who", "target", "carrier", "why"),
    [
        (in_a_round, "Maya", "Leo", "Maya", RoomRefusal.BETWEEN_ROUNDS),
        (Scenario, "Sara", "Leo", "Sara", RoomRefusal.NOT_HOST),
        (Scenario, "Maya", "Maya", "Leo", RoomRefusal.HOST_STAYS),
        (Scenario, "Maya", "Leo", "Leo", RoomRefusal.OWN_CARRIER),
        (Scenario, "Maya", "Leo", "nobody", RoomRefusal.NO_TARGET),
    ],
)
def test_a_move_onto_another_phone_is_refused_with_its_cause(position, who, target, carrier, why):
    with refused(why):
        position().do(who, "carry", target=target, carrier=carrier)


def test_claims_for_one_seat_have_different_marks():
    for seed in range(30):
        scenario = Scenario(seed=seed)
        for name in NAMES[4:]:
            scenario.do(name, "claim", target="Leo")
        assert len({petition.mark for petition in scenario.room.petitions}) == 8


def test_approvals_do_not_carry_over_to_a_claim_on_another_seat():
    scenario = claim(claim(in_a_round(), "Leo", "Maya"), "Alex", "Sara").wait(15)
    assert scenario.room.seats_on(phone("new")) == []


def test_a_claimant_is_told_when_the_seat_goes_to_a_rival_or_is_removed():
    scenario = claim(Scenario().do("rival", "claim", target="Leo"), "Leo", "Maya")
    assert (scenario.room.petitions, scenario.room.farewells[phone("rival")]) == ((), "seat_taken")
    scenario = claim(Scenario(), "Leo").do("Maya", "remove", target="Leo")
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
