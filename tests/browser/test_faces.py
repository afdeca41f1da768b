"""A tap on a face offers what can be done to that person, and what cannot be undone asks first."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.processes import eventually
from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow
with_and_without_javascript = pytest.mark.parametrize(
    "javascript", [True, False], ids=["with JavaScript", "without"]
)


def in_the_room(room, name, javascript=True):
    tab = room.device(name, java_script_enabled=javascript)
    tab.page.goto(tab.site + room.path)
    return tab


def offered(sheet):
    expect(sheet).to_be_attached()
    return [form.get_attribute("action").rpartition("/")[2] for form in sheet.locator("form").all()]


@with_and_without_javascript
def test_a_face_offers_the_host_everything_and_a_player_their_own_name_and_rest(
    evening, javascript
):
    room = evening(Scenario())
    maya, leo = (in_the_room(room, name, javascript) for name in ("Maya", "Leo"))
    assert offered(maya.tap_face("Leo")) == ["rename", "rest", "give-host", "carry", "remove"]
    assert offered(leo.tap_face("Leo")) == ["rename", "rest"]
    leo[".person[open] > summary"].click()
    expect(leo.tap_face("Sara")).to_contain_text("Only Maya")


@with_and_without_javascript
def test_a_host_who_mistyped_their_name_mends_it(evening, javascript):
    maya = in_the_room(evening(Scenario("Maay", "Leo")), "Maay", javascript)
    field = maya.tap_face("Maay").get_by_label("Name")
    field.fill("leo")
    field.press("Enter")
    expect(maya.alert).to_contain_text("already")
    expect(field).to_have_value("leo")
    field.fill("Maya")
    field.press("Enter")
    maya.sees_seat("Maya")
    expect(maya[".person[open]"]).to_have_count(0)


def test_the_empty_seat_adds_a_guest_to_any_phone(evening):
    room = evening(Scenario())
    maya = room.browser("Maya")
    maya["#guest > summary"].click()
    maya["#guest-name"].fill("Abu")
    maya["#guest"].get_by_role("button", name="Sara").click()
    expect(maya['[data-name="Abu"]']).to_contain_text("with Sara")


def test_when_the_person_about_to_be_removed_leaves_nobody_else_is(evening):
    room = evening(Scenario())
    maya = room.browser("Maya")
    maya.tap_face("Leo").locator(".question > summary").click()
    box = maya.page.get_by_role("button", name="Yes, remove").bounding_box()
    room.tap("Leo", "leave")
    maya.sees_seat("Leo", 0)
    expect(maya[".person[open]"]).to_have_count(0)
    maya.page.mouse.click(box["x"] + 20, box["y"] + 20)
    maya.page.reload()
    assert [player.name for player in room.room.players] == ["Maya", "Sara", "Alex"]


@pytest.mark.parametrize(
    ("position", "action", "way_in", "javascript"),
    [
        (Scenario, "leave", "#menu > summary", False),
        (Scenario, "remove", '[data-name="Leo"] a', False),
        (lambda: dealt().to_discussion(), "cancel", "#menu > summary", True),
        (lambda: dealt().accuse("Leo"), "finish", "#menu > summary", True),
        (lambda: dealt().accuse("Leo").do("Maya", "finish"), "again", None, False),
        (lambda: Scenario().deal(impostor="Maya").accuse("Maya"), "give-up", None, True),
    ],
    ids=["leave", "remove", "cancel", "finish", "again", "give-up"],
)
def test_what_cannot_be_undone_asks_first(evening, javascript, position, action, way_in):
    room = evening(position())
    maya, before = in_the_room(room, "Maya", javascript), room.room
    if way_in:
        maya[way_in].click()
    question = maya[f'.question:has(form[action$="/{action}"]):visible']
    for _ in range(3):  # asked, thought better of, and asked again
        question.locator("summary").click()
    assert room.room == before
    question.locator("button").click()
    eventually(lambda: room.room != before)


def test_someone_who_leaves_by_mistake_is_back_in_one_tap_with_their_score(evening):
    room = evening(dealt().accuse("Leo"))
    alex, maya = room.browser("Alex"), room.browser("Maya")
    alex.from_menu("leave")
    expect(maya["#notices"]).to_have_text("Alex has left.")
    alex.press("join")
    expect(alex['[data-name="Alex"]']).to_have_attribute("data-score", "3")
    expect(maya["#notices"]).to_have_text("Alex is back.")
