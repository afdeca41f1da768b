"""The editor of a saved set-up, with JavaScript."""

import pytest
from playwright.sync_api import expect

from tests.support.owners import Owner

pytestmark = pytest.mark.slow


@pytest.fixture
def colleague(game):
    return Owner(game.url).new("Unidad 3", "Faro\nNuve")


@pytest.fixture
def teacher(game, player, colleague):
    teacher = player(game.url)
    teacher.page.goto(colleague.secret_link)
    return teacher


def test_edits_in_quick_succession_all_count_before_the_page_is_left(teacher, colleague):
    held = []
    teacher.page.route("**/words", lambda route: held.append(route))
    teacher.open_tile("list")
    teacher["#words-text"].fill("Faro\nNube\nSol")
    with teacher.page.expect_request("**/words"):
        teacher.done()
    teacher["#title-text"].fill("El tiempo")
    teacher['main a[href="/setups"]'].click()
    held[0].continue_()
    expect(teacher["[data-saved] h2"]).to_have_text("El tiempo")
    expect(teacher["[data-saved]"]).to_contain_text("3 words")


def test_a_list_that_another_owner_changed_first_is_shown_beside_what_was_typed(teacher, colleague):
    teacher.open_tile("list")
    teacher["#words-text"].fill("Faro\nNube")
    colleague.edit("words", text="Faro\nNuve\nPuente")
    teacher.done()
    expect(teacher["#words .refusal"]).to_contain_text("changed somewhere else")
    expect(teacher["#as-read"]).to_contain_text("Puente")
    expect(teacher["#words-text"]).to_have_value("Faro\nNube")
    assert "Puente" in colleague.editor().text
    teacher["#words-text"].fill("Faro\nNube\nPuente")
    teacher["#use-words"].click()
    expect(teacher["#as-read"]).to_contain_text("Nube")
