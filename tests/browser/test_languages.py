import pytest
from playwright.sync_api import expect

from app.game.words.packs import load_packs
from app.languages import DIALECTS
from app.web.render.filters import fit
from tests.support.browser import SMALLEST
from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow
FORMS = {"es-ES": "Palomitas", "es-AR": "Pochoclo", "en": "Popcorn"}
# Tries each text in the word's place. A line may end at a space or a hyphen, but nowhere else.
BROKEN = """(node, texts) => texts.filter(([text, size]) => {
  node.closest(".word").className = `word ${size}`;
  node.textContent = text;
  return [...text.matchAll(/[^ -]+/g)].some((part) => {
    const range = new Range();
    range.setStart(node.firstChild, part.index);
    range.setEnd(node.firstChild, part.index + part[0].length);
    const lines = range.getClientRects();
    return lines[0].y !== lines[lines.length - 1].y || lines[0].right > innerWidth;
  });
})"""


def test_each_card_shows_the_rooms_word_over_the_players_own(evening):
    room = evening(Scenario().deal("Palomitas", impostor="Alex"))
    for name, (locale, form) in zip(("Maya", "Leo", "Sara"), FORMS.items(), strict=True):
        civilian = room.browser(name, locale=locale)
        expect(civilian["html"]).to_have_attribute("lang", locale[:2])
        assert civilian.read_card() == "Palomitas"
        own = civilian["[data-own-word]"]
        expect(own).to_have_text([] if locale == "es-ES" else [form])
        if locale != "es-ES":
            assert own.bounding_box()["y"] > civilian["[data-word]"].bounding_box()["y"]
        civilian.press("confirm")
        expect(civilian.form("confirm")).to_have_count(0)
    room.tap("Alex", "confirm")
    room.tap("Maya", "call-vote")
    civilian.vote("Alex")
    room.vote(Maya="Alex", Leo="Alex", Alex="Maya")
    room.tap("Alex", "guess", word="pochoclo")
    civilian.sees_winner("impostor")
    expect(civilian["#room"]).to_contain_text("Popcorn")


def test_any_form_of_the_word_wins_the_guess(evening):
    alex = None
    for form in FORMS.values():
        room = evening(Scenario().deal("Palomitas", impostor="Alex").accuse("Alex"))
        alex = (alex or room.device("Alex", locale="es-MX")).open(room.path)
        alex.guess(form.lower())
        alex.sees_winner("impostor")


def test_the_picker_changes_a_players_region_and_it_is_remembered(evening):
    room = evening(Scenario().deal("Palomitas", impostor="Alex"))
    leo = room.browser("Leo", locale="es-ES")
    expect(leo[".languages a:visible"]).to_have_count(0)
    leo.open_menu()[".languages summary"].click()
    for link in leo[".languages a"].all():
        expect(link).to_be_in_viewport(ratio=1)
    leo.page.get_by_role("link", name="Argentina").click()
    expect(leo["[data-own-word]"]).to_have_text("Pochoclo")
    expect(leo.open(room.path)["[data-own-word]"]).to_have_text("Pochoclo")


def test_every_built_in_word_is_whole_on_a_card_and_in_the_result_at_320_px(evening):
    packs = load_packs().values()
    forms = {
        word.form(dialect)
        for dialect, language in DIALECTS.items()
        for pack in packs
        for word in pack.words(language.code).values()
    }
    sized = [(form, fit(form)) for form in sorted(forms) if max(map(len, form.split())) > 6]
    scenario = Scenario().deal("Faro", impostor="Alex")
    leo = evening(scenario).browser("Leo", viewport=SMALLEST)
    leo.read_card()
    assert leo["[data-word]"].evaluate(BROKEN, sized) == []
    assert leo["[data-word]"].evaluate(BROKEN, [("Geschirrspülmaschine", "")])
    leo.open(evening(scenario.accuse("Sara")).path)
    assert leo["[data-word]"].evaluate(BROKEN, sized) == []


def test_a_phone_that_names_no_country_is_asked_for_its_region_once(evening):
    room = evening(Scenario())
    nora = room.device("Nora", locale="es-419", viewport=SMALLEST)
    nora.page.goto(nora.site + room.path)
    nora["#name"].fill("Nora")
    nora.choose("Argentina")
    nora.press("join")
    nora.sees_seat("Nora")
    expect(nora[".languages summary"]).to_contain_text("Argentina")
    nora.page.goto(nora.site)
    expect(nora["#name"]).to_have_value("Nora")
    expect(nora[".region"]).to_have_count(0)
