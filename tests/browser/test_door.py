"""The pages before a room, with JavaScript and without."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow
with_and_without_script = pytest.mark.parametrize("script", [True, False], ids=["JS", "no JS"])
TOO_LONG = "x" * 30


def test_how_to_play_leads_back_to_the_invite_in_any_language(evening):
    room = evening(Scenario())
    nora = room.device("Nora")
    nora.page.goto(nora.site + room.path)
    nora.page.get_by_role("link", name="How to play").click()
    nora[".languages summary"].click()
    nora.page.get_by_role("link", name="Español (España)").click()
    nora.page.get_by_role("link", name="¡A jugar!").click()
    nora["#name"].fill("Nora")
    nora.press("join")
    nora.sees_seat("Maya")


@with_and_without_script
def test_the_home_page_joins_with_a_name_and_a_code_however_they_are_sent(evening, script):
    room = evening(Scenario())
    ways = {
        "Nora": lambda tab: tab["#name"].press("Enter"),
        "Olga": lambda tab: tab["#code"].press("Enter"),
        "Pepe": lambda tab: tab.press("join"),
    }
    for name, send in ways.items():
        tab = room.device(name, java_script_enabled=script)
        tab.page.goto(tab.site)
        tab["#code"].fill(f"Código: {room.code[:3]} {room.code[3:]}")
        tab["#name"].fill(name)
        send(tab)
        tab.sees_seat(name)
        assert tab.page.url == tab.site + room.path


@with_and_without_script
def test_create_makes_a_room_whatever_the_code_field_holds(evening, script):
    room = evening(Scenario())
    nora = room.device("Nora", java_script_enabled=script)
    for code in (room.code, "bbb bbb"):
        nora.page.goto(nora.site)
        nora["#name"].fill("Nora")
        nora["#code"].fill(code)
        nora.page.get_by_role("button", name="Create a room").click()
        expect(nora["[data-player]"]).to_have_count(1)
    assert len(room.room.players) == 4


@pytest.mark.parametrize("door", ["home", "invite", "one phone", "clue"])
def test_a_change_of_language_keeps_what_was_typed_and_stays_out_of_the_address(evening, door):
    scenario = Scenario(clues="written").deal().everyone("confirm")
    room = evening(scenario)
    name, path, typed = {
        "home": ("Nora", "/", {"#name": "Nora", "#code": "BCD"}),
        "invite": ("Nora", room.path, {"#name": "Nora"}),
        "one phone": ("Nora", "/one-phone", {"#name": "Nora"}),
        "clue": (scenario.awaited[0], room.path, {"[name=text]": "Costa"}),
    }[door]
    tab = room.device(name, locale="es-ES")
    tab.page.goto(tab.site + path)
    for field, text in typed.items():
        tab[field].fill(text)
    if door == "clue":
        tab.open_menu()
    tab[".languages summary"].click()
    tab.page.get_by_role("link", name="English").click()
    expect(tab["html"]).to_have_attribute("lang", "en")
    for field, text in typed.items():
        expect(tab[field]).to_have_value(text)
    assert tab.page.url == tab.site + path


def test_a_code_alone_leads_to_the_invite_and_a_wrong_one_keeps_the_name(evening):
    room = evening(Scenario())
    nora = room.device("Nora")
    nora.page.goto(nora.site)
    nora["#name"].fill("Nora")
    nora["#code"].fill("bbb bbb")
    nora["#code"].press("Enter")
    expect(nora.alert).to_be_visible()
    expect(nora["#name"]).to_have_value("Nora")

    nora["#name"].clear()
    nora["#code"].fill(room.code)
    nora["#code"].press("Enter")
    expect(nora["form#join"]).to_be_visible()
    expect(nora.alert).to_have_count(0)
    assert len(room.room.players) == 4


@pytest.mark.parametrize(
    ("door", "script"), [("rooms", True), ("join", True), ("one-phone", True), ("join", False)]
)
def test_going_back_after_a_refused_name_is_no_resubmission_error(evening, door, script):
    room = evening(Scenario())
    nora = room.device("Nora", java_script_enabled=script)
    nora.page.goto(nora.site + {"rooms": "/", "join": room.path, "one-phone": "/one-phone"}[door])
    if door == "one-phone":
        nora.type_names(["Leo", "Sara"])
    nora["#name"].fill(TOO_LONG)
    with nora.page.expect_navigation():
        nora["button.main"].click()
    expect(nora.alert).to_be_visible()
    if door == "one-phone":
        nora.page.get_by_role("button", name=TOO_LONG).click()
    nora["#name"].fill("Nora")
    nora["button.main"].click()
    nora.sees_seat("Nora")
    entered = nora.page.url

    nora.page.go_back()
    if script:
        nora.sees_seat("Nora")
        assert nora.page.url == entered
    else:
        expect(nora.form(door)).to_be_visible()


def test_the_room_that_follows_an_invite_has_its_script_and_style_already(evening):
    room = evening(Scenario())
    nora, cached = room.device("Nora"), "performance.getEntriesByType('resource')"
    nora.page.goto(nora.site + room.path, wait_until="networkidle")
    nora["#name"].fill("Nora")
    nora.press("join")
    nora.streaming("lobby")
    sizes = nora.page.evaluate(f"{cached}.map((file) => [file.name, file.transferSize])")
    assert [size for url, size in sizes if re.search(r"room\.(js|css)", url)] == [0, 0]
