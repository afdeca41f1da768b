"""Results stay with those who earned them, and nothing spoils one unannounced."""

import pytest

from tests.support.phones import Party
from tests.support.scenario import SEVEN, Scenario
from tests.support.scenes import TV

THREE = ("Maya", "Leo", "Alex")


def text(page, selector):
    return " ".join((page.words_in(selector) or "").split())


def warns(page, question):
    return "may be cancelled" in text(page, f"#ask-{question}")


def test_the_podium_stays_when_the_winner_leaves(look):
    scenario = Scenario().deal(impostor="Alex").to_vote()
    scenario.vote(Maya="Alex", Leo="Sara", Sara="Leo", Alex="Sara").do("Maya", "finish")
    before = look(scenario, "Leo")
    scenario.do("Alex", "leave").join("Nora")
    for page in (look(scenario, "Leo"), look(scenario, TV)):
        assert text(page, "h1") == "Alex wins!"
        assert [text(page, part) for part in (".podium", ".titles")] == [
            text(before, part) for part in (".podium", ".titles")
        ]
        assert list(page.scores.items())[:2] == [("Alex", 3), ("Maya", 1)]


def test_a_name_changed_at_the_podium_changes_on_it(look):
    scenario = Scenario().deal(impostor="Alex").accuse("Leo").do("Maya", "finish")
    assert text(look(scenario.do("Alex", "rename", name="Ale"), TV), "h1") == "Ale wins!"


def test_titles_follow_what_each_did_in_every_lap(look):
    scenario = Scenario(*SEVEN[:5], elimination=True, impostors=2).deal(impostor=["Alex", "Nora"])
    scenario.accuse("Nora").accuse("Leo").accuse("Sara").do("Maya", "finish")
    titles = [" ".join(li.span.text.split()) for li in look(scenario, TV).html.select(".titles li")]
    assert (titles[0], titles[-1]) == ("Best liar Alex", "Wrongly accused Leo and Sara")


def test_removing_a_silent_voter_warns_that_the_round_may_be_cancelled(look):
    scenario = Scenario().deal().to_vote().vote(Leo="Alex")
    page = look(scenario, "Maya")
    assert [warns(page, f"remove{scenario.ids[name]}") for name in ("Leo", "Sara")] == [False, True]


@pytest.mark.parametrize("reach", [Scenario.rig, Scenario.to_discussion, Scenario.to_vote])
def test_one_of_three_is_warned_before_leaving_and_one_of_four_is_not(look, reach):
    assert warns(look(reach(Scenario(*THREE).deal()), "Leo"), "leave")
    assert not warns(look(reach(Scenario().deal()), "Leo"), "leave")


def test_the_two_who_are_left_are_told_before_they_vote(look):
    scenario = Scenario(*THREE).deal().to_discussion().do("Leo", "leave")
    assert "the round may be cancelled" in text(look(scenario, "Alex"), ".stage")
    assert "cancelled" not in text(look(scenario.join("Leo"), "Alex"), ".stage")


def test_a_last_call_asks_first_only_while_it_may_cancel_the_round(look):
    scenario = Scenario().deal()
    assert warns(look(scenario.do("Maya", "confirm"), "Maya"), "continue")
    assert warns(look(scenario.to_vote(), "Maya"), "continue")  # in the menu, as she has a ballot
    assert warns(look(scenario.vote(Maya="Alex", Leo="Alex"), "Maya"), "continue")
    page = look(scenario.vote(Sara="Leo"), "Maya")
    assert page.offers("continue")
    assert not page.one("#ask-continue")


def test_the_tied_ballots_are_shown_with_the_run_off_and_in_the_result(look):
    scenario = Scenario(tie="revote", guess=False).deal(impostor="Alex").to_vote()
    assert not look(scenario.vote(Maya="Alex", Sara="Alex", Leo="Maya"), TV).one(".tie")
    run_off = look(scenario.vote(Alex="Maya"), "Leo")
    result = look(scenario.vote(Maya="Alex", Sara="Maya", Leo="Maya", Alex="Maya"), TV)
    assert (run_off.phase, result.phase, result.scores["Sara"]) == ("vote", "result", 1)
    for page in (run_off, result):
        told = text(page, ".tie")
        assert any(f"Alex · votes from {x}" in told for x in ("Maya and Sara", "Sara and Maya"))


@pytest.mark.parametrize("guess", ["Puerto", None])
def test_accepting_a_guess_asks_first_and_is_offered_when_the_time_ran_out(look, guess):
    scenario = Scenario().deal("Faro", impostor="Alex").accuse("Alex")
    scenario.do("Alex", "guess", word=guess) if guess else scenario.wait(32)
    question = 'details.question:not([open]):has(form[action$="/accept-guess"])'
    assert "Alex wins the round" in text(look(scenario, "Leo"), question)
    assert not look(scenario, "Alex").offers("accept-guess")


def test_no_screen_says_30_seconds_of_a_longer_guess(look):
    scenario = Scenario(guess_seconds=60, discussion_seconds=0)
    assert "The last guess lasts one minute." in text(look(scenario, "Leo"), "#terms")
    scenario.deal(impostor="Alex").accuse("Alex")
    assert "Start my 60 seconds" in look(scenario, "Alex").text
    assert "Start their 60 seconds" in look(scenario, "Maya").text
    assert look(scenario.do("Alex", "begin-guess"), TV).one('[data-total-ms="60000"]')


def test_how_to_play_has_the_rooms_last_guess_or_none(app):
    longer = text(Party(app, guess_seconds="120").host.get("/rules"), "main")
    assert "120 seconds" in longer
    assert "30 seconds" not in longer
    without = text(Party(app, guess=None).host.get("/rules"), "main")
    assert "There is no last guess." in without
    assert without.count("guess") == 1


@pytest.mark.parametrize("rounds", ["1", "2"], ids=["podium", "next round"])
def test_the_last_result_can_be_opened_again_without_javascript(app, rounds):
    party = Party(app, guess=None, rounds=rounds).to_vote()
    leo = party.others[0]
    assert not leo.look().one("#to-last-result")
    party.accuse(party.impostor)
    word = leo.look().word
    party.host.tap("next")
    again = leo.get(leo.look().one("#to-last-result a")["href"])
    assert (again.winner, again.word) == ("group", word)
    assert leo.get(again.one(".dock a")["href"]).phase == ("final" if rounds == "1" else "reveal")


def test_a_round_that_is_dealt_afresh_is_no_last_result(app):
    party = Party(app).deal()
    party.others[0].tap("leave")
    assert party.host.get(f"/r/{party.code}/last").phase == "reveal"
