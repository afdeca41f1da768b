"""With five players a round needs no scrolling on a phone of 360 by 640."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.round_of_five import (
    GUEST,
    HOST,
    IMPOSTOR,
    round_of_five,
    round_of_five_on_one_phone,
)
from tests.support.screens import sit

pytestmark = pytest.mark.slow
HEIGHT = "document.documentElement.scrollHeight"
BOTTOM = "it => it.getBoundingClientRect().bottom"
RESULT = ("[data-winner]", "[data-word]", "#points", "#roster li:nth-child(3)")


def overflow(person):
    """Returns by how much the screen is too tall. Of a result, only its news has to fit."""
    if person["[data-winner]"].count():
        dock = person["#room > .dock"].bounding_box()["y"]
        return max(person[part].evaluate(BOTTOM) for part in RESULT) - dock
    if person["[data-card].unread"].count():
        closed = person.page.evaluate(HEIGHT)
        person.read_card()
        expect(person.form("confirm")).to_be_in_viewport(ratio=1)
        return max(closed, person.page.evaluate(HEIGHT)) - PHONE["height"]
    return person.page.evaluate(HEIGHT) - PHONE["height"]


@pytest.mark.parametrize(
    ("locale", "clues"), [("es-AR", "spoken"), ("de", "spoken"), ("es", "written")]
)
def test_every_screen_of_a_first_round_fits(game, store, player, locale, clues):
    person, found = player(game.url, locale=locale), {}
    for title, scenario in round_of_five(clues=clues):
        for viewer in (HOST, GUEST, IMPOSTOR) if title == "guess" else (HOST, GUEST):
            sit(person, store, scenario, viewer)
            found[title, viewer] = overflow(person)
    assert {screen: excess for screen, excess in found.items() if excess > 0} == {}


@pytest.mark.parametrize("locale", ["es", "de"])
def test_so_does_every_screen_on_one_phone(game, store, player, locale):
    person, found = player(game.url, locale=locale), {}
    for title, scenario, viewer in round_of_five_on_one_phone():
        sit(person, store, scenario, viewer)
        found[title] = overflow(person)
    assert {screen: excess for screen, excess in found.items() if excess > 0} == {}
