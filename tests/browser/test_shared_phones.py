"""One phone for everyone, guests on a friend's phone, and the TV."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.support.browser import SMALLEST
from tests.support.processes import eventually
from tests.support.scenario import FIVE, Scenario
from tests.support.scenes import LONG_NAMES

pytestmark = pytest.mark.slow
PRIVATE = "[data-card], [data-word], [name=target][type=radio]"
TV = {"width": 1920, "height": 1080}
COUNT_TAPS = "window.taps = 0; addEventListener('click', () => window.taps++, true);"


def take_the_phone(phone):
    """Checks the hand-over screen, follows it, and returns who is holding the phone."""
    link = phone["[data-pass]"].first
    expect(link).to_be_visible()
    expect(phone[PRIVATE]).to_have_count(0)
    name = phone[f'[data-player="{link.get_attribute("data-pass")}"]'].get_attribute("data-name")
    has_script = phone["html.js"].count()
    link.click()
    if not has_script:
        phone.page.wait_for_url("**turn=*")
    expect(phone["[data-card]"]).to_be_visible()
    return name


def pass_round_the_cards(phone, people):
    cards = {}
    phone.sees("reveal")
    for _ in range(people):
        name = take_the_phone(phone)
        cards[name] = phone.confirm()
        expect(phone["#announcer"]).not_to_contain_text("Faro")
    return cards


def start_on_one_phone(phone, names, button):
    phone.page.goto(phone.site)
    phone['a[href="/one-phone"]'].click()
    phone.type_names(names)
    phone.form("one-phone").locator(button).first.click()


def test_five_people_play_a_game_on_one_phone_with_five_hand_overs_a_round(player, lan):
    phone = player(lan)
    phone.context.add_init_script(COUNT_TAPS)
    start_on_one_phone(phone, FIVE, "[name=options]")
    expect(phone["#sheet-rules"]).to_be_in_viewport()
    phone.set("rounds", "2")
    phone.press("start")

    for caught in (False, True):
        phone.sees("reveal")
        phone.page.evaluate("window.taps = 0")
        cards = pass_round_the_cards(phone, 5)
        assert tuple(cards) == FIVE
        (impostor,) = (name for name, word in cards.items() if not word)
        civilian = next(name for name, word in cards.items() if word)
        phone.sees("discussion")
        expect(phone[PRIVATE]).to_have_count(0)
        phone.press("call-vote")
        phone.choose(impostor if caught else civilian)
        phone.press("point")
        if caught:
            phone.press("give-up")
        phone.sees_winner("group" if caught else "impostor")
        expect(phone["[data-word]"]).to_have_text(cards[civilian])
        assert phone.page.evaluate("window.taps") == 2 * 5 + 3 + 2 * caught
        phone.press("next")

    phone.sees("final")
    expect(phone["#recap li"]).to_have_count(2)
    phone.press("again")
    phone.sees("lobby")


@pytest.mark.parametrize("javascript", [True, False], ids=["with JavaScript", "without"])
def test_going_back_on_a_shared_phone_brings_no_card_back(evening, javascript):
    scenario = Scenario("Maya").add_guest("Leo").add_guest("Sara").deal("Faro", impostor="Sara")
    room = evening(scenario)
    phone = room.device("Maya", java_script_enabled=javascript)
    phone.page.goto(phone.site)
    phone.page.goto(phone.site + room.path)

    def has_arrived():
        """With no sheet to close, the page passes over a sheet's entry in the history by itself."""
        with suppress(Error):
            return phone.page.evaluate("history.state") != "room"

    def go_back_and_return():
        steps = 0
        while room.code in phone.page.url:
            expect(phone["#room"]).to_be_visible()
            assert "Faro" not in phone.page.content()
            expect(phone["[data-card]"]).to_have_count(0)
            phone.page.go_back()
            eventually(has_arrived)
            steps += 1
        for _ in range(steps):
            phone.page.go_forward()

    assert pass_round_the_cards(phone, 1) == {"Maya": "Faro"}
    go_back_and_return()
    assert pass_round_the_cards(phone, 2) == {"Leo": "Faro", "Sara": None}
    phone.sees("discussion")
    phone["#room details:has([data-pass]) > summary"].click()
    assert take_the_phone(phone) == "Maya"
    assert phone.read_card() == "Faro"
    phone["#hand-back"].click()
    expect(phone["[data-card]"]).to_have_count(0)
    go_back_and_return()


def test_a_guest_plays_a_round_on_a_friends_phone_in_front_of_the_tv(evening):
    scenario = Scenario("Maya", "Leo", "Sara").add_guest("Abu", carrier="Leo")
    room = evening(scenario.deal("Faro", impostor="Abu"))
    leo = room.browser("Leo")
    tv = leo.another_tab().open(f"{room.path}/tv")  # in a player's own browser
    tv.page.set_viewport_size(TV)

    def tv_shows(phase):
        tv.sees(phase)
        expect(tv[f"{PRIVATE}, [data-pass], form"]).to_have_count(0)
        assert "Faro" not in tv.page.content()

    tv_shows("reveal")
    assert pass_round_the_cards(leo, 2) == {"Leo": "Faro", "Abu": None}
    room.tap("Maya", "confirm")
    tv.sees_waiting_for("Sara")
    room.tap("Sara", "confirm")
    tv_shows("discussion")
    expect(tv["[data-remaining-ms]"]).to_be_in_viewport()

    room.tap("Maya", "call-vote")
    tv_shows("vote")
    leo.sees("vote")
    for holder, suspect in (("Leo", "Abu"), ("Abu", "Maya")):
        assert take_the_phone(leo) == holder
        expect(leo["[name=target]:checked"]).to_have_count(0)
        leo.vote(suspect)
    room.vote(Maya="Abu", Sara="Abu")
    tv_shows("guess")
    leo.guess("faro")
    tv.sees_winner("impostor")
    expect(tv["[data-word]"]).to_have_text("Faro")


def test_the_lobby_leads_to_a_tv_whose_code_stays_hidden_once_hidden(evening):
    room = evening(Scenario().everyone("ready"))
    maya = room.browser("Maya")
    maya["#menu > summary"].click()
    tv = maya.follow("#tv").streaming()
    tv.page.set_viewport_size(TV)
    qr, half_of_the_code = tv['img[src$="qr.svg"]'], room.code[:3]
    expect(qr).to_be_in_viewport()
    assert half_of_the_code in tv["body"].inner_text()

    tv.open_menu().page.get_by_role("link", name="Hide the code").click()
    expect(qr).to_be_hidden()
    room.join("Nora")
    tv.sees_seat("Nora")
    assert half_of_the_code not in tv["body"].inner_text()
    expect(tv[".fan"]).to_be_in_viewport()
    room.tap("Nora", "ready")
    room.tap("Maya", "start")
    tv.sees("reveal")
    assert half_of_the_code not in tv["body"].inner_text()


def test_on_a_long_ballot_handing_back_does_not_cover_the_button_that_votes(evening):
    scenario = Scenario(*LONG_NAMES[:6]).add_guest("Nora").deal().to_vote()
    phone = evening(scenario).browser(LONG_NAMES[0], viewport=SMALLEST)
    take_the_phone(phone)
    phone.freeze()
    is_on_top = """(it) => {
      const box = it.getBoundingClientRect();
      return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === it;
    }"""
    assert phone.form("vote").locator("button").evaluate(is_on_top)
