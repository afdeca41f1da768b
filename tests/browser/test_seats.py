"""Claims, bars and taking a seat back, as a thumb meets them on the smallest phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALLEST
from tests.support.claims import claim
from tests.support.evening import dealt
from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow

# Scrolls to it, and says whether all of it is then on the screen with nothing over it.
_CAN_BE_READ = """(it) => {
  it.scrollIntoView({ block: "center" });
  const { left, width, top, bottom } = it.getBoundingClientRect();
  return [top + 4, (top + bottom) / 2, bottom - 4]
    .every((y) => it.contains(document.elementFromPoint(left + width / 2, y)));
}"""


def test_two_claims_and_the_open_card_can_each_be_read_whole(evening):
    scenario = claim(claim(dealt(), "Sara"), "Alex", by="newer")
    leo = evening(scenario).browser("Leo", viewport=SMALLEST, locale="es")
    assert leo.read_card() == "Faro"
    leo.freeze()
    assert leo["[data-card]"].evaluate(_CAN_BE_READ)
    for each in scenario.room.claims:
        request = leo[f"#ask-{each.id}"]
        assert request.evaluate(_CAN_BE_READ)
        expect(request.get_by_role("button")).to_have_text(f"Aprobar {each.mark}")


def test_approved_stands_where_the_only_button_was(evening):
    leo = evening(claim(dealt(), "Sara")).browser("Leo", viewport=SMALLEST)
    button = leo[".ask .button"].bounding_box()
    leo.press("approve")
    spent = leo[".ask .spent"].bounding_box()
    assert (spent["x"], spent["width"]) == (button["x"], button["width"])


def test_a_phone_that_sees_its_seat_go_takes_it_back_in_one_tap_and_is_live_again(evening):
    room = evening(claim(Scenario(), "Leo"))
    leo = room.browser("Leo", viewport=SMALLEST)
    room.tap("Maya", "approve")
    leo.press("take-back")
    expect(leo["#notices"]).to_contain_text("Leo has taken their seat back")
    room.join("Nora")
    leo.sees_seat("Nora")


def test_the_host_bars_a_claimant_and_moves_a_player_onto_another_phone(evening):
    room = evening(claim(Scenario(), "Leo"))
    maya = room.browser("Maya", viewport=SMALLEST)
    maya.page.get_by_text("Deny and bar").click()
    maya.page.get_by_role("button", name="Yes, bar it").click()
    expect(maya.form("deny")).to_have_count(0)
    assert "barred" in room.phone("new").look().text
    sheet = maya.tap_face("Leo")
    sheet.get_by_text("Move to someone’s phone").click()
    sheet.get_by_role("button", name="Sara").click()
    expect(maya['[data-name="Leo"]']).to_contain_text("with Sara")
