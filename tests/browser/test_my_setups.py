"""Saved set-ups in Chromium: the editor, and a teacher's term from her lists to the report."""

import csv

import pytest
from playwright.sync_api import expect

from tests.support.classes import Pupil, Seated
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


def test_going_back_with_a_title_half_typed_asks_first(teacher):
    teacher["#title-text"].click()
    teacher.page.keyboard.type(" bis")
    with teacher.page.expect_event("dialog") as asking:
        teacher.page.on("dialog", lambda dialog: dialog.dismiss())
        teacher.page.evaluate("setTimeout(() => history.back())")
    assert asking.value.type == "beforeunload"
    expect(teacher["#title-text"]).to_have_value("Unidad 3 bis")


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


def test_a_list_that_waited_behind_an_outdated_edit_is_refused_too(teacher, colleague):
    held = []
    teacher.page.route("**/title", lambda route: held.append(route))
    colleague.edit("words", text="Faro\nNuve\nPuente")
    teacher["#title-text"].fill("El tiempo")
    with teacher.page.expect_request("**/title"):
        teacher.open_tile("list")
    teacher["#words-text"].fill("Faro\nNube")
    teacher["#use-words"].click()
    held[0].continue_()
    expect(teacher["#words .refusal"]).to_contain_text("changed somewhere else")
    assert "Puente" in colleague.editor().text


def write_list(teacher, text):
    teacher.open_tile("list")
    teacher["#words-text"].fill(text)
    teacher["#use-words"].click()
    expect(teacher["#as-read"]).to_contain_text(text.rpartition(",")[2])
    teacher.done()


def play_a_round(teacher, pupils):
    expect(teacher["[data-table]"]).to_have_count(1)
    for pupil in pupils:
        pupil.visit()
    Seated(pupils).play_a_round()


def test_a_teacher_keeps_three_lists_mends_one_plays_two_and_takes_the_report(game, player):
    teacher, links = player(game.url), {}
    teacher.page.goto(f"{game.url}/setups")
    for title, row in {"Sea": "Faro,Torre", "Food": "Kezo,Leche", "Sky": "Nube,Agua"}.items():
        teacher.press("setups")
        teacher["#title-text"].fill(title)
        write_list(teacher, f"word,meaning\n{row}")
        links[title] = teacher["[data-setup]"].inner_text()
        teacher['main a[href="/setups"]'].click()
    expect(teacher["[data-saved] h2"]).to_have_text(["Sky", "Food", "Sea"])

    teacher['[data-saved]:has-text("Food") a[href$="/edit"]'].click()
    write_list(teacher, "word,meaning\nQueso,De leche")
    teacher.page.goto(links["Food"])
    teacher.press("groups")
    expect(teacher["#terms"]).to_contain_text("Food")
    pupils = [Pupil(game.url, name, teacher.page.url[-6:]) for name in ("Ana", "Leo", "Sara")]
    for pupil in pupils:
        pupil.enter()
    expect(teacher["[data-member]"]).to_have_count(3)
    teacher["#size-4"].click()
    play_a_round(teacher, pupils)

    teacher["#mix > summary"].click()
    teacher["#choose"].click()
    teacher['#choices a:has-text("Sky")'].click()
    expect(teacher["#chosen"]).to_contain_text("Sky")
    teacher["#size-4"].click()
    play_a_round(teacher, pupils)

    teacher["#report"].click()
    with teacher.page.expect_download() as download:
        teacher['a[href$="/report.csv"]'].click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert sorted(row[:2] for row in rows[1:3]) == [["Nube", "Agua"], ["Queso", "De leche"]]
