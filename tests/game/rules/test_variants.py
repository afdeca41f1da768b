"""Pointing, the similar word and two impostors."""

import pytest

from app.game.rules.refusals import RoomRefusal
from tests.support.scenario import NAMES, SEVEN, Scenario, refused


def pointing():
    return Scenario(point_to_vote=True).deal("Faro", impostor="Alex").to_vote()


def alex_and_nora(**settings):
    return Scenario(*SEVEN, impostors=2, **settings).deal("Faro", impostor=["Alex", "Nora"])


def test_with_pointing_the_host_taps_who_was_chosen_and_nobody_scores_for_voting_well():
    scenario = pointing().do("Maya", "point", target="Alex").do("Alex", "give-up")
    assert scenario.scores == {"Maya": 1, "Leo": 1, "Sara": 1, "Alex": 0}


@pytest.mark.parametrize("fields", [{"target": "Leo"}, {"target": "tie"}])
def test_pointing_at_a_civilian_or_a_tie_wins_it_for_the_impostor(fields):
    scenario = pointing().do("Maya", "point", **fields)
    assert scenario.scores == {"Maya": 0, "Leo": 0, "Sara": 0, "Alex": 3}


def test_pointing_needs_someone_in_the_round():
    for target in (None, "Nora"):
        with refused(RoomRefusal.NO_TARGET):
            pointing().join("Nora").do("Maya", "point", target=target)


def test_pointing_has_no_ballots_and_no_last_call_and_ballots_have_no_pointing():
    with refused(RoomRefusal.POINTING):
        pointing().vote(Leo="Alex")
    with refused(RoomRefusal.POINTING):
        pointing().do("Maya", "continue")
    with refused(RoomRefusal.BALLOTS):
        Scenario().deal().to_vote().do("Maya", "point", target="Leo")


def test_someone_leaving_does_not_close_a_vote_by_pointing():
    assert pointing().do("Leo", "leave").phase == "vote"


def test_the_similar_word_is_a_relative_and_neither_word_comes_back_until_all_are_used():
    scenario = Scenario(mode="similar", rounds=99)
    seen = []
    for _ in range(12):
        word, decoy = scenario.deal().do("Maya", "cancel").round.word, scenario.round.decoy
        assert word.family == decoy.family
        seen += [word.text, decoy.text]
    assert [len(set(seen[n : n + 8])) for n in (0, 8, 16)] == [8, 8, 8]


def test_either_word_of_a_pair_can_be_the_impostors():
    scenarios = (Scenario(seed=seed, mode="similar", categories=["places"]) for seed in range(40))
    assert len({scenario.deal().round.decoy.text for scenario in scenarios}) == 4


def test_a_new_word_brings_a_new_similar_word():
    scenario = Scenario(mode="similar").deal("Faro").everyone("redeal")
    assert scenario.round.word.family == scenario.round.decoy.family != "coast"


@pytest.mark.parametrize(("guess", "winner"), [("Faro", "impostor"), ("Muelle", "group")])
def test_an_impostor_with_the_similar_word_must_guess_the_groups(guess, winner):
    scenario = Scenario(mode="similar").deal("Faro", impostor="Alex", decoy="Muelle").accuse("Alex")
    assert scenario.do("Alex", "guess", word=guess).winner == winner


@pytest.mark.parametrize(("players", "dealt"), [(3, 1), (6, 1), (7, 2), (12, 2)])
def test_two_impostors_need_seven_players(players, dealt):
    assert len(Scenario(*NAMES[:players], impostors=2).deal().impostors) == dealt


def test_someone_resting_does_not_count_towards_the_seven():
    assert len(Scenario(*SEVEN, impostors=2).do("Leo", "rest").deal().impostors) == 1


def test_two_impostors_escape_together_and_get_nothing_for_voting_for_each_other():
    scenario = alex_and_nora().to_vote().vote(Alex="Nora", Leo="Nora").vote(Maya="Leo", Sara="Leo")
    scenario.vote(Nora="Leo", Hugo="Leo", Inés="Leo")
    assert {n: s for n, s in scenario.scores.items() if s} == {"Alex": 3, "Nora": 3, "Leo": 1}
    assert scenario.room.history[-1].sleuths == (scenario.ids["Leo"],)


@pytest.mark.parametrize(("chosen", "partner"), [("Alex", "Nora"), ("Nora", "Alex")])
def test_choosing_either_catches_both_and_the_one_chosen_guesses_for_both(chosen, partner):
    scenario = alex_and_nora().accuse(chosen)
    with refused(RoomRefusal.NOT_GUESSER):
        scenario.do(partner, "guess", word="Faro")
    scenario.do(chosen, "guess", word="Faro")
    assert (scenario.scores["Alex"], scenario.scores["Nora"], scenario.scores["Leo"]) == (2, 2, 1)


def test_two_impostors_lose_together_and_the_partner_cannot_accept_the_guess():
    scenario = alex_and_nora().accuse("Alex").do("Alex", "guess", word="Playa")
    assert (scenario.scores["Alex"], scenario.scores["Nora"], scenario.scores["Leo"]) == (0, 0, 2)
    with refused(RoomRefusal.NOT_CIVILIAN):
        scenario.do("Nora", "accept-guess")


def test_a_tie_between_just_the_two_impostors_catches_one_at_random():
    def chosen(seed):
        scenario = alex_and_nora(seed=seed).to_vote().vote(Maya="Alex", Leo="Alex", Sara="Alex")
        return scenario.vote(Hugo="Nora", Inés="Nora", Alex="Nora", Nora="Leo").chosen

    assert {chosen(seed) for seed in range(20)} == {"Alex", "Nora"}


@pytest.mark.parametrize("second", ["Nora", "Sara"])
def test_a_tie_that_includes_a_civilian_catches_nobody(second):
    scenario = alex_and_nora().to_vote().vote(Maya="Alex", Sara="Alex", Hugo=second, Inés=second)
    assert scenario.vote(Alex="Leo", Nora="Leo", Leo="Maya").round.ending == "tie"


@pytest.mark.parametrize(
    "fields", [{"target": ["p4", "p5"]}, {"target": "tie", "tied": ["p4", "p5"]}]
)
def test_pointing_at_a_tie_between_the_two_impostors_catches_one(fields):
    scenario = alex_and_nora(point_to_vote=True).to_vote().do("Maya", "point", **fields)
    assert (scenario.phase, scenario.chosen in ("Alex", "Nora")) == ("guess", True)


def test_a_named_tie_needs_two_names_and_with_a_civilian_among_them_catches_nobody():
    scenario = alex_and_nora(point_to_vote=True).to_vote()
    with refused(RoomRefusal.TIE_OF_ONE):
        scenario.do("Maya", "point", target="tie", tied="p4")
    assert scenario.do("Maya", "point", target=["p4", "p2"]).round.ending == "tie"
