import pytest

from app.game.rules.refusals import RoomRefusal
from tests.support.scenario import Scenario, refused


def caught(**settings):
    """Sara alone votes for the wrong person."""
    scenario = Scenario(**settings).deal("Faro", impostor="Alex").to_vote()
    return scenario.vote(Maya="Alex", Leo="Alex", Sara="Leo", Alex="Maya")


def missed():
    return caught().do("Alex", "guess", word="Torre de luz")


def test_an_impostor_who_is_not_caught_gets_three_and_whoever_voted_for_them_one():
    scenario = Scenario().deal(impostor="Alex").to_vote()
    scenario.vote(Maya="Leo", Leo="Alex", Sara="Leo", Alex="Leo")
    assert scenario.scores == {"Maya": 0, "Leo": 1, "Sara": 0, "Alex": 3}


def test_a_tie_scores_as_an_escape():
    scenario = Scenario().deal(impostor="Alex").to_vote()
    scenario.vote(Maya="Alex", Leo="Alex", Sara="Maya", Alex="Maya")
    assert scenario.scores == {"Maya": 1, "Leo": 1, "Sara": 0, "Alex": 3}


def test_a_caught_impostor_who_guesses_right_gets_two():
    scenario = caught().do("Alex", "guess", word="faro")
    assert scenario.scores == {"Maya": 1, "Leo": 1, "Sara": 0, "Alex": 2}


@pytest.mark.parametrize(
    "group_wins",
    [
        missed,
        lambda: caught(guess=False),
        lambda: caught().do("Alex", "give-up"),
        lambda: caught().wait(32),
    ],
)
def test_when_the_group_wins_each_civilian_gets_one_and_one_more_for_voting_well(group_wins):
    assert group_wins().scores == {"Maya": 2, "Leo": 2, "Sara": 1, "Alex": 0}


def test_points_wait_for_the_result():
    assert set(caught().scores.values()) == {0}


def test_points_add_up_over_the_rounds():
    scenario = missed().deal(impostor="Leo").accuse("Sara")
    assert scenario.scores == {"Maya": 2, "Leo": 5, "Sara": 1, "Alex": 0}


def test_a_round_that_counted_is_remembered_with_its_word_in_the_rooms_language():
    scenario = Scenario(language="en").deal("Faro", impostor="Alex").accuse("Leo")
    (recap,) = scenario.room.history
    assert (recap.word.form(recap.language), recap.winner) == ("Lighthouse", "impostor")
    assert [face.name for face in recap.impostors] == ["Alex"]
    assert recap.accused == (scenario.ids["Leo"],)


def test_a_civilian_can_accept_a_wrong_guess_and_is_named_for_it():
    scenario = missed().do("Sara", "accept-guess")
    assert (scenario.winner, scenario.round.accepted_by.name) == ("impostor", "Sara")
    assert scenario.scores == {"Maya": 1, "Leo": 1, "Sara": 0, "Alex": 2}
    assert scenario.do("Leo", "accept-guess").round.accepted_by.name == "Sara"


def test_accepting_a_guess_rescores_that_round_alone():
    scenario = (
        missed().deal("Muelle", impostor="Leo").accuse("Leo").do("Leo", "guess", word="Puerto")
    )
    scenario.do("Maya", "accept-guess")
    assert scenario.scores == {"Maya": 3, "Leo": 4, "Sara": 2, "Alex": 1}


def test_neither_the_impostor_nor_someone_who_watched_can_accept_a_guess():
    scenario = missed().join("Nora")
    with refused(RoomRefusal.NOT_CIVILIAN):
        scenario.do("Alex", "accept-guess")
    with refused(RoomRefusal.NOT_IN_ROUND):
        scenario.do("Nora", "accept-guess")


def test_there_is_nothing_to_accept_after_giving_up():
    with refused(RoomRefusal.NO_GUESS):
        caught().do("Alex", "give-up").do("Leo", "accept-guess")


def test_a_guess_that_ran_out_can_be_accepted_like_a_wrong_one():
    scenario = caught().wait(32).do("Leo", "accept-guess")
    assert (scenario.winner, scenario.scores["Alex"]) == ("impostor", 2)


def test_a_guess_cannot_be_accepted_once_the_game_has_moved_on():
    with refused(RoomRefusal.TOO_LATE):
        missed().do("Maya", "finish").do("Leo", "accept-guess")
