"""How many impostors there are and what each holds: Mr White, partners, and surprise rounds."""

from itertools import pairwise

import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.views.base import Viewer
from app.game.views.card import card_of
from app.game.views.public import public_view_of
from tests.support.scenario import NAMES, PACKS, SEVEN, Scenario, refused


def cards(scenario):
    return {
        name: card_of(scenario.round, scenario.ids[name], Viewer(), PACKS) for name in scenario.cast
    }


@pytest.mark.parametrize(
    ("elimination", "players", "dealt"),
    [(False, 6, 1), (False, 9, 2), (False, 10, 3), (True, 4, 1), (True, 5, 2), (True, 7, 3)],
)
def test_as_many_impostors_as_fit_are_dealt_and_the_lobby_knows_beforehand(
    elimination, players, dealt
):
    scenario = Scenario(*NAMES[:players], impostors=3, elimination=elimination)
    assert (
        public_view_of(scenario.room).phase.settings.impostors
        == len(scenario.deal().impostors)
        == dealt
    )


def test_without_elimination_catching_any_of_three_catches_all():
    scenario = Scenario(*NAMES[:10], impostors=3, guess=False).deal()
    assert scenario.accuse(scenario.impostors[1]).winner == "group"


def test_in_mixed_one_impostor_has_no_word_and_the_others_have_the_similar_one():
    scenario = Scenario(*SEVEN, mode="mixed", impostors=3, elimination=True).deal(
        "Faro", decoy="Muelle"
    )
    held = cards(scenario)
    assert sorted(held[name].word for name in scenario.impostors) == ["", "Muelle", "Muelle"]
    assert {held[name].word for name in scenario.civilians} == {"Faro"}
    roles = {
        held[name].word: public_view_of(scenario.accuse(name).room).phase.verdict.role
        for name in scenario.impostors
    }
    assert roles == {"": "mr_white", "Muelle": "undercover"}


def test_with_one_impostor_mixed_plays_as_similar():
    scenario = Scenario(mode="mixed", impostors=2).deal("Faro", decoy="Muelle")
    assert (scenario.round.settings.mode, cards(scenario)[scenario.impostors[0]].word) == (
        "similar",
        "Muelle",
    )


def test_mixed_cannot_be_combined_with_the_rooms_own_words():
    with refused(RoomRefusal.SIMILAR_OWN):
        Scenario().upload("Abuela").set(mode="mixed")


@pytest.mark.parametrize(("mode", "named"), [("classic", 2), ("mixed", 0), ("similar", 0)])
def test_in_classic_each_partners_card_names_the_others(mode, named):
    scenario = Scenario(*NAMES[:10], impostors=3, partners=True, mode=mode).deal()
    for name, card in cards(scenario).items():
        others = set(scenario.impostors) - {name} if named and name in scenario.impostors else set()
        assert {face.name for face in card.partners} == others


def surprises(deals, **settings):
    scenario, found = Scenario(*SEVEN, surprise=True, rounds=99, point_to_vote=True, **settings), []
    while len(found) < deals:
        if len(scenario.room.history) == 20:
            scenario.do("Maya", "finish").do("Maya", "again")
        is_first = not scenario.room.history
        found.append(scenario.deal().round.is_surprise)
        assert not (is_first and found[-1])
        scenario.accuse((scenario.civilians or scenario.cast)[0])
    return found


def test_about_one_deal_in_eight_is_a_surprise_but_never_a_games_first_nor_two_running():
    found = surprises(1500)
    assert not any(one and other for one, other in pairwise(found))
    assert 0.08 < sum(found) / len(found) < 0.14


@pytest.mark.parametrize("settings", [{"partners": True, "impostors": 2}, {"mode": "similar"}])
def test_there_are_no_surprises_with_partners_or_outside_classic(settings):
    assert not any(surprises(100, **settings))
    room = Scenario(*NAMES[:7], surprise=True, **settings).room
    assert "surprise" in room.settings.ruled_out(room.as_played)


@pytest.mark.parametrize("settings", [{}, {"elimination": True}, {"tie": "revote"}])
def test_a_surprise_ends_as_its_first_vote_closes_with_no_winner_and_does_not_count(settings):
    scenario = Scenario(**settings).deal(impostor=NAMES[:4]).to_vote()
    scenario.vote(Maya="Leo", Leo="Maya", Sara="Leo", Alex="Maya")
    assert (scenario.winner, scenario.round.ending, scenario.room.history) == (
        "none",
        "surprise",
        (),
    )
    assert not any(player.turns for player in scenario.room.players)
