"""The game with its default settings."""

import pytest

from app.game.rules.refusals import Why
from app.game.rules.table.games import open_room
from tests.support.table import FIVE, FOUR, NAMES, Table, refused


def faro(*names, **settings):
    return Table(*names, **settings).deal("Faro", impostor="Alex")


def test_in_the_reference_round_alex_is_caught_and_wins_by_guessing_faro():
    table = faro("Maya", "Leo", "Sara", "Alex").to_vote()
    table.vote(Maya="Alex", Leo="Alex", Sara="Alex", Alex="Maya")
    assert (table.phase, table.chosen, table.seconds_left) == ("guess", "Alex", 30)
    table.do("Alex", "guess", word="Faro")
    assert table.winner == "impostor"
    assert table.scores == {"Maya": 1, "Leo": 1, "Sara": 1, "Alex": 2}


def test_had_alex_and_maya_got_two_votes_each_the_impostor_would_have_won():
    table = faro().to_vote().vote(Maya="Alex", Leo="Alex", Sara="Maya", Alex="Maya")
    assert (table.winner, table.chosen, table.round.ending) == ("impostor", None, "tie")


def test_choosing_a_civilian_wins_it_for_the_impostor():
    table = faro().accuse("Leo")
    assert (table.winner, table.chosen, table.round.ending) == ("impostor", "Leo", "civilian")


def test_the_most_votes_need_not_be_a_majority():
    table = faro(*FIVE).to_vote()
    table.vote(Maya="Alex", Leo="Alex", Sara="Maya", Alex="Leo", Nora="Sara")
    assert table.chosen == "Alex"


def test_without_the_last_guess_catching_the_impostor_wins_at_once():
    assert faro(guess=False).accuse("Alex").winner == "group"


def test_a_wrong_guess_wins_it_for_the_group_and_there_is_no_second_try():
    table = faro().accuse("Alex").do("Alex", "guess", word="Playa")
    assert (table.winner, table.round.guess) == ("group", "Playa")
    with refused(Why.TOO_LATE):
        table.do("Alex", "guess", word="Faro")


def test_giving_up_wins_it_for_the_group():
    table = faro().accuse("Alex").do("Alex", "give-up")
    assert (table.winner, table.round.ending) == ("group", "gave_up")


@pytest.mark.parametrize("action", ["guess", "give-up"])
def test_only_the_caught_impostor_answers_the_last_guess(action):
    with refused(Why.NOT_GUESSER):
        faro().accuse("Alex").do("Maya", action, word="Faro")


@pytest.mark.parametrize("action", ["guess", "give-up", "accept-guess"])
@pytest.mark.parametrize("name", ["Leo", "Alex"])
def test_trying_the_guess_early_gets_the_same_answer_whatever_the_role(name, action):
    with refused(Why.TOO_EARLY):
        faro().to_vote().do(name, action, word="Faro")


def test_whoever_creates_the_room_is_its_host():
    room = open_room("BCDFGH", " Maya ", "phone", Table().room.setup)
    (maya,) = room.players
    assert (room.phase, room.host, room.creator, maya.name) == ("lobby", maya.id, maya.id, "Maya")


def test_a_game_needs_three_players():
    table = Table("Maya", "Leo").everyone("ready")
    with refused(Why.TOO_FEW):
        table.do("Maya", "start")
    assert table.join("Sara").deal().cast == ["Maya", "Leo", "Sara"]


def test_a_thirteenth_player_is_told_that_the_room_is_full():
    table = Table(*NAMES)
    with refused(Why.ROOM_FULL):
        table.join("Trece")
    assert len(table.deal().cast) == 12


def test_the_host_starts_once_all_the_others_are_ready():
    table = Table().do("Leo", "ready").do("Sara", "ready").do("Sara", "unready")
    with refused(Why.NOT_READY) as refusal:
        table.do("Maya", "start")
    assert refusal.value.details == {"names": "Sara, Alex"}
    assert table.do("Sara", "ready").do("Alex", "ready").do("Maya", "start").phase == "reveal"


def test_a_round_has_one_impostor_and_one_word():
    table = Table(*NAMES).deal()
    assert (len(table.impostors), table.round.decoy) == (1, None)


def test_the_discussion_starts_when_all_have_confirmed_their_card():
    table = faro().do("Maya", "confirm").do("Alex", "confirm").do("Sara", "confirm").wait(600)
    assert (table.phase, table.awaited) == ("reveal", ["Leo"])
    table.do("Leo", "confirm")
    assert (table.phase, table.seconds_left) == ("discussion", 180)


def test_the_host_sets_the_discussion_time():
    assert faro(discussion_seconds=45).to_discussion().seconds_left == 45


def test_a_paused_discussion_keeps_its_time_and_resumes_from_there():
    table = faro().to_discussion().wait(60).do("Maya", "pause").wait(3600)
    assert (table.phase, table.seconds_left) == ("discussion", 120)
    assert table.do("Maya", "resume").wait(119).phase == "discussion"
    assert table.wait(1).phase == "vote"


@pytest.mark.parametrize("before", ["pause", "resume"])
def test_the_host_can_call_the_vote_early(before):
    table = faro().to_discussion().do("Maya", before).do("Maya", "call-vote")
    assert (table.phase, table.seconds_left) == ("vote", None)


def test_nobody_votes_before_the_vote_opens():
    with refused(Why.TOO_EARLY):
        faro().to_discussion().vote(Maya="Alex")


def test_a_vote_is_for_someone_else_at_the_table():
    table = faro().to_vote()
    with refused(Why.SELF_VOTE):
        table.vote(Leo="Leo")
    for nobody in ("p99", "", None):
        with refused(Why.NO_TARGET):
            table.vote(Leo=nobody)


def test_a_vote_cannot_be_changed():
    table = faro().to_vote().vote(Leo="Sara")
    with refused(Why.ALREADY_VOTED):
        table.vote(Leo="Alex")


def test_the_vote_closes_when_all_have_voted():
    table = faro().to_vote().vote(Maya="Alex", Leo="Alex", Sara="Alex").wait(600)
    assert (table.phase, table.awaited, table.round.poll.closed) == ("vote", ["Alex"], False)
    assert table.vote(Alex="Leo").round.poll.closed


def test_the_next_round_deals_new_roles_and_a_new_word_without_asking_for_listo():
    table = faro().accuse("Leo").do("Maya", "next")
    assert (table.phase, table.round.number, table.awaited) == ("reveal", 2, list(FOUR))
    assert table.round.word.text != "Faro"
    assert table.round.poll.ballots == {}


def test_next_after_the_last_round_ends_the_game():
    table = faro(rounds=2).accuse("Leo").deal(impostor="Alex").accuse("Leo")
    assert table.do("Maya", "next").phase == "final"


def test_finish_ends_the_game_early_but_only_from_a_result():
    table = faro().to_vote()
    with refused(Why.TOO_EARLY):
        table.do("Maya", "finish")
    table = faro().accuse("Leo").do("Maya", "finish")
    assert (table.phase, table.scores["Alex"]) == ("final", 3)


def test_playing_again_keeps_room_and_settings_but_clears_results_and_listo():
    table = faro(rounds=1, discussion_seconds=60).accuse("Leo").do("Maya", "next")
    settings = table.room.settings
    table.do("Maya", "again")
    assert (table.phase, table.names, table.room.settings) == ("lobby", list(FOUR), settings)
    assert (table.room.history, set(table.scores.values())) == ((), {0})
    assert table.awaited == ["Leo", "Sara", "Alex"]
    assert table.deal().round.number == 1


def test_playing_again_waits_for_the_end_of_the_game():
    with refused(Why.TOO_EARLY):
        faro().accuse("Leo").do("Maya", "again")
