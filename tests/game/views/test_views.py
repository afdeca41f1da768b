import pytest

from app.game.views.base import Viewer
from app.game.views.card import Card
from app.game.views.personal import personal_of
from app.game.views.public import public_view_of
from app.game.views.shared import SharedViews
from tests.support.scenario import PACKS, Scenario


def me(scenario, name, language="es", dialect=None, seat=""):
    viewer = Viewer(scenario.device(name), scenario.ids.get(seat, ""), language, dialect)
    return personal_of(SharedViews(scenario.room), viewer, PACKS)


@pytest.mark.parametrize(
    ("room", "dialect", "word", "own"),
    [
        ("es-ES", "es-ES", "Palomitas", ""),
        ("es-ES", "es-MX", "Palomitas", ""),
        ("es-ES", "es-AR", "Palomitas", "Pochoclo"),
        ("es-ES", "en", "Palomitas", "Popcorn"),
        ("es-AR", None, "Pochoclo", ""),
        ("en", None, "Popcorn", "Palomitas"),
    ],
)
def test_a_card_has_the_rooms_word_and_the_players_own_when_it_differs(room, dialect, word, own):
    scenario = Scenario(language=room).deal("Palomitas", impostor="Alex")
    assert me(scenario, "Leo", (dialect or "es")[:2], dialect).card == Card(word, own)


@pytest.mark.parametrize(
    ("hint", "language", "card"),
    [
        ("none", "es", Card()),
        ("category", "es", Card(category="Lugares")),
        ("word", "en", Card(hint="Gleam")),
    ],
)
def test_the_impostor_is_told_what_the_host_chose_in_their_own_language(hint, language, card):
    assert me(Scenario(hint=hint).deal("Faro", impostor="Alex"), "Alex", language).card == card


def test_an_own_word_without_a_hint_gives_only_its_category():
    scenario = Scenario(hint="word").upload("Alfajor").deal(impostor="Alex")
    assert me(scenario, "Alex").card == Card(category="")


def test_a_shared_phone_shows_a_card_only_to_the_seat_that_is_holding_it():
    scenario = Scenario("Maya", "Leo").add_guest("Nora").deal("Faro", impostor="Leo")
    assert me(scenario, "Maya").card is None
    assert [face.name for face in me(scenario, "Maya").task.to] == ["Maya", "Nora"]
    assert me(scenario, "Maya", seat="Nora").card.word == "Faro"
    assert me(scenario, "Leo", seat="Nora").card == Card()
    assert me(scenario.do("Nora", "confirm"), "Maya", seat="Nora").card is None
    assert me(scenario.to_discussion(), "Maya", seat="Nora").card.word == "Faro"


def test_the_roster_says_whose_phone_a_guest_is_on():
    scenario = Scenario("Maya", "Leo").add_guest("Nora", carrier="Leo")
    assert [seat.carrier for seat in SharedViews(scenario.room).roster.seats] == ["", "", "Leo"]


def test_the_discussion_lists_the_players_in_the_suggested_order():
    scenario = Scenario(seed=3).deal().join("Nora").to_discussion()
    order = [face.name for face in scenario.round.faces]
    assert order != scenario.cast
    assert [seat.name for seat in SharedViews(scenario.room).roster.seats] == [*order, "Nora"]


def test_equal_totals_share_a_place():
    scenario = Scenario().deal(impostor="Alex").to_vote()
    scenario.vote(Maya="Alex", Leo="Alex", Sara="Leo", Alex="Maya").do("Alex", "give-up")
    places = {seat.name: seat.place for seat in SharedViews(scenario.room).roster.seats}
    assert places == {"Maya": 1, "Leo": 1, "Sara": 3, "Alex": 4}


def test_the_final_screen_has_each_round_and_the_titles_that_were_earned():
    scenario = Scenario(rounds=2).deal("Faro", impostor="Alex").to_vote()
    scenario.vote(Maya="Sara", Leo="Alex", Sara="Maya", Alex="Sara")
    scenario.deal("Castillo", impostor="Maya").accuse("Maya").do("Maya", "guess", word="castle")
    finale = public_view_of(scenario.do("Maya", "next").room).phase.finale
    assert [(past.word, past.impostors[0].name) for past in finale.rounds] == [
        ("Faro", "Alex"),
        ("Castillo", "Maya"),
    ]
    assert {title.kind: [face.name for face in title.faces] for title in finale.titles} == {
        "liar": ["Alex"],
        "detective": ["Leo"],
        "mind_reader": ["Maya"],
        "suspect": ["Sara"],
    }
    assert [(step.place, step.score, len(step.faces)) for step in finale.podium] == [
        (1, 4, 1),
        (2, 2, 2),
    ]
