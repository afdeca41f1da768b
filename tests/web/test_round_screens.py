"""A round's screens teach once, say why they give points, and keep what is rare in the menu."""

import pytest

from tests.support.phones import Party
from tests.support.scenario import FOUR, Scenario
from tests.support.scenes import TV


def said(page, selector):
    return " ".join((page.words_in(selector) or "").split())


def dealt(**settings):
    return Scenario(**settings).deal("Faro", impostor="Alex")


def test_a_devices_first_card_and_discussion_show_one_example_whatever_its_role(app):
    party = Party(app, guess=None).deal()
    on_cards = {said(phone.look(), "#lesson") for phone in party.phones}
    for phone in party.phones:
        phone.tap("confirm")
    assert {said(phone.look(), "#lesson") for phone in party.phones} == on_cards
    assert (len(on_cards), len(party.impostor.look().html.select("#lesson p"))) == (1, 3)
    party.host.tap("call-vote")
    party.accuse(party.impostor).deal()
    assert not any(phone.look().one("#lesson") for phone in party.phones)


def test_the_example_is_gone_in_other_rooms_but_a_round_without_a_vote_does_not_spend_it(app):
    party = Party(app).deal()
    party.host.tap("cancel")
    assert party.to_discussion().host.look().one("#lesson")
    party.host.tap("call-vote")
    party.host.create()
    for name in ("Abu", "Nora"):
        party.host.tap("add-guest", name=name)
    seat = party.host.tap("start").one("[data-pass]")["data-pass"]
    card = party.host.look(seat)
    assert card.one("[data-card]") and not card.one("#lesson")


@pytest.mark.parametrize(
    ("ballots", "guess", "told"),
    [
        (
            {"Maya": "Alex", "Leo": "Alex", "Sara": "Leo", "Alex": "Maya"},
            "Cine",
            {
                "Maya": "You get 2 points +1 for winning with the group"
                "+1 for voting for the impostor",
                "Sara": "You get 1 point +1 for winning with the group",
                "Alex": "No points for you An impostor scores only by winning.",
            },
        ),
        (
            {"Maya": "Alex", "Leo": "Alex", "Sara": "Leo", "Alex": "Maya"},
            "Faro",
            {"Alex": "You get 2 points +2 for the last guess"},
        ),
        (
            {"Maya": "Alex", "Leo": "Sara", "Sara": "Leo", "Alex": "Leo"},
            None,
            {
                "Maya": "You get 1 point +1 for voting for the impostor",
                "Leo": "No points for you No vote of yours was for the impostor.",
                "Alex": "You get 3 points +3 for winning as the impostor",
            },
        ),
    ],
    ids=["caught", "guessed", "escaped"],
)
def test_the_result_gives_each_player_their_points_and_why(look, ballots, guess, told):
    scenario = dealt().to_vote().vote(**ballots)
    if guess:
        scenario.do("Alex", "guess", word=guess)
    assert {name: said(look(scenario, name), "#points") for name in told} == told


def test_a_shared_phone_has_the_reasons_alone_and_a_cancelled_round_has_none(look):
    scenario = Scenario().add_guest("Abu").deal(impostor="Abu").accuse("Leo")
    assert said(look(scenario, "Maya"), "#points") == "+3 for winning as the impostor"
    assert not look(dealt().do("Maya", "cancel"), "Leo").one("#points")


def test_a_score_is_spoken_as_a_sentence(look):
    scenario = dealt().accuse("Leo")
    sentence = "Alex has 3 points and is in place 1. This round gave 3 points."
    assert look(scenario, "Leo").one('[data-name="Alex"] a')["aria-label"] == sentence
    assert said(look(scenario, TV), '[data-name="Alex"] .unseen') == sentence


def test_each_ballot_appears_once(look):
    page = look(dealt(clues="written").accuse("Leo"), "Maya")
    assert sorted(voter.text for voter in page.html.select(".voters bdi")) == sorted(FOUR)
    assert "Voted for" not in page.text


def test_only_a_caught_impostor_is_told_that_leaving_gives_up(look):
    scenario = dealt().accuse("Alex")
    told = [name for name in FOUR if "gives up" in said(look(scenario, name), "#ask-leave")]
    assert told == ["Alex"]
    scenario = Scenario().add_guest("Abu", carrier="Leo").deal(impostor="Abu").accuse("Abu")
    for question in ("#ask-leave", f"#ask-leave{scenario.ids['Abu']}"):
        assert "gives up" in said(look(scenario, "Leo"), question)


def test_in_a_round_the_menu_holds_what_can_be_done_to_people(look):
    def offered(name):
        page = look(scenario, name)
        assert not page.one("#roster a, .person")
        return {form["action"].rpartition("/")[2] for form in page.html.select("#menu form")}

    scenario = Scenario().add_guest("Abu", carrier="Sara").do("Sara", "rest")
    scenario.deal(impostor="Alex").to_discussion()
    assert offered("Leo") == {"rest", "leave"}
    assert offered("Sara") == {"rest", "play", "leave"}
    assert offered("Maya") >= {"add-guest", "rest", "give-host", "remove"}


def test_every_page_has_the_devices_part_of_the_menu_and_no_footer(app):
    party = Party(app).deal()
    for page in (party.host.look(), party.others[0].look(), party.host.get(f"/r/{party.code}/tv")):
        assert all(page.one(f"#menu {part}") for part in ("#mute", ".languages", "[href*=hide]"))
        assert not page.one("footer")
