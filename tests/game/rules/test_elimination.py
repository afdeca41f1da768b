"""People are put out, lap after lap, until a side wins; and the run-offs that settle its ties."""

from contextlib import suppress

import pytest

from app.game.rules.refusals import Refusal, RoomRefusal
from tests.support.scenario import FIVE, NAMES, SEVEN, Scenario, refused


def five(**settings):
    return Scenario(*FIVE, elimination=True, **settings).deal("Faro", impostor="Alex")


def seven(**settings):
    scenario = Scenario(*SEVEN, elimination=True, impostors=2, **settings)
    return scenario.deal("Faro", impostor=["Alex", "Nora"])


def tie(scenario, one, other):
    """Those still in split evenly between the two; an odd one out does not vote."""
    scenario.to_vote()
    voters = [name for name in scenario.awaited if name not in (one, other)]
    scenario.vote(**{one: other, other: one})
    for i, name in enumerate(voters[: len(voters) // 2 * 2]):
        scenario.vote(**{name: (one, other)[i % 2]})
    return scenario.do("Maya", "continue").wait(15) if len(voters) % 2 else scenario


def candidates(scenario):
    return sorted(map(scenario.name_of, scenario.round.poll.candidates))


def test_whoever_is_chosen_is_out_and_the_hosts_next_starts_a_lap_with_the_same_cards():
    scenario = five().accuse("Leo")
    assert (scenario.phase, scenario.out, scenario.seconds_left) == ("verdict", ["Leo"], None)
    deal, step = scenario.room.deal, scenario.room.step
    scenario.wait(3600).do("Maya", "next")
    assert (scenario.phase, scenario.seconds_left, scenario.round.word.text) == (
        "discussion",
        180,
        "Faro",
    )
    assert (scenario.room.deal, scenario.room.step, scenario.impostors) == (
        deal,
        step + 1,
        ["Alex"],
    )


def test_those_who_are_out_neither_vote_nor_can_be_voted_for_nor_are_awaited():
    scenario = five().accuse("Leo").to_vote()
    assert "Leo" not in scenario.awaited
    with refused(RoomRefusal.OUT):
        scenario.vote(Leo="Alex")
    with refused(RoomRefusal.NO_TARGET):
        scenario.vote(Sara="Leo")


def test_a_host_who_is_out_still_runs_the_room():
    assert five().accuse("Maya").do("Maya", "next").do("Maya", "call-vote").phase == "vote"


def test_the_quorum_is_more_than_half_of_those_still_in():
    def after(**ballots):
        scenario = Scenario(*NAMES[:8], elimination=True).deal(impostor="Alex").accuse("Leo")
        return scenario.to_vote().vote(**ballots).do("Maya", "continue").wait(15)

    three = dict.fromkeys(("Maya", "Sara", "Nora"), "Hugo")
    assert after(**three).round.ending == "few_votes"
    assert after(**three, Inés="Hugo").out == ["Leo", "Hugo"]


def test_a_leaver_stays_in_as_a_candidate_and_in_the_count_but_is_not_awaited():
    scenario = five().accuse("Leo").do("Nora", "leave").accuse("Sara")
    assert (scenario.phase, scenario.out) == ("verdict", ["Leo", "Sara"])
    assert (scenario.to_vote().awaited, candidates(scenario)) == (
        ["Maya", "Alex"],
        ["Alex", "Maya", "Nora"],
    )
    assert scenario.vote(Maya="Alex", Alex="Nora").round.ending == "few_votes"


def test_the_host_can_cancel_until_the_deciding_poll_closes():
    for scenario in (five().accuse("Leo"), five().accuse("Leo").to_vote()):
        assert scenario.do("Maya", "cancel").winner == "none"
    with refused(RoomRefusal.TOO_LATE):
        five().accuse("Leo").accuse("Alex").do("Maya", "cancel")


def test_the_group_wins_when_the_last_impostor_is_out_and_only_that_one_guesses():
    scenario = seven().accuse("Nora")
    assert scenario.phase == "verdict"
    with refused(RoomRefusal.NOT_GUESSER):
        scenario.accuse("Alex").do("Nora", "guess", word="Faro")
    assert scenario.do("Alex", "guess", word="Luz").winner == "group"
    assert seven(guess=False).accuse("Nora").accuse("Alex").winner == "group"


def test_the_impostors_win_as_soon_as_they_are_as_many_as_the_civilians():
    scenario = seven().accuse("Leo").accuse("Sara")
    assert scenario.phase == "verdict"
    assert (scenario.accuse("Hugo").winner, scenario.round.ending) == ("impostor", "outnumbered")


def test_points_go_to_the_whole_side_in_or_out_and_voting_well_counts_once():
    scenario = seven().accuse("Leo").accuse("Nora").accuse("Alex").do("Alex", "give-up")
    assert scenario.scores == {**dict.fromkeys(SEVEN, 2), "Leo": 1, "Alex": 0, "Nora": 0}
    scenario = seven().accuse("Nora").accuse("Alex").do("Alex", "guess", word="Faro")
    assert (scenario.scores["Nora"], scenario.scores["Alex"], scenario.scores["Leo"]) == (2, 2, 1)
    scenario = seven().accuse("Nora").accuse("Leo").accuse("Sara").accuse("Hugo").accuse("Inés")
    assert (scenario.scores["Nora"], scenario.scores["Alex"], scenario.scores["Leo"]) == (3, 3, 1)


def test_a_tie_always_goes_to_a_run_off_and_a_second_one_puts_nobody_out():
    scenario = tie(five(tie="impostor"), "Leo", "Alex")
    assert (scenario.phase, candidates(scenario)) == ("vote", ["Alex", "Leo"])
    assert (tie(scenario, "Leo", "Alex").phase, scenario.out) == ("verdict", [])


def test_a_tie_between_impostors_puts_neither_out():
    assert tie(tie(seven(), "Alex", "Nora"), "Alex", "Nora").out == []


def test_two_laps_running_with_nobody_out_win_it_for_the_impostors():
    def nobody_out(scenario):
        return tie(tie(scenario, "Sara", "Alex"), "Sara", "Alex")

    scenario = nobody_out(nobody_out(seven()).accuse("Leo"))
    assert scenario.phase == "verdict"
    assert (nobody_out(scenario).round.ending, scenario.scores["Nora"]) == ("stalemate", 3)


def test_a_late_ballot_or_tap_never_counts_in_the_next_poll():
    scenario = five().to_vote()
    late, late_call = (
        scenario.move("Sara", "vote", target="Nora"),
        scenario.move("Maya", "continue"),
    )
    for reach in (lambda: tie(scenario, "Nora", "Alex"), lambda: scenario.accuse("Nora").to_vote()):
        before = reach().room
        for move in (late, late_call):
            with suppress(Refusal):
                scenario.send(move)
            assert scenario.room == before


def test_a_repeat_of_the_tap_that_opened_a_poll_or_a_lap_succeeds_and_changes_nothing():
    scenario = Scenario(tie="revote").deal().to_vote().vote(Maya="Leo", Leo="Maya", Sara="Leo")
    verdict = five().accuse("Leo")
    for at, move in (
        (scenario, scenario.move("Alex", "vote", target="Maya")),
        (verdict, verdict.move("Maya", "next")),
    ):
        step = at.room.step
        assert at.send(move).room == at.send(move).room
        assert at.room.step == step + 1


def test_a_run_off_has_just_those_who_tied_and_everyone_votes_again_but_not_for_themselves():
    scenario = tie(Scenario(tie="revote").deal(impostor="Alex"), "Leo", "Sara")
    assert (candidates(scenario), len(scenario.awaited)) == (["Leo", "Sara"], 4)
    with refused(RoomRefusal.NO_TARGET):
        scenario.vote(Maya="Alex")
    with refused(RoomRefusal.SELF_VOTE):
        scenario.vote(Leo="Leo")
    assert scenario.accuse("Leo").round.ending == "civilian"


def test_without_elimination_a_second_tie_goes_to_the_impostor():
    scenario = Scenario(tie="revote").deal(impostor="Alex")
    assert tie(tie(scenario, "Leo", "Alex"), "Leo", "Alex").round.ending == "tie"


def test_impostors_who_tie_get_a_run_off_too_and_then_one_is_caught():
    scenario = Scenario(*SEVEN, impostors=2, tie="revote").deal(impostor=["Alex", "Nora"])
    assert tie(scenario, "Alex", "Nora").phase == "vote"
    assert tie(scenario, "Alex", "Nora").phase == "guess"


@pytest.mark.parametrize(("target", "left"), [("tie", 4), (["p3", "p4"], 2)])
def test_a_pointed_tie_has_those_named_as_candidates_or_else_all_who_are_in(target, left):
    scenario = five(point_to_vote=True).accuse("Leo").to_vote().do("Maya", "point", target=target)
    assert (scenario.phase, len(candidates(scenario))) == ("vote", left)
    assert scenario.do("Maya", "point", target="Alex").phase == "guess"
