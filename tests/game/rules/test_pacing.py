"""Going on without someone: resting, the last call and cancelling."""

import pytest

from app.game.rules.refusals import RoomRefusal
from tests.support.scenario import FIVE, FOUR, NAMES, Scenario, refused


def test_the_host_can_start_without_someone_who_never_readies():
    scenario = Scenario(*FIVE).do("Leo", "ready").do("Sara", "ready").do("Alex", "ready")
    scenario.do("Maya", "rest", target="Nora").do("Maya", "start")
    assert (scenario.cast, scenario.names) == (list(FOUR), list(FIVE))


def test_resting_starts_with_the_next_deal_and_keeps_seat_and_score():
    scenario = Scenario().deal(impostor="Alex").do("Alex", "rest")
    assert "Alex" in scenario.awaited
    scenario.accuse("Leo").deal()
    assert (scenario.cast, scenario.scores["Alex"]) == (["Maya", "Leo", "Sara"], 3)
    with refused(RoomRefusal.NOT_IN_ROUND):
        scenario.do("Alex", "confirm")


def test_a_resting_player_comes_back_with_a_tap_for_the_next_deal():
    scenario = Scenario().do("Maya", "rest", target="Alex").deal(impostor="Leo").do("Alex", "play")
    assert "Alex" not in scenario.cast
    assert scenario.accuse("Sara").deal().cast == list(FOUR)


def test_in_the_lobby_listo_also_ends_a_rest():
    assert Scenario().do("Leo", "rest").do("Leo", "ready").deal().cast == list(FOUR)


def test_only_the_host_sits_someone_else_out():
    with refused(RoomRefusal.NOT_HOST):
        Scenario().do("Leo", "rest", target="Sara")


def test_a_resting_host_still_runs_the_room():
    scenario = Scenario().do("Maya", "rest").deal(impostor="Alex").accuse("Leo").deal()
    assert (scenario.cast, scenario.round.number) == (["Leo", "Sara", "Alex"], 2)


def test_with_fewer_than_three_playing_the_room_waits():
    scenario = Scenario().deal(impostor="Alex").accuse("Leo").do("Leo", "rest").do("Sara", "rest")
    with refused(RoomRefusal.TOO_FEW):
        scenario.deal()
    assert scenario.do("Sara", "play").deal().cast == ["Maya", "Sara", "Alex"]


@pytest.mark.parametrize("impostor", ["Alex", "Nora"])
def test_a_last_call_in_the_reveal_rests_the_silent_and_deals_afresh(impostor):
    scenario = Scenario(*FIVE).deal("Faro", impostor=impostor)
    for name in FOUR:
        scenario.do(name, "confirm")
    first_deal = scenario.room.deal
    assert scenario.do("Maya", "continue").wait(14.999).awaited == ["Nora"]
    scenario.wait(0.001)
    assert scenario.player("Nora").resting
    assert (scenario.cast, scenario.awaited, scenario.seconds_left) == (
        list(FOUR),
        list(FOUR),
        None,
    )
    assert (scenario.room.deal, scenario.round.number) == (first_deal + 1, 1)
    assert scenario.round.word.text != "Faro"


def test_confirming_during_the_last_call_starts_the_whole_discussion():
    scenario = Scenario().deal().do("Maya", "continue").wait(10).everyone("confirm").wait(10)
    assert (scenario.phase, scenario.seconds_left) == ("discussion", 170)


def test_a_last_call_that_leaves_too_few_ends_the_round_and_the_room_waits():
    scenario = Scenario().deal().do("Maya", "confirm").do("Leo", "confirm").do("Maya", "continue")
    assert (scenario.wait(15).winner, scenario.round.ending) == ("none", "few_players")
    assert scenario.do("Sara", "play").deal().round.number == 1


def test_a_last_call_in_the_vote_closes_it_with_the_ballots_cast():
    scenario = (
        Scenario(*FIVE).deal(impostor="Alex").to_vote().vote(Maya="Alex", Leo="Alex", Alex="Leo")
    )
    scenario.do("Maya", "continue").wait(14).vote(Sara="Alex")
    assert scenario.phase == "vote"
    assert (scenario.wait(1).chosen, scenario.seconds_left) == ("Alex", 30)
    assert not scenario.player("Nora").resting


@pytest.mark.parametrize(
    ("players", "enough"), [(3, 3), (4, 3), (5, 3), (6, 4), (7, 4), (8, 5), (12, 7)]
)
def test_a_vote_needs_three_ballots_and_more_than_half_of_the_players(players, enough):
    def closed_with(ballots):
        scenario = Scenario(*NAMES[:players]).deal(impostor="Sara").to_vote().do("Maya", "continue")
        scenario.vote(Maya="Leo", **dict.fromkeys(NAMES[1:ballots], "Maya"))
        return scenario.wait(15).round.ending

    assert (closed_with(enough - 1), closed_with(enough)) == ("few_votes", "civilian")


def test_there_is_no_last_call_in_the_discussion_and_no_pausing_one():
    with refused(RoomRefusal.TOO_EARLY):
        Scenario().deal().to_discussion().do("Maya", "continue")
    with refused(RoomRefusal.TOO_LATE):
        Scenario().deal().to_vote().do("Maya", "continue").do("Maya", "pause")


@pytest.mark.parametrize("reach", [Scenario.rig, Scenario.to_discussion, Scenario.to_vote])
def test_a_cancelled_round_gives_no_points_and_does_not_count(reach):
    scenario = reach(Scenario(rounds=1).deal("Faro", impostor="Alex"))
    if scenario.phase == "vote":
        scenario.vote(Leo="Alex", Sara="Alex", Alex="Leo").do("Maya", "continue")
    scenario.do("Maya", "cancel").wait(900)
    assert (scenario.winner, scenario.round.ending) == ("none", "cancelled")
    assert (scenario.round.word.text, scenario.impostors) == ("Faro", ["Alex"])
    assert (set(scenario.scores.values()), scenario.room.history) == ({0}, ())
    assert scenario.deal().round.number == 1
