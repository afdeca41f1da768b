from playwright.sync_api import expect

from tests.support.table import Table

FORMS = {"es-ES": "Palomitas", "es-AR": "Pochoclo", "en": "Popcorn"}


def test_each_card_shows_the_rooms_word_over_the_players_own(evening):
    room = evening(Table().deal("Palomitas", impostor="Alex"))
    for name, (locale, form) in zip(("Maya", "Leo", "Sara"), FORMS.items(), strict=True):
        civilian = room.browser(name, locale=locale)
        expect(civilian["html"]).to_have_attribute("lang", locale[:2])
        assert civilian.read_card() == "Palomitas"
        own = civilian["[data-own-word]"]
        expect(own).to_have_text([] if locale == "es-ES" else [form])
        if locale != "es-ES":
            assert own.bounding_box()["y"] > civilian["[data-word]"].bounding_box()["y"]
        civilian.press("confirm")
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
        room = evening(Table().deal("Palomitas", impostor="Alex").accuse("Alex"))
        alex = (alex or room.device("Alex", locale="es-MX")).open(room.path)
        alex.guess(form.lower())
        alex.sees_winner("impostor")


def test_the_picker_changes_a_players_region_and_it_is_remembered(evening):
    room = evening(Table().deal("Palomitas", impostor="Alex"))
    leo = room.browser("Leo", locale="es-ES")
    expect(leo[".languages a:visible"]).to_have_count(0)
    leo[".languages summary"].click()
    for link in leo[".languages a"].all():
        expect(link).to_be_in_viewport(ratio=1)
    leo.page.get_by_role("link", name="Argentina").click()
    expect(leo["[data-own-word]"]).to_have_text("Pochoclo")
    expect(leo.open(room.path)["[data-own-word]"]).to_have_text("Pochoclo")
