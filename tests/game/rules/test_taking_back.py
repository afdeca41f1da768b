"""A seat that moved without its phone's yes can be taken back, and meanwhile can do little harm."""

import pytest

from app.game.rules.refusals import RoomRefusal
from tests.support.claims import answer, between_rounds, claim, holder, in_a_round
from tests.support.scenario import Scenario, phone, refused


def stolen():
    """Maya hosts, has three points and carries Abu. One person is Uno, Dos and the thief."""
    scenario = Scenario().add_guest("Abu").upload("Faro", "Nube", "Luna")
    scenario.deal(impostor="Maya").accuse("Leo").join("Uno", "Dos").deal()
    return claim(scenario, "Maya", "Uno", "Dos", by="thief").wait(15)


def assert_that_maya_takes_all_back(scenario):
    scenario.do("Maya", "take-back")
    assert [p.id for p in scenario.room.seats_on(phone("Maya"))][:2] == ["p1", scenario.ids["Abu"]]
    assert (scenario.room.host, scenario.room.creator) == ("p1", "p1")
    assert scenario.room.seated("p1").score >= 3
    assert not scenario.room.host_on_trial


def test_a_stranger_with_three_browsers_is_announced_and_the_hosts_no_stops_them():
    scenario = between_rounds().join("Uno", "Dos")
    assert [(n.kind, n.name) for n in scenario.room.notices] == [
        ("arrived", "Uno"),
        ("arrived", "Dos"),
    ]
    claim(scenario.deal(), "Maya", "Uno", "Dos").wait(14)
    assert holder(answer(scenario, "deny", "Maya").wait(3600), "Maya") == "Maya"


def test_one_tap_brings_back_the_seat_its_guests_and_the_role_and_ends_the_thiefs_right():
    scenario = stolen()
    assert scenario.room.is_host(phone("thief"))
    assert_that_maya_takes_all_back(scenario)
    assert [notice.kind for notice in scenario.room.notices] == ["taken_back"]
    with refused(RoomRefusal.NOTHING_LOST):
        scenario.do("thief", "take-back")
    answer(claim(scenario, "Maya", by="thief"), "deny", "Maya")


def test_it_can_be_taken_back_however_often_it_has_moved_since():
    scenario = stolen()
    for number in range(8):
        claim(scenario, "Maya", "Uno", "Dos", by=f"spare {number}").wait(15)
    assert holder(scenario.do("spare 3", "take-back"), "Maya") == "spare 3"
    assert_that_maya_takes_all_back(scenario)
    for device in ("thief", "spare 3", "spare 6"):
        with refused(RoomRefusal.NOTHING_LOST):
            scenario.do(device, "take-back")


def test_it_can_be_taken_back_after_the_thief_has_scattered_it_and_left():
    scenario = claim(stolen(), "Abu", "thief", by="spare").do("thief", "give-host", target="Uno")
    assert_that_maya_takes_all_back(scenario.do("thief", "leave"))


def test_a_seat_that_was_removed_since_comes_back_even_if_its_name_has_been_taken():
    scenario = claim(Scenario().deal(impostor="Leo").accuse("Sara"), "Leo", "Maya")
    scenario.do("Maya", "remove", target="Leo").do("other", "join", name="Leo")
    assert scenario.do("Leo", "take-back").scores["Leo 2"] == 3


def test_a_room_that_a_thief_has_emptied_does_not_start_over():
    scenario = stolen()
    for name in ("Leo", "Sara", "Alex", "Uno", "Dos", "thief"):
        scenario.do(name, "leave")
    assert_that_maya_takes_all_back(scenario.join("Tres"))


def test_whoever_was_handed_the_role_by_the_thief_cannot_take_it_back_in_turn():
    scenario = stolen().do("thief", "give-host", target="Uno")
    claim(scenario, "Uno", "thief", "Dos", by="spare").wait(15).do("Maya", "take-back")
    assert scenario.do("Uno", "take-back").host == "Maya"


def test_neither_a_bar_nor_a_lock_keeps_a_phone_from_its_seat_and_a_claim_takes_it_back_too():
    scenario = answer(claim(stolen(), "Leo", by="Maya"), "deny", "thief", bar="on")
    assert holder(scenario.do("thief", "lock").do("Maya", "claim", target="Maya"), "Maya") == "Maya"


def test_a_carrier_cannot_take_back_a_guest_who_has_a_phone_of_their_own_now():
    scenario = claim(Scenario().add_guest("Abu", carrier="Leo"), "Abu", "Maya")
    assert holder(scenario.do("Leo", "take-back"), "Abu") == "new"


@pytest.mark.parametrize("host", ["thief", "Uno"])
@pytest.mark.parametrize("action", ["remove", "finish", "words", "save-setup", "settings"])
def test_a_host_by_a_taken_seat_must_play_a_round_first_and_so_must_their_heir(host, action):
    scenario = stolen().do("thief", "cancel")
    scenario.do("thief", "give-host", target="Maya" if host == "thief" else host)
    fields = {"target": "Leo", "rounds": 1, "categories": "custom"}
    with refused(RoomRefusal.ON_TRIAL):
        scenario.do(host, action, **fields)
    scenario.devices |= {"Maya": phone("thief"), "Abu": phone("thief")}
    scenario.deal(impostor="Sara").accuse("Leo")
    assert scenario.room != scenario.do(host, action, **fields).room


def test_the_creators_taken_seat_gives_the_role_only_on_trial():
    scenario = in_a_round().do("Maya", "give-host", target="Leo")
    assert not claim(scenario, "Maya", "Sara", "Alex").wait(15).room.host_on_trial
    with refused(RoomRefusal.ON_TRIAL):
        scenario.do("new", "take-host").do("new", "remove", target="Leo")


def test_a_seat_can_be_taken_back_after_the_room_has_emptied_and_started_over():
    scenario = Scenario("Maya", "Leo").do("Spare", "claim", target="Leo")
    scenario.do("Maya", "approve", request=scenario.request("claim"))
    scenario.do("Spare", "leave").do("Maya", "leave").join("Zoe")
    assert scenario.do("Leo", "take-back").names == ["Zoe", "Leo"]
