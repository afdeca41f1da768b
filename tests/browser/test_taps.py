"""A tap counts once, or says that it did not count."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.scenario import FIVE, Scenario
from tests.support.thumb import hold, release

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "lose",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502, content_type="text/html", body="<h1>Bad gateway"),
        lambda route: route.fulfill(status=200, content_type="text/html", body="<h1>Hotel Wi-Fi"),
    ],
    ids=["no network", "a proxy's error", "a captive portal"],
)
def test_a_lost_tap_says_so_and_can_be_repeated(evening, lose):
    room = evening(dealt().to_vote())
    leo = room.browser("Leo")
    leo.page.route("**/vote", lose, times=1)
    leo.choose("Alex")
    leo.press("vote")
    expect(leo.alert).to_have_text(leo["#texts"].get_attribute("data-tap-lost"))
    assert not room.room.current.poll.ballots

    leo.press("vote")
    expect(leo.form("vote")).to_have_count(0)
    expect(leo.alert).to_have_count(0)
    assert room.room.current.poll.ballots == {room.ids["Leo"]: room.ids["Alex"]}


def test_a_tap_that_is_never_answered_is_given_up_on(evening):
    leo = evening(Scenario()).browser("Leo")
    leo.page.route("**/ready", lambda route: None, times=1)
    leo.press("ready")
    expect(leo.alert).to_be_visible()
    leo.press("ready")
    expect(leo.form("unready")).to_be_visible()


def test_a_reply_that_the_stream_overtook_leaves_one_screen_and_no_warning(evening):
    room = evening(dealt().to_discussion())
    maya = room.browser("Maya")
    held = hold(maya, "call-vote")
    maya.press("call-vote")
    room.tap("Maya", "call-vote")
    maya.choose("Alex")
    maya.press("vote")
    release(maya, held)
    expect(maya.form("vote")).to_have_count(0)
    expect(maya["#room"]).to_have_count(1)
    expect(maya.alert).to_have_count(0)


def test_the_card_and_the_menu_close_even_if_the_stream_overtakes_the_reply(evening):
    room = evening(dealt())
    maya = room.browser("Maya", clock=True).stop_clock()
    for holder, action in (("[data-card]", "confirm"), ("#menu", "lock")):
        held = hold(maya, action)
        maya[f"{holder} > summary"].click()
        maya.press(action)
        room.tap("Maya", action)
        expect(maya.form(action)).to_have_count(0)
        release(maya, held)
        expect(maya[holder]).to_have_js_property("open", False)


def test_a_lost_hand_over_can_be_repeated_and_its_warning_goes(evening):
    maya = evening(Scenario().add_guest("Abu").deal()).browser("Maya")
    maya.page.route("**/*?seat=*", lambda route: route.abort(), times=1)
    maya["[data-pass]"].first.click()
    expect(maya.alert).to_be_visible()
    maya["[data-pass]"].first.click()
    expect(maya["[data-card]"]).to_be_visible()
    expect(maya.alert).to_have_count(0)


def test_tapping_remove_twice_on_a_slow_network_removes_one_person(evening):
    room = evening(Scenario(*FIVE))
    maya = room.browser("Maya")
    held = hold(maya, "remove")
    maya.tap_face("Leo")
    maya.press("remove")
    maya.press("remove")
    release(maya, held)
    maya.sees_seat("Leo", 0)
    maya.from_menu("lock")
    expect(maya.form("unlock")).to_be_attached()
    assert len(room.room.players) == 4


def test_a_different_tap_made_behind_a_slow_double_tap_still_goes_out(evening):
    room = evening(dealt().to_discussion())
    maya = room.browser("Maya")
    held = hold(maya, "pause")
    maya.press("pause")
    maya.press("pause")
    maya.press("call-vote")
    release(maya, held)
    maya.sees("vote")


def test_refusals_keep_what_was_typed(evening):
    room = evening(dealt().accuse("Alex"))
    alex = room.browser("Alex")
    alex.guess("faro " * 20)
    expect(alex.alert).to_contain_text("80")
    expect(alex["[name=word]"]).to_have_value("faro " * 20)
    alex.guess("faro")
    alex.sees_winner("impostor")
    expect(alex.alert).to_have_count(0)

    nora = room.device("leo ")
    nora.join(room.code)
    expect(nora.alert).to_be_visible()
    expect(nora["#name"]).to_have_value("leo ")
    nora.page.goto(nora.site)
    nora["#code"].fill("bbb-bbb")
    nora.press("join")
    expect(nora.alert).to_be_visible()
    expect(nora["#code"]).to_have_value("bbb-bbb")
