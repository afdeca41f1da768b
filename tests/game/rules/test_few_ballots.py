"""A poll with ballots missing, and players who ask for one after others have left."""

import pytest

from app.game.rules.refusals import RoomRefusal
from tests.support.scenario import FIVE, Scenario, refused

THREE = ("Maya", "Leo", "Alex")


def last_call(scenario):
    return scenario.do("Maya", "continue").wait(15)


def test_a_silent_impostor_among_the_last_three_is_out():
    scenario = Scenario(elimination=True, guess=False).deal(impostor="Alex").accuse("Sara")
    last_call(scenario.to_vote().vote(Maya="Alex", Leo="Alex"))
    assert (scenario.out, scenario.winner) == (["Sara", "Alex"], "group")


def test_an_impostor_who_leaves_a_round_of_three_has_still_lost_it():
    scenario = Scenario(*THREE).deal(impostor="Alex").to_vote().do("Alex", "leave")
    assert scenario.vote(Maya="Alex", Leo="Alex").winner == "group"


@pytest.mark.parametrize(
    ("names", "ballots"),
    [
        (THREE, {}),
        (THREE, {"Maya": "Leo"}),
        (THREE, {"Maya": "Leo", "Leo": "Maya"}),
        ((*THREE, "Sara"), {"Maya": "Leo", "Sara": "Leo"}),
    ],
)
def test_too_few_ballots_cancel_the_round_if_the_missing_ones_could_matter(names, ballots):
    scenario = Scenario(*names).deal(impostor="Maya").to_vote().vote(**ballots)
    assert last_call(scenario).round.ending == "few_votes"


def untimed():
    return Scenario(*FIVE, discussion_seconds=0).deal().to_discussion()


def test_leavers_are_not_counted_among_those_who_must_ask_for_the_vote():
    scenario = untimed().do("Nora", "want-vote").do("Nora", "leave").do("Alex", "leave")
    assert scenario.do("Leo", "want-vote").phase == "discussion"
    assert scenario.do("Sara", "want-vote").phase == "vote"


def test_the_vote_opens_when_someone_leaves_and_most_of_the_rest_have_asked():
    scenario = untimed().do("Leo", "want-vote").do("Sara", "want-vote")
    assert scenario.do("Nora", "leave").phase == "discussion"
    assert scenario.do("Alex", "leave").phase == "vote"


def test_any_ballot_that_led_to_a_run_off_can_be_sent_again_but_not_changed():
    scenario = Scenario(tie="revote").deal().to_vote()
    first, changed = (scenario.move("Maya", "vote", target=name) for name in ("Alex", "Leo"))
    before = scenario.send(first).vote(Leo="Alex", Sara="Leo", Alex="Leo").room
    assert scenario.round.poll.is_runoff
    assert scenario.send(first).room == before
    with refused(RoomRefusal.TOO_LATE):
        scenario.send(changed)
