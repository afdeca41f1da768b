"""When no phone can answer for its seat, a minute of silence gives the seats back."""

import pytest

from app.game.rules.refusals import RoomRefusal
from tests.support.claims import answer, claim, holder
from tests.support.scenario import FOUR, Scenario, phone, refused


def moved_to(address):
    """Leo has three points and a guest, and a round is in play."""
    scenario = Scenario(discussion_seconds=900).add_guest("Abu", carrier="Leo")
    scenario.address = "https://old.test"
    scenario.deal(impostor="Leo").accuse("Sara").deal().to_discussion()
    scenario.address = address
    return scenario


def claimed(scenario, *names):
    for name in names:
        claim(scenario, name, by=f"new {name}")
    return scenario


def moved(scenario):
    return [name for name in FOUR if holder(scenario, name) != name]


def test_at_a_new_address_all_get_their_seats_and_scores_but_nobody_a_card():
    scenario = claimed(moved_to("https://new.test"), *FOUR)
    assert moved(scenario.wait(59.999)) == []
    assert moved(scenario.wait(0.001)) == list(FOUR)
    assert (holder(scenario, "Abu"), scenario.scores["Leo"]) == ("new Leo", 3)
    assert (scenario.phase, scenario.round.ending) == ("result", "cut_off")
    assert scenario.do("new Maya", "next").phase == "reveal"


@pytest.mark.parametrize("address", ["https://old.test", ""])
def test_silence_moves_nothing_unless_the_address_is_known_to_have_changed(address):
    assert moved(claimed(moved_to(address), *FOUR).wait(600)) == []


def test_it_takes_more_than_half_of_the_phones_and_a_guests_seat_adds_none():
    scenario = claimed(moved_to("https://new.test"), "Maya", "Leo", "Abu").wait(600)
    assert moved(scenario) == []
    assert moved(claimed(scenario, "Sara").wait(60)) == ["Maya", "Leo", "Sara"]
    assert holder(scenario, "Abu") == "new Abu"


def test_a_phone_that_acts_at_the_new_address_shows_that_the_cookies_still_work():
    scenario = claimed(moved_to("https://new.test"), "Maya", "Leo", "Sara").wait(59)
    assert moved(scenario.do("Alex", "rest").wait(600)) == []


def test_someone_who_joins_at_the_new_address_only_puts_it_off():
    scenario = claimed(moved_to("https://new.test").join("Nora"), *FOUR).wait(59)
    assert moved(scenario.do("Nora", "rest").wait(59)) == []
    assert moved(scenario.wait(1)) == list(FOUR)


def test_a_seat_that_is_claimed_twice_stays_for_the_others_to_decide():
    scenario = claim(claimed(moved_to("https://new.test"), *FOUR), "Leo", by="rival").wait(60)
    assert moved(scenario) == ["Maya", "Sara", "Alex"]
    assert holder(answer(scenario.wait(600), "approve", "new Maya"), "Leo") == "rival"


def test_a_claim_from_an_earlier_address_is_no_rival():
    scenario = claim(moved_to("https://new.test"), "Leo", by="earlier")
    scenario.address = "https://newer.test"
    assert moved(claimed(scenario, *FOUR).wait(60)) == list(FOUR)


def test_a_one_phone_game_moves_after_a_minute_in_which_its_phone_is_not_used():
    scenario = Scenario("Maya").add_guest("Leo").add_guest("Sara").deal()
    claim(scenario, "Maya").wait(59).do("Leo", "confirm")
    assert holder(scenario.wait(59), "Maya") == "Maya"
    assert scenario.wait(1).room.devices == {phone("new")}
    with refused(RoomRefusal.ON_TRIAL):
        scenario.do("new", "finish")
    assert scenario.do("Maya", "take-back").room.devices == {phone("Maya")}


def test_the_silence_lasts_no_longer_when_the_clock_is_set_back():
    scenario = Scenario("Maya").add_guest("Leo").add_guest("Sara").deal()
    claim(scenario, "Maya").wait(30).do("Leo", "confirm").wait(-3600)
    assert holder(scenario.wait(60), "Maya") == "new"
