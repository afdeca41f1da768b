"""On a shared phone a card closes at the tap, and is not left for the next person to open."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow


def one_phone():
    return Scenario("Maya").add_guest("Leo").add_guest("Sara").deal("Faro", impostor="Sara")


def reading(room, name):
    phone = room.device("Maya", clock=True).open(f"{room.path}?seat={room.ids[name]}").stop_clock()
    if not phone["[data-card][open]"].count():
        phone["[data-card] > summary"].click()
    expect(phone["[data-word]"]).to_be_visible()
    return phone


def cannot_open_the_card(phone):
    phone.sees_card(is_open=False)
    phone["[data-card] > summary"].click()
    phone["[data-card] > summary"].press("Enter")
    phone["[data-card] > summary"].click()
    assert not phone["[data-card][open]"].count()


def sees_the_shared_screen(phone):
    expect(phone["#room:not([data-seat])"]).to_be_visible()
    expect(phone["[data-card]"]).to_have_count(0)


@pytest.mark.parametrize(
    "button", ['[action$="/confirm"] button', '[action$="/redeal"] button', "#hand-back"]
)
def test_on_a_dead_connection_the_card_closes_at_the_tap_and_stays_closed(evening, button):
    phone, held = reading(evening(one_phone()), "Leo"), []
    phone.page.route("**/r/**", lambda route: held.append(route))
    phone[button].click()
    cannot_open_the_card(phone)
    held[0].abort()
    expect(phone.alert).to_be_visible()
    cannot_open_the_card(phone)

    phone.page.unroute_all()
    phone.page.clock.resume()
    sees_the_shared_screen(phone)


CLOSINGS = {
    "a tap": lambda phone: phone["[data-card] > summary"].click(),
    "ten seconds": lambda phone: phone.passes(10),
    "a hidden page": lambda phone: phone.hide(),
}


@pytest.mark.parametrize("closing", CLOSINGS)
def test_a_card_that_was_looked_at_again_gives_way_to_the_shared_screen(evening, closing):
    phone = reading(evening(one_phone().to_discussion()), "Leo")
    CLOSINGS[closing](phone)
    sees_the_shared_screen(phone)


def test_offline_a_card_that_closed_by_itself_waits_shut_for_the_shared_screen(evening):
    phone = reading(evening(one_phone().to_discussion()), "Leo")
    phone.context.set_offline(True)
    phone.passes(10)
    cannot_open_the_card(phone)
    phone.context.set_offline(False)
    phone.page.clock.resume()
    sees_the_shared_screen(phone)


def test_a_card_not_yet_confirmed_can_be_hidden_and_opened_again(evening):
    phone = reading(evening(one_phone()), "Leo")
    phone["[data-card] > summary"].click()
    phone.sees_card(is_open=False)
    assert phone.read_card() == "Faro"


def test_a_card_that_was_handed_over_and_left_lying_does_not_wait_for_the_next_person(evening):
    room = evening(Scenario().add_guest("Abu").deal("Faro").to_discussion())
    phone = room.device("Maya", clock=True).open(f"{room.path}?seat={room.ids['Abu']}")
    phone.sees_card(is_open=True)
    phone.passes(10.1)
    expect(phone["[data-card]"]).to_have_count(0)


def test_a_shared_phone_that_is_locked_with_a_card_unconfirmed_wakes_on_the_shared_screen(evening):
    phone = reading(evening(one_phone()), "Leo")
    phone.hide()
    sees_the_shared_screen(phone)


def test_on_a_slow_line_the_last_name_tapped_gets_its_card_and_the_card_says_whose(evening):
    phone, held = evening(one_phone()).browser("Maya"), []
    phone.page.route(re.compile(r"/r/\w+\?seat=\w+$"), lambda route: held.append(route))
    phone.page.get_by_role("link", name="I’m Maya").click()
    phone.page.get_by_text("Someone else first").click()
    phone.page.get_by_role("link", name="I’m Sara").click()
    eventually(lambda: phone.page.evaluate("1") and len(held) == 2)
    for route in held:
        route.continue_()
    expect(phone["[data-card][open] > summary .if-open"]).to_have_text("Hide Sara’s card")
    expect(phone["[data-word]"]).to_have_count(0)
    expect(phone.alert).to_have_count(0)


LEAVINGS = {
    "handing back": lambda phone: phone["#hand-back"].click(),
    "voting": lambda phone: phone.press("vote"),
    "locking": lambda phone: phone.hide(),
}


@pytest.mark.parametrize("leaving", LEAVINGS)
def test_with_no_network_the_chosen_suspect_is_not_left_lit(evening, leaving):
    room = evening(one_phone().to_vote())
    phone = room.device("Maya").open(f"{room.path}?seat={room.ids['Leo']}")
    phone.choose("Sara")
    phone.page.route("**/r/**", lambda route: None)
    LEAVINGS[leaving](phone)
    assert (phone[".suspects"].count(), phone[".suspects :checked"].count()) == (1, 0)
