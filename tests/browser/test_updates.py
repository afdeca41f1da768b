"""What a player is doing survives everyone else's moves; a card closes only on its own terms."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow


def test_other_votes_leave_a_choice_an_open_card_and_the_focus(evening):
    room = evening(dealt().to_vote())
    leo = room.browser("Leo", clock=True).stop_clock()
    leo.read_card()
    leo.choose("Sara")
    leo.choose("Alex")
    room.vote(Maya="Alex", Sara="Alex", Alex="Maya")
    leo.sees_waiting_for("Leo")
    room.tap("Maya", "continue")  # this one redraws the whole screen
    expect(leo["[data-remaining-ms]"]).to_be_visible()

    choice = leo.page.get_by_role("radio", name="Alex")
    expect(choice).to_be_checked()
    expect(choice).to_be_focused()
    leo.sees_card(is_open=True)


def test_a_choice_on_the_ballot_keeps_no_other_forms_target_from_updates(evening):
    room = evening(dealt().to_vote())
    maya = room.browser("Maya")
    maya.choose("Alex")
    target = maya.form("remove").first.locator("[name=target]")
    served = target.input_value()
    target.evaluate("it => it.value = 'stale'")
    room.tap("Maya", "lock")
    expect(target).to_have_value(served)
    expect(maya.page.get_by_role("radio", name="Alex")).to_be_checked()


def test_a_half_typed_guess_keeps_its_letters_and_its_caret(evening):
    room = evening(dealt().accuse("Alex"))
    alex = room.browser("Alex")
    alex["[name=word]"].press_sequentially("fro")
    alex.page.keyboard.press("ArrowLeft")
    alex.page.keyboard.press("ArrowLeft")
    room.tap("Maya", "give-host", target="Leo")
    expect(alex["#notices"]).to_contain_text("Leo")
    alex.page.keyboard.type("a")
    expect(alex["[name=word]"]).to_have_value("faro")


def test_an_open_sheet_stays_with_its_person_while_others_come_and_go(evening):
    room = evening(Scenario())
    maya = room.browser("Maya")
    maya.tap_face("Alex")
    room.tap("Leo", "leave")
    room.join("Nora")
    maya.sees_seat("Nora")
    maya.press("remove")
    maya.sees_seat("Alex", 0)
    assert [player.name for player in room.room.players] == ["Maya", "Sara", "Nora"]


def test_a_first_reader_is_never_hurried(evening):
    room = evening(dealt())
    leo = room.browser("Leo", clock=True)
    leo.read_card()
    leo.page.clock.fast_forward("00:45")
    leo.hide()
    leo.show()
    for name in ("Maya", "Sara", "Alex"):
        room.tap(name, "confirm")
    leo.sees_waiting_for("Leo")
    leo.sees_card(is_open=True)
    leo.press("confirm")
    leo.sees("discussion")
    leo.sees_card(is_open=False)


def test_a_confirmed_card_outlasts_changes_of_phase_and_closes_after_ten_seconds(evening):
    scenario = dealt()
    room = evening(scenario.do("Leo", "confirm").do("Sara", "confirm").do("Alex", "confirm"))
    leo = room.browser("Leo", clock=True).stop_clock()
    leo.read_card()
    expect(leo["#announcer"]).to_contain_text("Faro")
    room.tap("Maya", "confirm")
    leo.sees("discussion")
    leo.passes(5)
    room.tap("Maya", "call-vote")
    leo.sees("vote")
    leo.passes(4.9)
    leo.sees_card(is_open=True)
    leo.passes(0.2)
    leo.sees_card(is_open=False)


def test_a_confirmed_card_closes_when_the_page_is_hidden(evening):
    leo = evening(dealt().to_discussion()).browser("Leo", clock=True).stop_clock()
    leo.read_card()
    leo.hide()
    leo.sees_card(is_open=False)


def test_a_new_deal_comes_face_down_even_if_the_old_card_was_open(evening):
    room = evening(dealt())
    leo = room.browser("Leo")
    leo.read_card()
    deal = room.room.deal
    room.tap("Sara", "leave")
    expect(leo["#room"]).to_have_attribute("data-deal", str(deal + 1))
    leo.sees_card(is_open=False)


def test_a_guest_finishes_looking_at_a_card_before_the_phone_moves_on(evening):
    room = evening(Scenario().add_guest("Abu", carrier="Leo").deal("Faro").to_discussion())
    leo = room.device("Leo", clock=True).open(f"{room.path}?seat={room.ids['Abu']}").stop_clock()
    leo.read_card()
    room.tap("Maya", "call-vote")
    leo.streaming("vote").sees_card(is_open=True)
    expect(leo.form("vote")).to_have_count(0)

    leo.passes(10.1)
    leo.sees("vote")
    expect(leo["[data-pass]"].first).to_be_visible()
    expect(leo["[data-card], [name=target][type=radio]"]).to_have_count(0)
