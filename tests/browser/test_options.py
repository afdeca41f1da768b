"""The tiles and their sheets: what the screen shows is what is played."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALLEST
from tests.support.evening import dealt
from tests.support.processes import eventually
from tests.support.scenario import Scenario
from tests.support.thumb import hold_next

pytestmark = pytest.mark.slow
LAY_OVER = """(it, { x, y }) =>
  Object.assign(it.closest("label").style, { position: "fixed", left: `${x}px`, top: `${y}px` })"""


def test_a_card_tapped_while_another_is_on_its_way_counts_and_everyone_sees_both(evening):
    room = evening(Scenario())
    maya = room.browser("Maya", viewport=SMALLEST, locale="es")
    tv = room.device("TV", locale="es").open(f"{room.path}/tv")
    let_go = hold_next(maya, "settings")
    maya.pick_game("elimination")
    maya.pick_words("footballers")
    let_go()
    expect(tv[".setup b"]).to_have_text(["Eliminación", "Futbolistas"])
    expect(maya[".large > summary b"]).to_have_text(["Eliminación", "Futbolistas"])
    expect(maya[".tile[open]"]).to_have_count(0)
    assert (room.room.settings.elimination, room.room.settings.categories) == (
        True,
        ("footballers",),
    )


@pytest.mark.parametrize("javascript", [True, False])
def test_words_are_mixed_by_their_boxes_and_lead_to_the_own_list(evening, javascript):
    room = evening(Scenario())
    maya = room.device("Maya", java_script_enabled=javascript)
    maya.page.goto(maya.site + room.path)
    maya.pick_words("footballers-legends")
    expect(maya["#sheet-words > summary b"]).to_have_text("Soccer legends")
    maya.open_tile("words")
    maya.page.get_by_role("checkbox", name="Anime").check()
    maya["#to-own-list"].click()
    expect(maya["[name=text]"]).to_be_visible()
    expect(maya["#sheet-words > summary b"]).to_have_text("Anime, Soccer legends")


def test_options_are_saved_as_they_change_and_arrivals_wipe_nothing(evening):
    room = evening(Scenario())
    maya = room.browser("Maya")
    maya.set("discussion_seconds", "300")
    maya.open_tile("rules")
    maya["#sheet-rules button[value='7']"].click()
    expect(maya["#sheet-rules > summary"]).to_contain_text("7 rounds · 5 min")
    maya["[name=rounds]"].fill("1")
    room.join("Nora")
    maya.sees_seat("Nora")
    maya.page.keyboard.type("2")
    maya.page.keyboard.press("Enter")
    expect(maya["#sheet-rules > summary"]).to_contain_text("12 rounds")
    assert (room.room.settings.rounds, room.room.settings.discussion_seconds) == (12, 300)


def test_an_option_changed_while_another_is_being_saved_is_kept(evening):
    room = evening(Scenario())
    maya = room.browser("Maya")
    maya.open_tile("rules")
    let_go = hold_next(maya, "settings")
    maya["[name=guess]"].uncheck()
    maya["[name=hint][value=word]"].check()
    maya["[name=guess]"].check()
    room.join("Nora")
    maya.sees_seat("Nora")
    let_go()
    expect(maya["#terms > .rule"]).to_have_text("The impostor gets a distant hint.")
    assert room.room.settings.guess
    expect(maya["[name=guess]"]).to_be_checked()


def test_a_bad_value_is_refused_by_its_field_blocks_no_other_and_stops_the_start(evening):
    room = evening(Scenario().everyone("ready"))
    maya = room.browser("Maya")
    maya.set("rounds", "500")
    maya.pick_game("elimination")
    expect(maya["#sheet-game > summary b"]).to_have_text("Elimination")
    room.tap("Leo", "rename", name="León")
    maya.sees_seat("León")
    maya.press("start")
    expect(maya["#field-rounds .refusal"]).to_be_visible()
    expect(maya["#field-rounds .refusal"]).to_contain_text("1 to 99")
    expect(maya["[name=rounds]"]).to_have_value("500")
    assert (room.room.phase, room.room.settings.rounds) == ("lobby", 5)

    maya["[name=rounds]"].fill("9")
    maya.done()
    maya.press("start")
    maya.sees("reveal")
    assert (room.room.settings.rounds, room.room.settings.elimination) == (9, True)


def test_an_option_whose_post_was_lost_is_sent_again_before_the_start(evening):
    room = evening(Scenario().everyone("ready"))
    maya = room.browser("Maya")
    maya.page.route("**/settings", lambda route: route.abort())
    maya.set("hint", "word")
    maya.press("start")
    expect(maya.alert).to_contain_text("did not get through")
    expect(maya[".htmx-request"]).to_have_count(0)
    assert room.room.phase == "lobby"
    maya.page.unroute("**/settings")
    maya.press("start")
    maya.sees("reveal")
    assert room.room.settings.hint == "word"


def test_a_card_stands_in_for_categories_that_were_cleared(evening):
    room = evening(Scenario(categories=["food"]).everyone("ready"))
    maya = room.browser("Maya")
    maya.set("categories", "food")
    expect(maya.alert).to_contain_text("at least one category")
    maya.pick_words("easy")
    expect(maya["[name=categories]:checked"]).to_have_value("easy")
    maya.press("start")
    maya.sees("reveal")
    assert room.room.current.word.pack == "easy"


def tap_outside_the_sheet(tab):
    tab.page.mouse.click(tab[".tile[open] .sheet"].bounding_box()["x"] / 2, 300)
    expect(tab[".tile[open]"]).to_have_count(0)


@pytest.mark.parametrize("is_saved", [True, False])
def test_a_tap_outside_a_sheet_closes_it_before_or_just_after_a_choice_is_saved(evening, is_saved):
    room = evening(dealt().accuse("Leo"))
    maya = room.browser("Maya")
    maya["#options > summary"].click()
    maya.open_tile("rules")
    let_go = hold_next(maya.freeze(), "settings")
    maya["[name=discussion_seconds][value='0']"].check()
    if not is_saved:
        tap_outside_the_sheet(maya)
    let_go()
    expect(maya["#terms"]).to_contain_text("No timer")
    if is_saved:
        tap_outside_the_sheet(maya)
    maya.animate(speed=30)
    maya.press("next")
    maya.sees("reveal")
    assert room.room.current.settings.discussion_seconds == 0


def test_so_it_does_after_a_choice_that_lies_over_the_sheets_own_tile(evening):
    maya = evening(Scenario()).browser("Maya")
    tile = maya["#sheet-rules > summary"].bounding_box()
    maya.open_tile("rules")
    choice = maya.freeze()["[name=discussion_seconds][value='0']"]
    choice.evaluate(LAY_OVER, tile)
    choice.check()
    tap_outside_the_sheet(maya)


def test_without_javascript_a_tap_outside_a_sheet_keeps_what_was_chosen(evening):
    room = evening(dealt().accuse("Leo"))
    maya = room.device("Maya", java_script_enabled=False)
    maya.page.goto(maya.site + room.path)
    maya["#options > summary"].click()
    maya.open_tile("rules")
    maya["[name=discussion_seconds][value='0']"].check()
    tap_outside_the_sheet(maya)
    expect(maya["#terms"]).to_contain_text("No timer")
    maya.press("next")
    maya.sees("reveal")
    assert room.room.current.settings.discussion_seconds == 0


def test_a_card_whose_post_was_lost_stops_the_start(evening):
    room = evening(Scenario().everyone("ready"))
    maya, held = room.browser("Maya"), []
    maya.page.route("**/settings", lambda route: held.append(route))
    maya.pick_words("footballers")
    maya.press("start")
    eventually(lambda: maya.page.title() and held)[0].abort()
    expect(maya.alert).to_contain_text("did not get through")
    maya.from_menu("lock")
    eventually(lambda: maya.page.title() and room.room.locked)
    assert room.room.phase == "lobby"
