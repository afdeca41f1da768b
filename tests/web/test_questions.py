"""The questions game, over HTTP."""

from collections import Counter

from tests.support.classes import Class
from tests.support.phones import Party, Phone
from tests.support.scenario import FIVE, Scenario
from tests.support.scenes import TV
from tests.support.stored import plant, store_of, token_of


def answer(phone, page, ids):
    """Returns the question on the card."""
    kind = page.one("[data-card] form[data-kind]")["data-kind"]
    text = {"number": "7", "player": ids[0], "text": "<b>Pizza"}[kind]
    assert phone.tap("answer", on=page, text=text).status == 200
    return page.words_in("[data-card] [data-question]")


def test_a_round_from_the_preset_to_the_result(app):
    party = Party(app)
    assert party.host.send("preset", preset="questions").status == 200
    for phone in party.others:
        phone.tap("ready")
    party.host.tap("start")
    asked = {}
    for phone in party.phones:
        page = phone.look()
        assert not (page.offers("confirm") or page.offers("redeal") or page.one("[data-answer]"))
        asked[phone] = answer(phone, page, list(party.ids.values()))
    (usual, _), (odd, count) = Counter(asked.values()).most_common()
    tv = party.host.get(f"/r/{party.code}/tv")
    assert (tv.phase, tv.words_in("[data-question]"), count) == ("discussion", usual, 1)
    assert {node["data-answer"] for node in tv.html.select("[data-answer]")} == {
        *party.ids.values()
    }
    assert not party.host.look().offers("more-clues")

    party.host.tap("call-vote")
    result = party.accuse(next(phone for phone in asked if asked[phone] == odd)).host.look()
    assert (result.winner, result.words_in("[data-question]")) == ("group", usual)
    assert odd in result.words_in(".answer")
    assert len(result.html.select("[data-answer]")) == 4


def test_each_screen_has_the_question_in_its_own_language(look):
    scenario = Scenario(clues="answers").deal(impostor="Alex").ask("text")
    said = {word.language: word.text for word in scenario.round.word.translations}
    assert look(scenario, "Leo", language="de").words_in("[data-question]") == said["de"]
    scenario.to_discussion()
    assert look(scenario, TV, language="fr").words_in("[data-question]") == said["fr"]
    assert look(scenario, "Alex").words_in("#public-question [data-question]") == said["en"]


def test_an_answer_stands_beside_its_name_as_text_or_as_the_player_named(look):
    typed = Scenario(clues="answers").deal().ask("text").do("Leo", "answer", text="<b>Pizza")
    named = Scenario(clues="answers").deal().ask("player").do("Leo", "answer", text="p3")
    for scenario, shown in ((typed, "<b>Pizza"), (named, "Sara")):
        page = look(scenario.to_vote(), "Maya")
        assert page.words_in('[data-player="p2"] [data-answer="p2"]') == shown
        assert page.words_in('[name=target][value="p2"] + span .clue') == shown


def test_a_leavers_answer_stays_on_show_and_a_late_arrival_reads_them_all(look):
    scenario = Scenario(*FIVE, clues="answers").deal(impostor="Alex").ask("player")
    scenario.join("Hugo").do("Sara", "answer", text="p2")
    assert not look(scenario, "Hugo").one("[data-question], [data-answer]")
    page = look(scenario.to_discussion().do("Leo", "leave"), "Hugo")
    assert (len(page.html.select("[data-answer]")), page.one("[data-card]")) == (5, None)
    assert page.words_in('[data-answer="p3"]') == "Leo"


def test_a_round_cancelled_before_the_last_answer_shows_both_questions_and_no_answer(look):
    scenario = Scenario(clues="answers").deal().ask("text").do("Leo", "answer", text="Pizza")
    page = look(scenario.do("Maya", "cancel"), TV)
    assert (len(page.html.select(".answer .asked")), "Pizza" in page.text) == (2, False)


def test_whoever_missed_a_result_finds_its_questions_and_answers(app):
    scenario = Scenario(clues="answers").deal(impostor="Alex").ask("text").accuse("Alex")
    question = scenario.round.word.text
    phone = Phone(app, language="es", Cookie=f"device={token_of('Leo')}")
    page = phone.get(f"/r/{plant(store_of(app), scenario.deal())}/last")
    assert page.words_in("[data-question]") == question
    assert len(page.html.select("[data-answer]")) == 4


def test_a_refused_answer_is_still_on_the_open_card(app):
    phone = Phone(app, Cookie=f"device={token_of('Leo')}")
    phone.code = plant(store_of(app), Scenario(clues="answers").deal().ask("number"))
    refused = phone.tap("answer", text="ocho")
    assert (refused.status, "in digits" in refused.alert) == (422, True)
    assert refused.one("[data-card][open] [name=text]")["value"] == "ocho"


def test_the_tables_of_a_group_are_asked_different_questions(app):
    host = Party(app, names=["Maya"], clues="answers").host
    group = Class(app, 8, setup=host.tap("save-setup").one("a[data-setup]")["href"].split("/")[-1])
    tables = group.split()
    group.tap("start")
    one, other = (
        {answer(phone, phone.look(), list(table.ids.values())) for phone in table.phones}
        for table in tables
    )
    assert (len(one), len(other), one & other) == (2, 2, set())
    assert {table.host.look().phase for table in tables} == {"discussion"}
