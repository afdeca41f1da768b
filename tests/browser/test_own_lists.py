"""The host's own list, from the box to a saved link."""

import pytest
from playwright.sync_api import expect

from app.game.words.word import own_word
from tests.support.browser import SMALLEST
from tests.support.evening import dealt
from tests.support.processes import eventually
from tests.support.scenario import Scenario
from tests.support.thumb import hold_next

pytestmark = pytest.mark.slow
LONG = [f"Cosa {n}" for n in range(200)]


def with_list_open(room, **options):
    maya = room.device("Maya", **options)
    maya.page.goto(maya.site + room.path)
    maya.open_tile("list")
    return maya


def choose_file(tab, content, name="words.csv"):
    tab["[type=file]"].set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})


@pytest.mark.parametrize("javascript", [True, False])
def test_a_teacher_goes_from_a_quizlet_export_to_a_link_that_opens_a_room(player, lan, javascript):
    ana = player(lan, "Ana", viewport=SMALLEST, locale="es", java_script_enabled=javascript)
    ana.create()
    ana.page.get_by_text("Tu lista", exact=True).click()
    ana["[name=text]"].fill("la ventana\twindow\nel tejado\troof")
    ana.page.get_by_role("button", name="Usar estas palabras").click()
    expect(ana["[data-list-note]"].first).to_be_in_viewport()
    ana.page.get_by_role("button", name="Su significado").click()
    expect(ana["[data-list-note]"]).to_have_count(0)
    ana.done()
    ana.open_tile("save")
    ana.page.get_by_role("button", name="Guardar todo como un enlace").click()
    expect(ana["a[data-setup]"]).to_be_in_viewport()

    leo = player(lan, "Leo")
    leo.page.goto(ana.follow("a[data-setup]").page.url)
    leo["#name"].fill("Leo")
    leo.press("rooms")
    expect(leo["[data-custom-words] li"]).to_have_text(["la ventana window", "el tejado roof"])


@pytest.mark.parametrize("javascript", [True, False])
@pytest.mark.parametrize("as_file", [True, False])
def test_a_list_that_is_only_pasted_or_chosen_is_played(evening, as_file, javascript):
    room = evening(Scenario().everyone("ready"))
    maya = with_list_open(room, java_script_enabled=javascript)
    choose_file(maya, b"Alfajor") if as_file else maya["[name=text]"].fill("Alfajor")
    let_go = hold_next(maya, "words") if javascript else None
    maya.done()
    maya.press("start")
    if let_go:
        let_go()
    maya.sees("reveal")
    assert room.room.current.word.text == "Alfajor"


@pytest.mark.parametrize(
    ("locale", "javascript", "meaning"),
    [("es", True, "Su significado"), ("de", False, "Die Bedeutung")],
)
def test_a_teacher_mends_a_title_and_an_unknown_header_in_two_taps(
    evening, locale, javascript, meaning
):
    room = evening(Scenario())
    maya = with_list_open(room, viewport=SMALLEST, locale=locale, java_script_enabled=javascript)
    maya["[name=text]"].fill("Tema 3\nPaís\tCapital\nPerú\tLima\nChile\tSantiago\nCuba\tLa Habana")
    maya.press("words")
    first_word = maya["[data-list-note]"].get_by_role("button", name="Perú")
    expect(first_word).to_be_in_viewport(ratio=1)
    expect(maya["#list-grid td"].first).to_be_in_viewport()
    first_word.click()
    expect(maya["#list-grid s:not(:empty)"]).to_have_text(["Tema 3", "País", "Capital"])
    role = maya.page.get_by_role("button", name=meaning)
    expect(role).to_be_in_viewport(ratio=1)
    role.click()
    expect(maya["[data-list-note]"]).to_have_count(0)
    words = room.room.setup.own_list.words
    assert [(word.text, word.meaning) for word in words] == [
        *(("Perú", "Lima"), ("Chile", "Santiago"), ("Cuba", "La Habana"))
    ]
    assert maya[".tile[open] .sheet"].evaluate("it => it.scrollWidth <= it.clientWidth")
    assert maya["[name=text]"].bounding_box()["height"] >= 190


@pytest.mark.parametrize("javascript", [True, False])
def test_a_correction_in_the_box_is_downloaded_and_played(evening, javascript):
    room = evening(Scenario().upload("Faro", "Nuve"))
    maya = with_list_open(room, java_script_enabled=javascript)
    maya["[name=text]"].fill("Faro\nNube")
    with maya.page.expect_download() as download:
        maya["#download"].click()
    assert "Nube" in download.value.path().read_text(encoding="utf-8-sig")
    assert [word.text for word in room.room.setup.own_list.words] == ["Faro", "Nube"]


def test_a_list_that_cannot_be_read_stops_the_start_until_it_is_mended_or_cleared(evening):
    room = evening(Scenario().everyone("ready"))
    maya = with_list_open(room)
    maya["[name=text]"].fill("x" * 50)
    maya.done()
    expect(maya["#words .refusal"]).to_be_visible()
    maya.done()
    maya.press("start")
    expect(maya["#words .refusal"]).to_be_visible()
    expect(maya["[name=text]"]).to_have_value("x" * 50)
    assert room.room.phase == "lobby"
    maya["[name=text]"].fill("")
    maya.done()
    maya.press("start")
    maya.sees("reveal")


def test_the_box_keeps_the_list_and_a_bad_file_leaves_it(evening):
    maya = with_list_open(evening(Scenario()))
    words, box = maya["[data-custom-words] li"], maya["[name=text]"]
    box.fill("1. Faro\n2. Ñandú")
    maya.press("words")
    expect(words).to_have_text(["Faro", "Ñandú"])
    expect(box).to_have_value("1. Faro\n2. Ñandú")

    choose_file(maya, "Piñata;Camión;Árbol".encode("cp1252"))
    maya.press("words")
    expect(box).to_have_value("Piñata;Camión;Árbol")
    choose_file(maya, b"%PDF-1.7")
    maya.press("words")
    expect(maya.alert).to_contain_text("PDF")
    choose_file(maya, b"word\n" * 1_000_000)
    expect(maya["#words .refusal"]).to_contain_text("1024 KB")
    with maya.page.expect_download() as download:
        maya["#download"].click()
    assert "Piñata" in download.value.path().read_text(encoding="utf-8-sig")
    expect(words).to_have_count(3)


def test_categories_keep_their_meaning_when_own_words_join_them(evening):
    room = evening(Scenario())
    maya = with_list_open(room)
    maya["[name=text]"].fill("Faro")
    maya.done()
    expect(maya["#sheet-words > summary b"]).to_have_text("Own list")
    maya.set("categories", "animals")
    eventually(lambda: len(room.room.settings.categories) == 2)
    assert set(room.room.settings.categories) == {"custom", "animals"}


def test_a_long_list_stays_on_the_page_through_updates_and_is_fetched_after_a_round(evening):
    room = evening(dealt().accuse("Leo").upload(*map(own_word, LONG)))
    maya = room.browser("Maya")
    words = maya["[data-custom-words] li"]
    room.join("Nora")
    maya.sees_seat("Nora")
    expect(words).to_have_count(200)
    maya.press("next")
    maya.sees("reveal")
    maya.from_menu("cancel")
    maya.sees("result")
    expect(words).to_have_count(0)
    expect(maya["[name=text]"]).not_to_be_editable()
    maya["#options > summary"].click()
    maya.open_tile("list")
    expect(words).to_have_count(200)
    expect(maya["[name=text]"]).to_be_editable()
    assert LONG[-1] in maya["[name=text]"].input_value()


def test_what_is_typed_or_tapped_while_a_list_is_on_its_way_wins(evening):
    room = evening(Scenario().everyone("ready"))
    maya = with_list_open(room)
    maya["[name=text]"].fill("Faro\tluz\nNube\tagua")
    let_go = hold_next(maya, "words")
    maya.press("words")
    maya["[name=text]"].fill("Faro\tluz\nNube\tagua\nSol\tcalor")
    maya.done()
    let_go()
    expect(maya["[data-custom-words] li"]).to_have_count(3)
    let_go = hold_next(maya, "words")
    for role in ("Impostor’s hint", "Its meaning"):
        maya.page.get_by_role("button", name=role).click()
    maya.done()
    maya.press("start")
    let_go()
    maya.sees("reveal")
    word = room.room.current.word
    assert (bool(word.meaning), word.hint, room.room.settings.hint) == (True, "", "none")


def test_a_list_whose_post_was_lost_comes_back_into_view(evening):
    maya = with_list_open(evening(Scenario()))
    maya.page.route("**/words", lambda route: route.abort())
    maya["[name=text]"].fill("Faro")
    maya.done()
    expect(maya.alert).to_contain_text("did not get through")
    expect(maya["[name=text]"]).to_be_visible()
