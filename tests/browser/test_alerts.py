"""A message goes when its cause does, and so does an open menu."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.processes import eventually
from tests.support.scenario import Scenario
from tests.support.thumb import hold

pytestmark = pytest.mark.slow
DOWN = '<div id="alerts" hx-swap-oob="innerHTML"><p class="alert" role="alert">Down</p></div>'


def test_a_refusal_about_the_room_goes_once_it_was_readable_and_the_room_has_changed(evening):
    room = evening(Scenario())
    maya = room.browser("Maya", clock=True).stop_clock()
    start = maya.form("start").locator("button")
    start.press("Enter")
    expect(maya.alert).to_contain_text("Leo")
    maya.passes(7)
    expect(maya.alert).to_be_visible()
    room.tap("Leo", "ready")
    expect(maya.alert).to_have_count(0)

    start.press("Enter")
    expect(maya.alert).to_contain_text("Sara")
    room.tap("Sara", "ready")
    maya.sees_waiting_for("Alex")
    expect(maya.alert).to_be_visible()
    maya.passes(3)
    expect(maya.alert).to_have_count(0)


def test_a_refusal_of_what_was_typed_stays_until_it_is_edited(evening):
    room = evening(dealt().accuse("Alex"))
    alex = room.browser("Alex", clock=True).stop_clock()
    alex.guess("faro " * 20)
    expect(alex.alert).to_be_visible()
    alex.passes(4)
    room.join("Nora")
    alex.sees_seat("Nora")
    expect(alex.alert).to_be_visible()
    alex["[name=word]"].fill("faro")
    expect(alex.alert).to_have_count(0)


def test_the_server_is_no_longer_said_to_be_down_once_it_is_heard_from(evening):
    leo = evening(Scenario()).browser("Leo", clock=True).stop_clock()
    leo.page.route("**/ready", lambda route: route.fulfill(status=503, body=DOWN))
    leo.press("ready")
    expect(leo.alert).to_have_text("Down")
    leo.passes(3)
    expect(leo.alert).to_have_count(0)  # at the next tick


def test_a_lost_vote_is_said_to_be_lost_until_it_turns_out_to_have_counted(evening):
    room = evening(dealt().to_vote())
    leo = room.browser("Leo", clock=True).stop_clock()
    leo.page.route("**/vote", lambda route: route.abort())
    leo.choose("Alex")
    leo.press("vote")
    expect(leo.alert).to_be_visible()
    leo.passes(4)
    room.join("Nora")
    leo.sees_seat("Nora")
    expect(leo.alert).to_be_visible()
    room.vote(Leo="Alex")
    expect(leo.alert).to_have_count(0)


def test_a_vote_that_is_seen_to_count_is_not_said_to_be_lost_with_its_reply(evening):
    room = evening(dealt().to_vote())
    leo = room.browser("Leo")
    held = hold(leo, "vote")
    leo.choose("Alex")
    leo.press("vote")
    eventually(lambda: leo.page.title() and held)
    room.vote(Leo="Alex")
    expect(leo.form("vote")).to_have_count(0)
    leo.page.evaluate("document.addEventListener('impostor:reply', () => window.isOver = true)")
    held[0].abort()
    leo.page.wait_for_function("() => window.isOver")
    assert not leo.alert.count()


def test_an_open_menu_stays_through_a_vote_and_closes_at_a_new_phase(evening):
    room = evening(dealt(guess=False).to_vote().vote(Maya="Alex"))
    maya = room.browser("Maya")
    maya["#menu > summary"].click()
    room.vote(Leo="Alex", Sara="Alex")
    maya.sees_waiting_for("Alex")
    expect(maya["#menu"]).to_have_js_property("open", True)
    room.vote(Alex="Maya")
    maya.sees("result")
    expect(maya["details[open]"]).to_have_count(0)
