"""People are put out, lap after lap, until a side wins; and the run-offs that settle its ties."""

from contextlib import suppress

import pytest

from app.game.rules.refusals import Refusal, Why
from tests.support.table import FIVE, NAMES, SEVEN, Table, refused


def five(**settings):
    return Table(*FIVE, elimination=True, **settings).deal("Faro", impostor="Alex")


def seven(**settings):
    table = Table(*SEVEN, elimination=True, impostors=2, **settings)
    return table.deal("Faro", impostor=["Alex", "Nora"])


def tie(table, one, other):
    """Those still in split evenly between the two; an odd one out does not vote."""
    table.to_vote()
    voters = [name for name in table.awaited if name not in (one, other)]
    table.vote(**{one: other, other: one})
    for i, name in enumerate(voters[: len(voters) // 2 * 2]):
        table.vote(**{name: (one, other)[i % 2]})
    return table.do("Maya", "continue").wait(15) if len(voters) % 2 else table


def candidates(table):
    return sorted(map(table.name_of, table.round.poll.candidates))


def test_whoever_is_chosen_is_out_and_the_hosts_next_starts_a_lap_with_the_same_cards():
    table = five().accuse("Leo")
    assert (table.phase, table.out, table.seconds_left) == ("verdict", ["Leo"], None)
    deal, step = table.room.deal, table.room.step
    table.wait(3600).do("Maya", "next")
    assert (table.phase, table.seconds_left, table.round.word.text) == ("discussion", 180, "Faro")
    assert (table.room.deal, table.room.step, table.impostors) == (deal, step + 1, ["Alex"])


def test_those_who_are_out_neither_vote_nor_can_be_voted_for_nor_are_awaited():
    table = five().accuse("Leo").to_vote()
    assert "Leo" not in table.awaited
    with refused(Why.OUT):
        table.vote(Leo="Alex")
    with refused(Why.NO_TARGET):
        table.vote(Sara="Leo")


def test_a_host_who_is_out_still_runs_the_room():
    assert five().accuse("Maya").do("Maya", "next").do("Maya", "call-vote").phase == "vote"


def test_the_quorum_is_more_than_half_of_those_still_in():
    def after(**ballots):
        table = Table(*NAMES[:8], elimination=True).deal(impostor="Alex").accuse("Leo")
        return table.to_vote().vote(**ballots).do("Maya", "continue").wait(15)

    three = dict.fromkeys(("Maya", "Sara", "Nora"), "Hugo")
    assert after(**three).round.ending == "few_votes"
    assert after(**three, Inés="Hugo").out == ["Leo", "Hugo"]


def test_a_leaver_stays_in_as_a_candidate_and_in_the_count_but_is_not_awaited():
    table = five().accuse("Leo").do("Nora", "leave").accuse("Sara")
    assert (table.phase, table.out) == ("verdict", ["Leo", "Sara"])
    assert (table.to_vote().awaited, candidates(table)) == (
        ["Maya", "Alex"],
        ["Alex", "Maya", "Nora"],
    )
    assert table.vote(Maya="Alex", Alex="Nora").round.ending == "few_votes"


def test_the_host_can_cancel_until_the_deciding_poll_closes():
    for table in (five().accuse("Leo"), five().accuse("Leo").to_vote()):
        assert table.do("Maya", "cancel").winner == "none"
    with refused(Why.TOO_LATE):
        five().accuse("Leo").accuse("Alex").do("Maya", "cancel")


def test_the_group_wins_when_the_last_impostor_is_out_and_only_that_one_guesses():
    table = seven().accuse("Nora")
    assert table.phase == "verdict"
    with refused(Why.NOT_GUESSER):
        table.accuse("Alex").do("Nora", "guess", word="Faro")
    assert table.do("Alex", "guess", word="Luz").winner == "group"
    assert seven(guess=False).accuse("Nora").accuse("Alex").winner == "group"


def test_the_impostors_win_as_soon_as_they_are_as_many_as_the_civilians():
    table = seven().accuse("Leo").accuse("Sara")
    assert table.phase == "verdict"
    assert (table.accuse("Hugo").winner, table.round.ending) == ("impostor", "outnumbered")


def test_points_go_to_the_whole_side_in_or_out_and_voting_well_counts_once():
    table = seven().accuse("Leo").accuse("Nora").accuse("Alex").do("Alex", "give-up")
    assert table.scores == {**dict.fromkeys(SEVEN, 2), "Leo": 1, "Alex": 0, "Nora": 0}
    table = seven().accuse("Nora").accuse("Alex").do("Alex", "guess", word="Faro")
    assert (table.scores["Nora"], table.scores["Alex"], table.scores["Leo"]) == (2, 2, 1)
    table = seven().accuse("Nora").accuse("Leo").accuse("Sara").accuse("Hugo").accuse("Inés")
    assert (table.scores["Nora"], table.scores["Alex"], table.scores["Leo"]) == (3, 3, 1)


def test_a_tie_always_goes_to_a_run_off_and_a_second_one_puts_nobody_out():
    table = tie(five(tie="impostor"), "Leo", "Alex")
    assert (table.phase, candidates(table)) == ("vote", ["Alex", "Leo"])
    assert (tie(table, "Leo", "Alex").phase, table.out) == ("verdict", [])


def test_a_tie_between_impostors_puts_neither_out():
    assert tie(tie(seven(), "Alex", "Nora"), "Alex", "Nora").out == []


def test_two_laps_running_with_nobody_out_win_it_for_the_impostors():
    def nobody_out(table):
        return tie(tie(table, "Sara", "Alex"), "Sara", "Alex")

    table = nobody_out(nobody_out(seven()).accuse("Leo"))
    assert table.phase == "verdict"
    assert (nobody_out(table).round.ending, table.scores["Nora"]) == ("stalemate", 3)


def test_a_late_ballot_or_tap_never_counts_in_the_next_poll():
    table = five().to_vote()
    late, late_call = table.move("Sara", "vote", target="Nora"), table.move("Maya", "continue")
    for reach in (lambda: tie(table, "Nora", "Alex"), lambda: table.accuse("Nora").to_vote()):
        before = reach().room
        for move in (late, late_call):
            with suppress(Refusal):
                table.send(move)
            assert table.room == before


def test_a_repeat_of_the_tap_that_opened_a_poll_or_a_lap_succeeds_and_changes_nothing():
    table = Table(tie="revote").deal().to_vote().vote(Maya="Leo", Leo="Maya", Sara="Leo")
    verdict = five().accuse("Leo")
    for at, move in (
        (table, table.move("Alex", "vote", target="Maya")),
        (verdict, verdict.move("Maya", "next")),
    ):
        step = at.room.step
        assert at.send(move).room == at.send(move).room
        assert at.room.step == step + 1


def test_a_run_off_has_just_those_who_tied_and_everyone_votes_again_but_not_for_themselves():
    table = tie(Table(tie="revote").deal(impostor="Alex"), "Leo", "Sara")
    assert (candidates(table), len(table.awaited)) == (["Leo", "Sara"], 4)
    with refused(Why.NO_TARGET):
        table.vote(Maya="Alex")
    with refused(Why.SELF_VOTE):
        table.vote(Leo="Leo")
    assert table.accuse("Leo").round.ending == "civilian"


def test_without_elimination_a_second_tie_goes_to_the_impostor():
    table = Table(tie="revote").deal(impostor="Alex")
    assert tie(tie(table, "Leo", "Alex"), "Leo", "Alex").round.ending == "tie"


def test_impostors_who_tie_get_a_run_off_too_and_then_one_is_caught():
    table = Table(*SEVEN, impostors=2, tie="revote").deal(impostor=["Alex", "Nora"])
    assert tie(table, "Alex", "Nora").phase == "vote"
    assert tie(table, "Alex", "Nora").phase == "guess"


@pytest.mark.parametrize(("target", "left"), [("tie", 4), (["p3", "p4"], 2)])
def test_a_pointed_tie_has_those_named_as_candidates_or_else_all_who_are_in(target, left):
    table = five(point_to_vote=True).accuse("Leo").to_vote().do("Maya", "point", target=target)
    assert (table.phase, len(candidates(table))) == ("vote", left)
    assert table.do("Maya", "point", target="Alex").phase == "guess"
