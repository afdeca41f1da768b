"""Going on without someone: resting, the last call and cancelling."""

import pytest

from app.game.rules.refusals import Why
from tests.support.table import FIVE, FOUR, NAMES, Table, refused


def test_the_host_can_start_without_someone_who_never_readies():
    table = Table(*FIVE).do("Leo", "ready").do("Sara", "ready").do("Alex", "ready")
    table.do("Maya", "rest", target="Nora").do("Maya", "start")
    assert (table.cast, table.names) == (list(FOUR), list(FIVE))


def test_resting_starts_with_the_next_deal_and_keeps_seat_and_score():
    table = Table().deal(impostor="Alex").do("Alex", "rest")
    assert "Alex" in table.awaited
    table.accuse("Leo").deal()
    assert (table.cast, table.scores["Alex"]) == (["Maya", "Leo", "Sara"], 3)
    with refused(Why.NOT_IN_ROUND):
        table.do("Alex", "confirm")


def test_a_resting_player_comes_back_with_a_tap_for_the_next_deal():
    table = Table().do("Maya", "rest", target="Alex").deal(impostor="Leo").do("Alex", "play")
    assert "Alex" not in table.cast
    assert table.accuse("Sara").deal().cast == list(FOUR)


def test_in_the_lobby_listo_also_ends_a_rest():
    assert Table().do("Leo", "rest").do("Leo", "ready").deal().cast == list(FOUR)


def test_only_the_host_sits_someone_else_out():
    with refused(Why.NOT_HOST):
        Table().do("Leo", "rest", target="Sara")


def test_a_resting_host_still_runs_the_room():
    table = Table().do("Maya", "rest").deal(impostor="Alex").accuse("Leo").deal()
    assert (table.cast, table.round.number) == (["Leo", "Sara", "Alex"], 2)


def test_with_fewer_than_three_playing_the_room_waits():
    table = Table().deal(impostor="Alex").accuse("Leo").do("Leo", "rest").do("Sara", "rest")
    with refused(Why.TOO_FEW):
        table.deal()
    assert table.do("Sara", "play").deal().cast == ["Maya", "Sara", "Alex"]


@pytest.mark.parametrize("impostor", ["Alex", "Nora"])
def test_a_last_call_in_the_reveal_rests_the_silent_and_deals_afresh(impostor):
    table = Table(*FIVE).deal("Faro", impostor=impostor)
    for name in FOUR:
        table.do(name, "confirm")
    first_deal = table.room.deal
    assert table.do("Maya", "continue").wait(14.999).awaited == ["Nora"]
    table.wait(0.001)
    assert table.player("Nora").resting
    assert (table.cast, table.awaited, table.seconds_left) == (list(FOUR), list(FOUR), None)
    assert (table.room.deal, table.round.number) == (first_deal + 1, 1)
    assert table.round.word.text != "Faro"


def test_confirming_during_the_last_call_starts_the_whole_discussion():
    table = Table().deal().do("Maya", "continue").wait(10).everyone("confirm").wait(10)
    assert (table.phase, table.seconds_left) == ("discussion", 170)


def test_a_last_call_that_leaves_too_few_ends_the_round_and_the_room_waits():
    table = Table().deal().do("Maya", "confirm").do("Leo", "confirm").do("Maya", "continue")
    assert (table.wait(15).winner, table.round.ending) == ("none", "few_players")
    assert table.do("Sara", "play").deal().round.number == 1


def test_a_last_call_in_the_vote_closes_it_with_the_ballots_cast():
    table = Table(*FIVE).deal(impostor="Alex").to_vote().vote(Maya="Alex", Leo="Alex", Alex="Leo")
    table.do("Maya", "continue").wait(14).vote(Sara="Alex")
    assert table.phase == "vote"
    assert (table.wait(1).chosen, table.seconds_left) == ("Alex", 30)
    assert not table.player("Nora").resting


@pytest.mark.parametrize(
    ("players", "enough"), [(3, 3), (4, 3), (5, 3), (6, 4), (7, 4), (8, 5), (12, 7)]
)
def test_a_vote_needs_three_ballots_and_more_than_half_of_the_players(players, enough):
    def closed_with(ballots):
        table = Table(*NAMES[:players]).deal(impostor="Sara").to_vote().do("Maya", "continue")
        table.vote(Maya="Leo", **dict.fromkeys(NAMES[1:ballots], "Maya"))
        return table.wait(15).round.ending

    assert (closed_with(enough - 1), closed_with(enough)) == ("few_votes", "civilian")


def test_there_is_no_last_call_in_the_discussion_and_no_pausing_one():
    with refused(Why.TOO_EARLY):
        Table().deal().to_discussion().do("Maya", "continue")
    with refused(Why.TOO_LATE):
        Table().deal().to_vote().do("Maya", "continue").do("Maya", "pause")


@pytest.mark.parametrize("reach", [Table.rig, Table.to_discussion, Table.to_vote])
def test_a_cancelled_round_gives_no_points_and_does_not_count(reach):
    table = reach(Table(rounds=1).deal("Faro", impostor="Alex"))
    if table.phase == "vote":
        table.vote(Leo="Alex", Sara="Alex", Alex="Leo").do("Maya", "continue")
    table.do("Maya", "cancel").wait(900)
    assert (table.winner, table.round.ending) == ("none", "cancelled")
    assert (table.round.word.text, table.impostors) == ("Faro", ["Alex"])
    assert (set(table.scores.values()), table.room.history) == ({0}, ())
    assert table.deal().round.number == 1
