"""Elimination and written clues, as they are played."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.lines import in_seat_order
from tests.support.processes import eventually
from tests.support.scenario import SEVEN, Scenario

pytestmark = pytest.mark.slow


def writing(*names, **settings):
    return in_seat_order(dealt(*names, clues="written", **settings)).everyone("confirm")


def type_clue(tab, text):
    tab.form("clue").get_by_role("textbox").fill(text)
    tab.press("clue")


def test_seven_play_an_elimination_round_with_written_clues(evening):
    scenario = Scenario(*SEVEN, elimination=True, clues="written", impostors=2)
    room = evening(in_seat_order(scenario.deal("Faro", impostor=["Alex", "Nora"])))
    tabs = {name: room.browser(name) for name in SEVEN}
    tv = room.device("TV").open(f"{room.path}/tv")
    for tab in tabs.values():
        tab.confirm()

    still_in, given = list(SEVEN), []
    for lap, (out, role) in enumerate([("Leo", "Innocent"), ("Nora", "Impostor"), ("Alex", "")], 1):
        for name in still_in:
            expect(tabs[name].page).to_have_title("Your turn · El Impostor")
            given.append(f"<i>{name} {lap}")
            type_clue(tabs[name], given[-1])
            expect(tabs["Leo"][f'[data-clue="{room.ids[name]}"]'].last).to_have_text(given[-1])
        tabs["Maya"].press("call-vote")
        for name in still_in:
            tabs[name].vote(f"{'Sara' if name == out else out} <i>")
        still_in.remove(out)
        if role:
            tv.sees("verdict")
            expect(tv[".stamp"]).to_have_text(role)
            expect(tv[f'[data-name="{out}"][data-out]']).to_be_visible()
            expect(tabs[out][".stage"]).to_contain_text("You are out")
            assert "Faro" not in tv.page.content()
            tabs["Maya"].press("next")

    tabs["Alex"].guess("Muelle")
    tv.sees_winner("group")
    expect(tabs["Leo"]["[data-clue]"]).to_have_text(given)
    expect(tabs["Leo"]["#retelling .rule"]).to_contain_text(["Leo", "Nora", "Alex"])


def test_a_half_typed_clue_keeps_its_letters_and_focus_and_a_refused_one_stays(evening):
    room = evening(writing())
    maya, leo = room.browser("Maya"), room.browser("Leo")
    field = maya.form("clue").get_by_role("textbox")
    field.press_sequentially("el fa")
    room.join("Nora")
    room.tap("Sara", "leave")
    expect(maya["#notices"]).to_be_visible()
    maya.page.keyboard.type("ro\n")
    expect(maya.alert).to_contain_text("your word")
    expect(field).to_have_value("el faro")

    leo["[data-card] > summary"].focus()
    type_clue(maya, "灯台 <b>")
    expect(leo["[data-clue]"]).to_have_text("灯台 <b>")
    expect(leo["[data-card] > summary"]).to_be_focused()


def test_a_tab_left_in_the_background_says_when_it_is_their_turn(evening):
    room = evening(writing(discussion_seconds=0))
    leo = room.browser("Leo", clock=True).stop_clock()
    leo.hide()
    leo.page.clock.fast_forward("02:00")
    expect(leo.page).to_have_title("El Impostor")
    room.tap("Maya", "pass")
    eventually(lambda: leo.page.clock.fast_forward("00:31") or "Your turn" in leo.page.title())


@pytest.mark.parametrize("javascript", [True, False], ids=["with JavaScript", "without"])
def test_one_phone_is_handed_over_for_each_clue(evening, javascript):
    scenario = Scenario("Maya", clues="written").add_guest("Leo").add_guest("Alex")
    room = evening(in_seat_order(scenario.deal("Faro", impostor="Alex")).everyone("confirm"))
    phone = room.device("Maya", java_script_enabled=javascript)
    phone.page.goto(phone.site + room.path)
    for name in ("Maya", "Leo", "Alex"):
        expect(phone["[data-card]"]).to_have_count(0)
        phone[f'[data-pass="{room.ids[name]}"]'].click()
        if not javascript:
            phone.page.wait_for_url("**turn=*")
        if name == "Leo":
            type_clue(phone, "faro")
            expect(phone.alert).to_be_visible()
        type_clue(phone, f"de {name}")
    phone.sees("discussion")
    expect(phone["[data-clue]"]).to_have_text(["de Maya", "de Leo", "de Alex"])


def test_a_last_call_names_whoever_the_page_shows_as_awaited(evening):
    room = evening(writing().do("Maya", "pass"))
    maya = room.browser("Maya")
    with maya.page.expect_request("**/continue") as sent:
        maya.press("continue")
    assert sent.value.post_data_json["awaited"] == room.ids["Leo"]
    expect(maya[".last-call"]).to_be_visible()
