"""The host's lobby: guests and sharing the link."""

import pytest
from playwright.sync_api import expect

from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow


def test_a_refused_guest_stays_as_typed_while_others_arrive(evening):
    room = evening(Scenario())
    maya = room.browser("Maya")
    maya["#guest > summary"].click()
    maya["#guest-name"].fill("LEO")
    maya.press("add-guest")
    expect(maya.alert).to_contain_text("leo", ignore_case=True)
    room.join("Nora")
    maya.sees_seat("Nora")
    expect(maya["#guest-name"]).to_have_value("LEO")

    maya["#guest-name"].fill("Abu")
    maya.press("add-guest")
    maya.sees_seat("Abu")
    expect(maya["#guest-name"]).to_have_value("")


def test_on_plain_http_sharing_copies_the_link(evening, lan):
    room = evening(Scenario())
    maya = room.browser("Maya", lan)
    assert maya.page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]
    maya["#share"].click()
    expect(maya["#announcer"]).to_have_text(maya["#texts"].get_attribute("data-copied"))
    maya.open_tile("list")
    maya["[name=text]"].press("ControlOrMeta+v")
    expect(maya["[name=text]"]).to_have_value(lan + room.path)


def test_where_there_is_a_share_sheet_it_gets_the_link(evening):
    room = evening(Scenario())
    leo = room.browser("Leo", script="navigator.share = async (it) => { window.shared = it; };")
    leo["#share"].click()
    assert leo.page.evaluate("window.shared.url").endswith(room.path)
