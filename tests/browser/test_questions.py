"""The questions game and everyone's words, on phones of their own and on a shared one."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Group
from tests.support.cues import LISTEN, felt
from tests.support.processes import eventually
from tests.support.scenario import Scenario
from tests.support.screens import sit
from tests.support.thumb import hold_next

pytestmark = pytest.mark.slow
FACE_UP = """() => [...document.querySelectorAll("[data-answer] bdi")]
  .map((answer) => getComputedStyle(answer).opacity === "1")"""


def answer(person):
    """Returns the question that they answered."""
    person.read_card()
    question = person["[data-card] [data-question]"].inner_text()
    if person.form("answer").get_attribute("data-kind") == "player":
        person.choose("Maya")
    else:
        person.page.get_by_label("Your answer").fill("7")
    person.press("answer")
    expect(person.form("answer")).to_have_count(0)
    return question


def add_word(person, word):
    person.page.get_by_label("A word").fill(word)
    person.press("add-word")
    expect(person[f'.added[value="{word}"]']).to_be_attached()
    expect(person.page.get_by_label("A word")).to_have_value("")


def test_three_phones_play_a_round_of_questions(game, player):
    group = Group([player(game.url, name) for name in ("Maya", "Leo", "Sara")])
    group.host.pick_game("questions")
    expect(group.host["#sheet-words"]).to_have_count(0)
    group.host.press("start")
    group.see("reveal")
    asked = {person: answer(person) for person in group.players}
    group.see("discussion")
    usual = group.host["#public-question [data-question]"].inner_text()
    (impostor,) = (person for person in asked if asked[person] != usual)
    expect(impostor["[data-answer]"]).to_have_count(3)
    group.host.press("call-vote")
    seat = impostor[f'[data-name="{impostor.name}"]'].get_attribute("data-player")
    for person in group.players:  # by value, as an answer on the ballot may be a name too
        suspects = "[type=radio]" if person is impostor else f"[type=radio][value={seat}]"
        person.form("vote").locator(suspects).first.check()
        person.press("vote")
    group.host.sees_winner("group")
    expect(group.host[".answer"]).to_contain_text(asked[impostor])


def test_the_answers_turn_over_one_by_one_and_not_again_after_a_reload(evening):
    scenario = Scenario(clues="answers").deal().ask("number")
    room = evening(scenario.read_card("Maya").read_card("Leo").read_card("Sara"))
    leo = room.device("Leo", script=LISTEN, reduced_motion="no-preference")
    with leo.page.expect_response("**/answers.js*"):
        leo.open(room.path)
    leo.page.wait_for_load_state()
    leo["h1"].click()
    leo.freeze()
    room.tap("Alex", "answer", text="15")
    leo.sees("discussion")
    seen = [leo.page.evaluate(FACE_UP)]
    for seconds in (2.5, 3):
        leo.guards_age(seconds)
        seen.append(leo.page.evaluate(FACE_UP))
    assert seen == [[False] * 4, [True, False, False, False], [True] * 4]
    expect(leo["html[data-turning]"]).to_have_count(0)
    assert [cue[0] for cue in felt(leo)].count("buzz") == 4
    leo.page.reload()
    assert leo.page.evaluate(FACE_UP) == [True] * 4


def test_one_phone_is_passed_round_for_the_answers(game, store, player):
    phone = player(game.url)
    scenario = Scenario("Maya", clues="answers").add_guest("Leo").add_guest("Sara")
    sit(phone, store, scenario.deal().ask("number"), "Maya")
    for name in scenario.names:
        phone.page.get_by_role("link", name=f"I’m {name}").click()
        expect(phone.page.get_by_label("Your answer")).to_have_value("")
        if name == "Leo":
            phone.page.get_by_label("Your answer").fill("siete")
            phone.press("answer")
            expect(phone["[role=alert]"]).to_contain_text("in digits")
            expect(phone.page.get_by_label("Your answer")).to_have_value("siete")
        answer(phone)
    phone.sees("discussion")
    expect(phone["[data-answer]"]).to_have_text(["7"] * 3)


def test_a_guest_keeps_a_shared_phone_while_adding_words_which_are_then_played(game, store, player):
    phone = player(game.url)
    sit(phone, store, Scenario("Maya").add_guest("Leo").add_guest("Sara"), "Maya")
    phone.pick_words("everyone")
    phone.page.get_by_role("link", name="I’m Leo").click()
    for word in ("Nube", "Siesta"):
        add_word(phone, word)
    phone.page.get_by_text("See my 2 words").click()
    phone.page.get_by_role("button", name="Nube").click()
    expect(phone[".added"]).to_have_count(1)
    phone["#done-writing"].click()
    expect(phone['[data-name="Leo"]']).to_contain_text("1 word")
    expect(phone["#room"]).not_to_contain_text("Siesta")
    phone.press("start")
    phone.sees("reveal")
    phone.page.get_by_role("link", name="I’m Maya").click()
    phone.confirm()
    phone.page.get_by_role("link", name="I’m Leo").click()
    expect(phone["[data-card] [data-word]"]).to_have_text("Siesta")


def test_words_added_on_ones_own_phone_stay_out_of_sight_and_come_round_in_play(evening):
    room = evening(Scenario(categories=["everyone"], guess=False).everyone("ready"))
    maya = room.browser("Maya")
    add_word(maya, "Nube")
    maya.page.get_by_label("A word").fill("Sies")
    room.tap("Leo", "add-word", word="nube")
    expect(maya['[data-name="Leo"]']).to_contain_text("1 word")
    expect(maya.page.get_by_label("A word")).to_have_value("Sies")
    add_word(maya, "Siesta")
    expect(maya[".added:visible"]).to_have_count(0)
    maya.page.get_by_text("See my 2 words").click()
    maya.page.get_by_role("button", name="Siesta").click()
    expect(maya[".added:visible"]).to_have_count(1)
    maya.press("start")
    assert maya.confirm().title() == "Nube"
    room.tap("Maya", "cancel")
    expect(maya[".answer"]).to_contain_text("Written by Maya and Leo.")
    expect(maya[".dock .waiting"]).to_contain_text("Words are needed")


def test_a_word_begun_before_the_last_has_arrived_stands_alone_and_outlasts_a_reload(evening):
    maya, held = evening(Scenario(categories=["everyone"])).browser("Maya"), []
    maya.page.route("**/add-word", lambda route: held.append(route))
    field = maya.page.get_by_label("A word")
    with maya.page.expect_request("**/add-word"):
        field.press_sequentially("Gato\nPerro")
    eventually(lambda: maya.page.title() and held)[0].continue_()
    expect(maya[".added"]).to_have_attribute("value", "Gato")
    expect(field).to_have_value("Perro")
    maya.page.reload()
    expect(field).to_have_value("Perro")


def test_a_reload_does_not_overwrite_what_is_typed_before_the_script_arrives(evening):
    maya = evening(Scenario(categories=["everyone"])).browser("Maya")
    field = maya.page.get_by_label("A word")
    field.fill("Gato")
    let_go = hold_next(maya, "room.js*")
    maya.page.reload(wait_until="commit")
    field.fill("Perro")
    let_go()
    maya.page.wait_for_load_state()
    expect(field).to_have_value("Perro")
