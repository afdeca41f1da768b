"""With JavaScript off the game is forms, redirects and pages that refresh."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALLEST
from tests.support.classes import Class
from tests.support.evening import dealt
from tests.support.scenario import Scenario
from tests.support.scenes import LONG_NAMES

pytestmark = pytest.mark.slow
REFRESHES = 'meta[http-equiv="refresh"]'


def test_a_friend_without_javascript_is_not_interrupted_while_guessing(evening):
    room = evening(dealt().to_vote().vote(Maya="Alex", Leo="Alex", Sara="Alex"))
    alex = room.device("Alex", java_script_enabled=False)
    alex.page.goto(alex.site + room.path)
    expect(alex[REFRESHES]).to_have_count(0)
    alex.vote("Maya")
    alex.sees("guess")
    assert int(alex[REFRESHES].get_attribute("content").partition(";")[0]) > 20  # at its end
    alex.guess("x" * 90)
    expect(alex.alert).to_be_visible()
    expect(alex["[name=word]"]).to_have_value("x" * 90)
    alex.guess("el faro")
    alex.sees_winner("impostor")
    expect(alex[REFRESHES]).to_have_count(1)


def test_a_waiting_page_without_javascript_follows_the_room_by_itself(evening):
    room = evening(dealt().to_discussion())
    leo = room.device("Leo", java_script_enabled=False)
    leo.page.goto(leo.site + room.path)
    leo.sees("discussion")
    room.age(180)
    leo.sees("vote")


def strip(tab):
    return tab.page.frame_locator("iframe").locator("body")


def without_javascript(room, name, query=""):
    tab = room.device(name, java_script_enabled=False)
    tab.page.goto(tab.site + room.path + query)
    return tab


def test_the_guessers_clock_runs_while_they_type_and_no_frozen_one_shows(evening):
    room = evening(dealt().accuse("Alex"))
    alex = without_javascript(room, "Alex")
    alex["[name=word]"].fill("Fa")
    expect(strip(alex)).to_contain_text(re.compile(r"0:[23]\d"))
    room.age(20)
    expect(strip(alex)).to_contain_text(re.compile(r"0:0\d"))
    expect(alex["[name=word]"]).to_have_value("Fa")
    expect(alex[".digits:visible"]).to_have_count(0)


def test_long_names_do_not_push_the_start_of_the_sentence_out_of_the_strip(evening):
    scenario = Scenario("Leo", *LONG_NAMES[:3]).deal().do("Leo", "confirm")
    room = evening(scenario)
    leo = room.device("Leo", java_script_enabled=False, viewport=SMALLEST, locale="es")
    leo.page.goto(f"{leo.site}{room.path}?open=menu")
    expect(strip(leo)).to_contain_text(f"Esperando a {LONG_NAMES[0]}")
    expect(strip(leo).locator("a > span")).to_be_in_viewport(ratio=1)


def test_a_last_call_reaches_someone_who_is_reading_their_card(evening):
    room = evening(dealt())
    leo = without_javascript(room, "Leo")
    leo.read_card()
    room.tap("Maya", "continue")
    expect(strip(leo)).to_contain_text(re.compile(r"0:\d\d\s*Last call"))
    expect(leo["[data-word]"]).to_be_visible()


def test_the_hosts_lobby_tells_of_arrivals_and_of_a_takeover(evening):
    room = evening(Scenario())
    maya = without_javascript(room, "Maya")
    expect(strip(maya)).to_contain_text("Waiting for Leo, Sara, and Alex")
    room.join("Nora")
    expect(strip(maya)).to_contain_text("Something has changed")
    room.tap("Leo", "take-host")
    expect(strip(maya)).to_contain_text("Leo asks to be the host")
    strip(maya).get_by_role("link").click()
    maya.press("deny")
    maya.sees_seat("Nora")


def test_a_refusal_does_not_stop_the_refreshing(evening):
    room = evening(dealt().to_discussion())
    leo = without_javascript(room, "Leo", "?still=1")
    room.tap("Maya", "pause")
    leo.page.reload()
    room.tap("Maya", "resume")
    leo.from_menu("take-host")
    expect(leo.alert).to_be_visible()
    room.tap("Maya", "call-vote")
    leo.sees("vote")


def test_a_card_stays_open_long_enough_to_read_and_then_the_page_follows_again(evening):
    room = evening(dealt().to_discussion())
    leo = without_javascript(room, "Leo")
    assert leo.read_card() == "Faro"
    assert int(leo[REFRESHES].get_attribute("content").partition(";")[0]) >= 10
    room.tap("Maya", "call-vote")
    leo.sees("vote")
    expect(leo["[data-word]"]).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["room", "waiting for a table", "leader"])
def test_the_language_list_opens_on_a_page_that_does_not_soon_reload(evening, game, screen):
    room = evening(Scenario())
    leo = room.device("Leo", java_script_enabled=False)
    if screen == "room":
        leo.page.goto(leo.site + room.path)
    elif screen == "leader":
        leo.page.goto(leo.site)
        leo.press("groups")
    else:
        leo.page.goto(f"{leo.site}/g/{Class(game.url).code}")
        leo["#name"].fill("Leo")
        leo.press("join")
    expect(leo[REFRESHES]).to_have_count(1)
    is_in_menu = screen == "room"
    leo["#menu > summary" if is_in_menu else ".languages summary"].click()
    leo.page.wait_for_url("**open=*")
    expect(leo[f'{REFRESHES}:not([content^="60;"])']).to_have_count(0)
    leo.page.reload()
    if is_in_menu:
        leo[".languages summary"].click()
    leo.page.get_by_role("link", name="Italiano").click()
    expect(leo[".languages summary"]).to_contain_text("Italiano")
