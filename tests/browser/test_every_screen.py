"""Each screen, for each kind of viewer: accessible, and fitting the smallest phone."""

import io
from itertools import chain

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from app.game.store.setups import Setups
from tests.support.browser import SMALLEST
from tests.support.layout import BROKEN_NAMES, BROKEN_TEXTS, LAYOUT_FAULTS, faults_of
from tests.support.scenario import Scenario
from tests.support.scenes import LONG_NAMES, TV, scenes, three_laps
from tests.support.screens import sit
from tests.support.stored import device_of, plant, token_of

pytestmark = pytest.mark.slow
OPEN_EVERYTHING = """document
  .querySelectorAll("details:not(#menu, .person, .tile, .languages, #room-is-full)")
  .forEach((details) => details.open = true)"""


def every_screen(person, store):
    """Shows each one in turn, and yields its title."""
    for path in ("/", "/rules", "/one-phone", "/r/BBBBBB", "/nowhere"):
        person.page.goto(person.site + path)
        yield path
    person[".languages summary"].click()
    yield "the languages"
    for title, scenario, viewers in scenes(LONG_NAMES):
        for viewer in viewers:
            sit(person, store, scenario, viewer)
            person.page.evaluate(OPEN_EVERYTHING)
            yield f"{title}, for {viewer}"
            for tile in person[".tile"].all() if title in ("saved", "result") else ():
                person.open_tile(name := tile.get_attribute("id").removeprefix("sheet-"))
                yield f"{title}, the sheet of {name}"
                person.done()
            if title == "lobby" and viewer == scenario.host:
                person["#room-is-full > summary"].click()
                yield f"{title}, the offer of a group"
                person["#room-is-full > summary"].click()
            if title == "saved" and viewer == scenario.host:
                yield from _saved_setup(person, store, scenario)
            if title in ("discussion", "shared-talk"):
                person.open_menu()["#languages > summary"].click()
                yield f"{title}, the menu of {viewer}"
            if title in ("lobby", "result") and person["#roster a"].count():
                person["#menu > summary"].click()
                yield f"{title}, the menu of {viewer}"
                person["#menu > summary"].click()
                person["#roster a"].last.click()
                yield f"{title}, a face's sheet for {viewer}"


def _saved_setup(person, store, scenario):
    title, owner = "Unidad 3: la comida y las compras", device_of(token_of(scenario.host))
    setup_id = Setups(store.backend, 10**9).add(scenario.room.setup, title, owner, "once")
    person.context.add_cookies([{"name": "setup", "value": setup_id, "url": person.site}])
    for path in (f"/s/{setup_id}", f"/s/{setup_id}/edit", "/setups", "/", "/one-phone"):
        assert person.page.goto(person.site + path).ok
        person.page.evaluate(OPEN_EVERYTHING)
        yield f"{path}, with a saved set-up"


def test_in_spanish_axe_finds_nothing_and_twelve_long_names_fit_320_px(game, store, player):
    # Tall, so that nothing is judged while it is scrolled under the dock.
    person = player(game.url, locale="es", viewport={"width": 320, "height": 5000})
    axe, found = Axe(), {}
    every_rule = {"rules": {rule: {"enabled": True} for rule in ("target-size", "p-as-heading")}}
    for title in every_screen(person, store):
        violations = axe.run(person.page, options=every_rule).response["violations"]
        found[title] = [(it["id"], node["html"][:120]) for it in violations for node in it["nodes"]]
        found[title] += faults_of(person, LAYOUT_FAULTS, BROKEN_NAMES, BROKEN_TEXTS)
    assert {title: faults for title, faults in found.items() if faults} == {}


def test_in_german_twelve_long_names_fit_320_px_and_so_does_doubled_text(game, store, player):
    person, found = player(game.url, locale="de", viewport=SMALLEST), {}
    for title in every_screen(person, store):
        found[title] = faults_of(person, LAYOUT_FAULTS, BROKEN_NAMES, BROKEN_TEXTS)
        person.tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        found[f"{title}, at 200%"] = faults_of(person, LAYOUT_FAULTS)
        person.tools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    assert {title: faults for title, faults in found.items() if faults} == {}


def test_the_tv_shows_twelve_players_without_scrolling(game, store, player):
    tv = player(game.url, locale="es", viewport={"width": 1280, "height": 720})
    heights, sizes = {}, []
    for title, scenario, viewers in chain(scenes(LONG_NAMES), three_laps(LONG_NAMES)):
        if TV in viewers:
            sit(tv, store, scenario, TV)
            heights[title] = tv.page.evaluate("document.documentElement.scrollHeight")
            sizes.append(tv["html"].evaluate("it => parseFloat(getComputedStyle(it).fontSize)"))
    assert min(sizes) > 11
    assert {title: height for title, height in heights.items() if height > 720} == {}
    assert len(heights) > 7


@pytest.mark.parametrize("hint", ["none", "word"])
def test_a_glance_cannot_tell_one_card_from_another(game, store, player, hint):
    person = player(game.url, locale="es-AR")

    def pictures(impostor):
        sit(person, store, Scenario(hint=hint).deal("Palomitas", impostor=impostor), "Leo")
        closed = Image.open(io.BytesIO(person.page.screenshot())).convert("L")
        person.read_card()
        return closed, Image.open(io.BytesIO(person["[data-card]"].screenshot())).convert("L")

    (closed, civilian), (also_closed, impostor) = pictures("Alex"), pictures("Leo")
    assert ImageChops.difference(closed, also_closed).getbbox() is None
    assert civilian.size == impostor.size
    assert ImageChops.difference(civilian, impostor).getbbox()
    brightness = [ImageStat.Stat(card).mean[0] for card in (civilian, impostor)]
    assert brightness[0] == pytest.approx(brightness[1], rel=0.02)


def test_the_region_question_is_accessible_and_leaves_the_main_button_in_view(game, store, player):
    person = player(game.url, locale="es-419", viewport=SMALLEST)
    for path in ("/", f"/r/{plant(store, Scenario())}"):
        person.page.goto(person.site + path)
        expect(person[".region"]).to_be_in_viewport(ratio=1)
        expect(person["button.main"]).to_be_in_viewport(ratio=1)
        assert person.page.evaluate(LAYOUT_FAULTS) == []
        assert Axe().run(person.page).response["violations"] == []
