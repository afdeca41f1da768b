"""What needs an answer is in view, and nothing on a screen is stale."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.scenario import NAMES

pytestmark = pytest.mark.slow


def scrolled_down(room, name, height=480):
    tab = room.browser(name, viewport={"width": 320, "height": height})
    tab.page.evaluate("scrollTo(0, 9999)")
    assert tab.page.evaluate("scrollY") > 150
    return tab


def twelve_paused():
    return dealt(*NAMES).to_discussion().do("Maya", "pause")


@pytest.mark.parametrize(
    ("who", "action", "fields"), [("Leo", "take-host", {}), ("new", "claim", {"target": "p3"})]
)
def test_a_request_is_in_view_of_a_host_who_has_scrolled(evening, who, action, fields):
    room = evening(twelve_paused().do("Hugo", "leave"))
    maya = scrolled_down(room, "Maya")
    room.phone(who).send(action, **fields)
    expect(maya.form("deny").first).to_be_in_viewport(ratio=1)
    expect(maya.form("approve")).to_be_in_viewport(ratio=1)


def test_someone_removed_sees_that_and_no_game_standing_still(evening):
    room = evening(twelve_paused())
    leo = scrolled_down(room, "Leo", height=360)
    room.tap("Maya", "remove", target="Leo")
    expect(leo.page.get_by_role("heading", name="The host removed you")).to_be_in_viewport(ratio=1)
    expect(leo["[role=timer]:visible, [data-player]:visible"]).to_have_count(0)


def test_the_offer_to_claim_a_seat_is_in_view_of_someone_who_was_waiting(evening):
    room = evening(dealt(*NAMES[:11]).do("Maya", "lock").do("new", "join", name="Bruno"))
    knocker = room.browser("new", viewport={"width": 320, "height": 480})
    knocker["#other-name > summary"].click()
    knocker["#name"].fill("Leo")
    knocker.press("join")
    expect(knocker.form("claim")).to_be_in_viewport(ratio=1)


def test_a_claimant_follows_each_approval_and_a_rival_is_told_that_they_lost(evening):
    scenario = dealt().do("new", "claim", target="Leo").do("rival", "claim", target="Leo")
    room, (first, second) = evening(scenario), scenario.room.petitions
    claimant, rival, sara = map(room.browser, ("new", "rival", "Sara"))
    expect(claimant[".mark"]).to_have_text(str(first.mark))
    expect(sara[".mark"]).to_have_text([str(first.mark), str(second.mark)])
    sara.press("approve")
    expect(sara[f"#ask-{first.id}"]).to_contain_text("Your approval counted. Waiting for 1 more")
    expect(claimant["#outside"]).to_contain_text("Waiting for 1 more")
    room.tap("Alex", "approve")
    expect(claimant["#outside"]).to_contain_text("when the time is up")
    room.age(15)
    expect(claimant["[data-card]"]).to_be_visible()
    expect(rival["#outside"]).to_contain_text("That seat went to another device")


def test_a_new_request_is_in_view_of_a_host_who_has_scrolled_through_others(evening):
    scenario = twelve_paused().do("new", "claim", target="Leo").do("newer", "claim", target="Sara")
    room = evening(scenario)
    maya = room.browser("Maya", viewport={"width": 320, "height": 568})
    maya.page.evaluate("scrollTo(0, 9999)")
    room.tap("Alex", "take-host")
    expect(maya.page.get_by_role("button", name="I’m still here")).to_be_in_viewport(ratio=1)


def test_after_an_approval_deny_does_not_take_its_place(evening):
    maya = evening(dealt().do("new", "claim", target="Sara")).browser("Maya")
    approve = maya.form("approve").bounding_box()
    maya.press("approve")
    expect(maya.form("approve")).to_have_count(0)
    deny = maya.form("deny").first.bounding_box()
    assert deny["x"] + deny["width"] < approve["x"]
