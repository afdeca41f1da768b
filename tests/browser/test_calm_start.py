"""From the home page to a game, on a small phone: what is in view, and how many taps it takes."""

import pytest
from playwright.sync_api import expect

from app.game.rules.game_cards import GAME_CARDS
from app.languages import DIALECTS
from tests.support.browser import PHONE
from tests.support.scenario import FIVE, NAMES, Scenario
from tests.support.screens import sit

pytestmark = pytest.mark.slow
FAMILY = ("Mamá", "Papá", "Valentina", "Leo", "Abuela")
CONTROLS = "a, button, summary, input, textarea"


def tap(person, control):
    """Unlike Playwright's click, it does not scroll: the control has to be in view and on top."""
    expect(control).to_be_in_viewport(ratio=1)
    control.click()
    assert person.page.evaluate("scrollY") == 0


def height_of(person):
    return person.page.evaluate("document.documentElement.scrollHeight")


def test_home_offers_two_equal_ways_with_pictures_and_the_code_apart(player, lan):
    person = player(lan, locale="es-ES")
    person.page.goto(lan)
    own_phones, one_phone = (way.bounding_box() for way in person[".ways > :has(svg)"].all())
    assert own_phones == one_phone | {"x": own_phones["x"]}
    assert person["#code"].bounding_box()["y"] > one_phone["y"] + one_phone["height"]
    expect(person["#code"]).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("javascript", [True, False])
def test_a_family_gets_from_the_home_page_to_their_cards_without_scrolling(player, lan, javascript):
    phone = player(lan, locale="es-ES", java_script_enabled=javascript)
    phone.page.goto(lan)
    tap(phone, phone.page.get_by_role("link", name="Un teléfono"))
    for count, name in enumerate(("Mmá", *FAMILY), 1):
        phone["#name"].fill(name)
        tap(phone, phone.page.get_by_role("button", name="Añadir"))
        expect(phone["#faces .look"]).to_have_count(count)
    tap(phone, phone.page.get_by_role("button", name="Mmá"))
    expect(phone["#faces bdi"]).to_have_text(FAMILY)
    tap(phone, phone.page.get_by_role("button", name="Empezar la partida"))
    for name in FAMILY:
        tap(phone, phone["a[data-pass]"].filter(has_text=name))
        expect(phone["[data-card] .reading"]).to_be_in_viewport(ratio=1)
        tap(phone, phone.form("confirm").locator("button"))
    phone.sees("discussion")


def test_one_phone_keeps_names_from_home_from_a_paste_and_through_a_change_of_language(player, lan):
    phone = player(lan)
    phone.page.goto(lan)
    phone["#name"].fill("Ana")
    phone['a[href="/one-phone"]'].click()
    expect(phone["#add"]).to_be_visible()
    expect(phone["#name"]).to_have_value("Ana")
    phone["#add"].click()
    phone["#name"].fill("<b>Leo</b>\nSara, Abu")
    phone[".languages summary"].click()
    phone.page.get_by_role("link", name="Italiano").click()
    expect(phone["h1"]).to_have_text("Chi gioca?")
    expect(phone["#faces bdi"]).to_have_text(["Ana", "<b>Leo</b>", "Sara", "Abu"])


def test_one_phone_keeps_its_names_through_a_reload_the_rules_and_back(player, lan):
    phone = player(lan)
    phone.page.goto(f"{lan}/one-phone")
    phone.type_names(FAMILY[:3])
    phone.page.reload()
    expect(phone["#faces bdi"]).to_have_text(FAMILY[:3])
    for path in ("/rules", "/one-phone"):
        phone.page.goto(lan + path)
    expect(phone["#faces bdi"]).to_have_text(FAMILY[:3])
    phone["#name"].fill(FAMILY[3])
    phone["[name=options]"].click()
    phone.sees("lobby")
    phone.page.go_back()
    expect(phone["#faces bdi"]).to_have_text(FAMILY[:4])


def test_no_field_of_the_home_page_covers_a_language(player, lan):
    person = player(lan, locale="es-ES")
    person.page.goto(lan)
    person[".languages summary"].click()
    for link in person[".languages a[lang]"].all():
        link.click(trial=True)
    expect(person[".languages a[lang]"]).to_have_count(len(DIALECTS))


def test_the_hosts_lobby_is_one_screen_with_a_dozen_controls_at_most(player, game, store):
    laptop = game.url.replace("127.0.0.1", "laptop.local")  # whose ticket has a line about Wi-Fi
    maya = player(laptop, locale="es-ES")
    lobbies = {f"{count} players": Scenario(*NAMES[:count]) for count in (1, 8, 12)}
    lobbies |= {name: Scenario(*FIVE, **card.values) for name, card in GAME_CARDS.items()}
    lobbies["everyone's words"] = Scenario(*FIVE, categories=["everyone"])
    for title, scenario in lobbies.items():
        sit(maya, store, scenario, "Maya")
        assert height_of(maya) == PHONE["height"], title
        for part in (".ticket", "#roster li:last-child", "#options", ".dock"):
            expect(maya[part], title).to_be_in_viewport(ratio=1)
        controls = maya[CONTROLS].locator("visible=true").count()
        assert controls - maya["#roster a, .unseen input"].count() <= 12, title


def test_an_arrival_is_announced_and_leaves_the_qr_code_where_it_is(evening):
    room = evening(Scenario("Maya"))
    maya = room.browser("Maya")
    before = maya[".ticket img"].bounding_box()
    room.join("Nora")
    expect(maya["#announcer"]).to_contain_text("Nora has joined")
    assert maya[".ticket img"].bounding_box() == before


def test_a_guest_sees_who_is_here_and_what_will_be_played_on_one_screen(evening):
    scenario = Scenario(*NAMES[:5], categories=["food"], share_turns=True)
    leo = evening(scenario).browser("Leo", locale="es-ES")
    expect(leo[".setup b"]).to_have_text(["Clásico", "Comida"])
    expect(leo["#terms"]).to_contain_text("Uno no tiene palabra")
    assert height_of(leo) == PHONE["height"]


def test_a_host_gets_footballers_with_elimination_in_four_taps(player, lan, store):
    maya = player(lan, "Maya", locale="es-ES")
    code = maya.create()
    for text in ("Clásico", "Eliminación", "De todo un poco", "Futbolistas"):
        tap(maya, maya.page.get_by_text(text, exact=True).locator("visible=true"))
    expect(maya[".large > summary b"]).to_have_text(["Eliminación", "Futbolistas"])
    expect(maya["details[open]"]).to_have_count(0)
    settings = store.load(code).room.settings
    assert (settings.elimination, settings.categories) == (True, ("footballers",))
