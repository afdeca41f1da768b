"""The menu outlasts updates, Back closes what is open, and a page remembers what it should."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.scenario import FOUR, Scenario

pytestmark = pytest.mark.slow


def test_back_closes_a_sheet_and_with_none_open_leaves_the_room(evening):
    room = evening(Scenario())
    maya = room.device("Maya")
    maya.page.goto(f"{maya.site}/healthz")
    maya.open(room.path)
    for open_a_sheet in (maya.open_menu, lambda: maya.tap_face("Leo")):
        open_a_sheet()
        maya.page.wait_for_function("() => history.state === 'sheet'")
        maya.page.go_back()
        expect(maya["details[open]"]).to_have_count(0)
        maya.sees("lobby")
    maya.open_menu().page.wait_for_function("() => history.state === 'sheet'")
    maya.page.keyboard.press("Escape")
    maya.page.evaluate("history.back()")
    maya.page.wait_for_url("**/healthz")


def test_in_a_round_the_host_sees_to_people_from_the_menu(evening):
    room = evening(dealt(*FOUR, "Nora").to_discussion())
    maya = room.browser("Maya")
    for verb, name in (("Sit out from the next round", "Sara"), ("Remove", "Leo")):
        maya.open_menu()["#players > summary"].click()
        maya["#players"].get_by_text(verb, exact=True).click()
        maya["#players details[open]"].get_by_text(name, exact=True).first.click()
        if verb == "Remove":
            maya.page.get_by_role("button", name="Yes, remove").click()
        expect(maya["#menu"]).to_have_js_property("open", False)
    expect(maya['[data-name="Leo"]']).to_contain_text("left")
    assert [player.name for player in room.room.players if player.resting] == ["Sara"]
    expect(maya.open_menu().page.get_by_role("link", name="How to play")).to_be_visible()


def test_the_example_goes_for_good_on_a_page_that_only_listens(evening):
    room = evening(dealt(point_to_vote=True).to_discussion())
    leo = room.browser("Leo")
    expect(leo["#lesson"]).to_be_visible()
    room.tap("Maya", "call-vote")
    leo.sees("vote")
    for action in ("cancel", "next"):
        room.tap("Maya", action)
    leo.sees("reveal")
    expect(leo["#lesson"]).to_have_count(0)
    expect(leo.open(room.path)["#lesson"]).to_have_count(0)


def test_a_reload_keeps_a_half_typed_guess_or_clue(evening):
    writing = dealt(clues="written").everyone("confirm")
    for scenario, field in ((dealt().accuse("Alex"), "word"), (writing, "text")):
        tab = evening(scenario).browser(scenario.awaited[0])
        tab[f"[name={field}]"].fill("Cos")
        tab.page.reload()
        expect(tab[f"[name={field}]"]).to_have_value("Cos")


def test_a_change_of_language_keeps_the_choice_on_a_ballot(evening):
    maya = evening(dealt().to_vote()).browser("Maya")
    maya.choose("Alex")
    maya.open_menu()["#languages > summary"].click()
    maya["a[lang=it]"].click()
    expect(maya["html"]).to_have_attribute("lang", "it")
    expect(maya.page.get_by_role("radio", name="Alex")).to_be_checked()


@pytest.mark.parametrize(
    "position",
    [Scenario, lambda: dealt().to_discussion(), lambda: dealt().accuse("Leo")],
    ids=["lobby", "discussion", "result"],
)
def test_a_screen_reader_hears_each_name_in_the_roster_once(evening, position):
    heard = evening(position()).browser("Maya")["#roster ul"].aria_snapshot()
    assert [heard.count(name) for name in FOUR] == [1, 1, 1, 1]


def test_a_screen_reader_hears_each_suspect_once(evening):
    heard = evening(dealt().to_vote()).browser("Maya")["#room"].aria_snapshot()
    assert [heard.count(name) for name in FOUR] == [1, 1, 1, 1]
