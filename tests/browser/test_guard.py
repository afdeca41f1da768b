"""What has just appeared or moved takes no tap, and nobody who is simply quick is slowed."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.scenario import FIVE, Scenario
from tests.support.thumb import Thumb, hold, release

pytestmark = pytest.mark.slow
SIX = (*FIVE, "Olga")


@pytest.fixture
def thumb():
    return lambda room, name: Thumb(room.browser(name, has_touch=True))


@pytest.mark.parametrize("is_slow", [False, True], ids=["quick reply", "slow reply"])
def test_the_last_vote_tapped_twice_leaves_the_impostor_at_the_guess(evening, thumb, is_slow):
    scenario = dealt(*SIX).to_vote().vote(**{name: "Alex" for name in SIX if name != "Alex"})
    alex = thumb(evening(scenario), "Alex")
    alex.tab.choose("Maya")
    held = hold(alex.tab, "vote")
    alex.waits(1).taps(alex.tab.form("vote").locator("button"))
    alex.waits(2 if is_slow else 0)
    release(alex.tab, held)
    alex.tab.sees("guess")
    alex.waits(0.25).taps_again()
    assert alex.deeds() == ["change", "vote"]


def test_two_taps_on_the_closed_card_leave_it_open_and_unconfirmed(evening, thumb):
    leo = thumb(evening(dealt()), "Leo")
    leo.taps(leo.tab["[data-card] > summary"], height=0.8).waits(0.15).taps_again()
    assert leo.deeds() == ["toggle"]
    leo.tab.sees_card(is_open=True)


def test_two_slow_taps_on_see_the_podium_leave_the_podium_alone(evening, thumb):
    maya = thumb(evening(dealt(rounds=1, guess=False).accuse("Alex")), "Maya")
    maya.taps(maya.tab.form("next").locator("button"))
    maya.tab.sees("final")
    maya.waits(0.6).taps_again()
    assert maya.deeds() == ["next"]


def test_a_button_that_someone_else_has_just_put_under_the_finger_takes_no_tap(evening, thumb):
    room = evening(dealt().to_discussion())
    maya = thumb(room, "Maya")
    maya.aims_at(maya.tab.form("pause").locator("button"))
    room.tap("Maya", "pause")  # in another tab
    expect(maya.tab.form("resume")).to_be_visible()
    maya.waits(0.1).taps_again()
    assert maya.deeds() == []
    maya.waits(0.4).taps_again()
    assert maya.deeds() == ["resume"]


def test_a_button_that_keeps_its_node_but_answers_another_request_is_new(evening, thumb):
    room = evening(Scenario().do("Maya", "lock").do("One", "join", name="Nora"))
    maya = thumb(room, "Maya")
    maya.tab.page.route("**/events", lambda route: None)
    screen = room.phone("Maya").look().one("#room")
    screen.select_one('[action$="/approve"] [name=request]')["value"] = "another"
    maya.tab.page.route(f"**{room.path}*", lambda route: route.fulfill(body=str(screen)))
    maya.tab.show()
    expect(maya.tab["[value=another]"]).to_be_attached()
    maya.taps(maya.tab.form("approve").locator("button"))
    assert maya.deeds() == []


def test_what_has_been_in_place_takes_a_tap_at_once_while_others_vote(evening, thumb):
    room = evening(dealt().to_vote())
    leo = thumb(room, "Leo")
    room.vote(Maya="Alex", Sara="Alex", Alex="Maya")
    leo.tab.sees_waiting_for("Leo")
    for name in ("Sara", "Alex"):
        leo.taps(leo.tab["form label"].filter(has_text=name))
    leo.taps(leo.tab.form("vote").locator("button"))
    assert leo.deeds() == ["change", "change", "vote"]
    leo.tab.sees("guess")


def test_a_quick_hand_opens_the_menu_and_taps_further_down_at_once(evening, thumb):
    maya = thumb(evening(dealt().to_discussion()), "Maya")
    maya.taps(maya.tab["#menu > summary"]).taps(maya.tab.form("lock").locator("button"))
    assert maya.deeds()[:2] == ["toggle", "lock"]


@pytest.mark.parametrize("script", [True, False], ids=["JS", "no JS"])
def test_a_page_that_has_just_arrived_takes_no_tap_except_in_a_field(evening, script):
    room = evening(Scenario())
    leo = room.device("Leo", has_touch=True, java_script_enabled=script)
    leo.page.goto(leo.site)
    leo.animate(speed=0)
    reached = """(controls) => controls.filter((node) => {
      const box = node.getBoundingClientRect();
      return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === node;
    }).map((node) => node.name || "button")"""
    for path, fields in (("/", ["name", "code"]), ("/one-phone", ["names"]), (room.path, [])):
        leo.page.goto(leo.site + path)
        controls = leo["a, button, summary, input, textarea"]
        leo.page.evaluate("document.getAnimations()[0].currentTime = 350")
        assert controls.evaluate_all(reached) == fields
        leo.page.evaluate("document.getAnimations()[0].currentTime = 500")
        assert "button" in controls.evaluate_all(reached)


def test_a_key_is_never_kept_waiting(evening, thumb):
    maya = thumb(evening(dealt().to_discussion()), "Maya")
    maya.taps(maya.tab.form("pause").locator("button"))
    maya.tab.form("resume").locator("button").press("Enter")
    assert maya.deeds() == ["pause", "resume"]
