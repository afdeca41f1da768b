"""The game with its default settings."""

import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.rules.seats.games import open_room
from tests.support.scenario import FIVE, FOUR, NAMES, Scenario, refused


def faro(*names, **settings):
    return Scenario(*names, **settings).deal("Faro", impostor="Alex")


def test_in_the_reference_round_alex_is_caught_and_wins_by_guessing_faro():
    scenario = faro("Maya", "Leo", "Sara", "Alex").to_vote()
    scenario.vote(Maya="Alex", Leo="Alex", Sara="Alex", Alex="Maya")
    assert (scenario.phase, scenario.chosen, scenario.seconds_left) == ("guess", "Alex", 30)
    scenario.do("Alex", "guess", word="Faro")
    assert scenario.winner == "impostor"
    assert scenario.scores == {"Maya": 1, "Leo": 1, "Sara": 1, "Alex": 2}


def test_had_alex_and_maya_got_two_votes_each_the_impostor_would_have_won():
    scenario = faro().to_vote().vote(Maya="Alex", Leo="Alex", Sara="Maya", Alex="Maya")
    assert (scenario.winner, scenario.chosen, scenario.round.ending) == ("impostor", None, "tie")


def test_choosing_a_civilian_wins_it_for_the_impostor():
    scenario = faro().accuse("Leo")
    assert (scenario.winner, scenario.chosen, scenario.round.ending) == (
        "impostor",
        "Leo",
        "civilian",
    )


def test_the_most_votes_need_not_be_a_majority():
    scenario = faro(*FIVE).to_vote()
    scenario.vote(Maya="Alex", Leo="Alex", Sara="Maya", Alex="Leo", Nora="Sara")
    assert scenario.chosen == "Alex"


def test_without_the_last_guess_catching_the_impostor_wins_at_once():
    assert faro(guess=False).accuse("Alex").winner == "group"


def test_a_wrong_guess_wins_it_for_the_group_and_there_is_no_second_try():
    scenario = faro().accuse("Alex").do("Alex", "guess", word="Playa")
    assert (scenario.winner, scenario.round.guess) == ("group", "Playa")
    with refused(RoomRefusal.TOO_LATE):
        scenario.do("Alex", "guess", word="Faro")


def test_giving_up_wins_it_for_the_group():
    scenario = faro().accuse("Alex").do("Alex", "give-up")
    assert (scenario.winner, scenario.round.ending) == ("group", "gave_up")


@pytest.mark.parametrize("action", ["guess", "give-up"])
def test_only_the_caught_impostor_answers_the_last_guess(action):
    with refused(RoomRefusal.NOT_GUESSER):
        faro().accuse("Alex").do("Maya", action, word="Faro")


@pytest.mark.parametrize("action", ["guess", "give-up", "accept-guess"])
@pytest.mark.parametrize("name", ["Leo", "Alex"])
def test_trying_the_guess_early_gets_the_same_answer_whatever_the_role(name, action):
    with refused(RoomRefusal.TOO_EARLY):
        faro().to_vote().do(name, action, word="Faro")


def test_whoever_creates_the_room_is_its_host():
    room = open_room("BCDFGH", " Maya ", "phone", Scenario().room.setup)
    (maya,) = room.players
    assert (room.phase, room.host, room.creator, maya.name) == ("lobby", maya.id, maya.id, "Maya")


def test_a_game_needs_three_players():
    scenario = Scenario("Maya", "Leo").everyone("ready")
    with refused(RoomRefusal.TOO_FEW):
        scenario.do("Maya", "start")
    assert scenario.join("Sara").deal().cast == ["Maya", "Leo", "Sara"]


def test_a_thirteenth_player_is_told_that_the_room_is_full():
    scenario = Scenario(*NAMES)
    with refused(RoomRefusal.ROOM_FULL):
        scenario.join("Trece")
    assert len(scenario.deal().cast) == 12


def test_the_host_starts_once_all_the_others_are_ready():
    scenario = Scenario().do("Leo", "ready").do("Sara", "ready").do("Sara", "unready")
    with refused(RoomRefusal.NOT_READY) as refusal:
        scenario.do("Maya", "start")
    assert refusal.value.details == {"names": "Sara, Alex"}
    assert scenario.do("Sara", "ready").do("Alex", "ready").do("Maya", "start").phase == "reveal"


def test_a_round_has_one_impostor_and_one_word():
    scenario = Scenario(*NAMES).deal()
    assert (len(scenario.impostors), scenario.round.decoy) == (1, None)


def test_the_discussion_starts_when_all_have_confirmed_their_card():
    scenario = faro().do("Maya", "confirm").do("Alex", "confirm").do("Sara", "confirm").wait(600)
    assert (scenario.phase, scenario.awaited) == ("reveal", ["Leo"])
    scenario.do("Leo", "confirm")
    assert (scenario.phase, scenario.seconds_left) == ("discussion", 180)


def test_the_host_sets_the_discussion_time():
    assert faro(discussion_seconds=45).to_discussion().seconds_left == 45


def test_a_paused_discussion_keeps_its_time_and_resumes_from_there():
    scenario = faro().to_discussion().wait(60).do("Maya", "pause").wait(3600)
    assert (scenario.phase, scenario.seconds_left) == ("discussion", 120)
    assert scenario.do("Maya", "resume").wait(119).phase == "discussion"
    assert scenario.wait(1).phase == "vote"


@pytest.mark.parametrize("before", ["pause", "resume"])
def test_the_host_can_call_the_vote_early(before):
    scenario = faro().to_discussion().do("Maya", before).do("Maya", "call-vote")
    assert (scenario.phase, scenario.seconds_left) == ("vote", None)


def test_nobody_votes_before_the_vote_opens():
    with refused(RoomRefusal.TOO_EARLY):
        faro().to_discussion().vote(Maya="Alex")


def test_a_vote_is_for_someone_else_at_the_table():
    scenario = faro().to_vote()
    with refused(RoomRefusal.SELF_VOTE):
        scenario.vote(Leo="Leo")
    for nobody in ("p99", "", None):
        with refused(RoomRefusal.NO_TARGET):
            scenario.vote(Leo=nobody)


def test_a_vote_cannot_be_changed():
    scenario = faro().to_vote().vote(Leo="Sara")
    with refused(RoomRefusal.ALREADY_VOTED):
        scenario.vote(Leo="Alex")


def test_the_vote_closes_when_all_have_voted():
    scenario = faro().to_vote().vote(Maya="Alex", Leo="Alex", Sara="Alex").wait(600)
    assert (scenario.phase, scenario.awaited, scenario.round.poll.closed) == (
        "vote",
        ["Alex"],
        False,
    )
    assert scenario.vote(Alex="Leo").round.poll.closed


def test_the_next_round_deals_new_roles_and_a_new_word_without_asking_for_listo():
    scenario = faro().accuse("Leo").do("Maya", "next")
    assert (scenario.phase, scenario.round.number, scenario.awaited) == ("reveal", 2, list(FOUR))
    assert scenario.round.word.text != "Faro"
    assert scenario.round.poll.ballots == {}


def test_next_after_the_last_round_ends_the_game():
    scenario = faro(rounds=2).accuse("Leo").deal(impostor="Alex").accuse("Leo")
    assert scenario.do("Maya", "next").phase == "final"


def test_finish_ends_the_game_early_but_only_from_a_result():
    scenario = faro().to_vote()
    with refused(RoomRefusal.TOO_EARLY):
        scenario.do("Maya", "finish")
    scenario = faro().accuse("Leo").do("Maya", "finish")
    assert (scenario.phase, scenario.scores["Alex"]) == ("final", 3)


def test_playing_again_keeps_room_and_settings_but_clears_results_and_listo():
    scenario = faro(rounds=1, discussion_seconds=60).accuse("Leo").do("Maya", "next")
    settings = scenario.room.settings
    scenario.do("Maya", "again")
    assert (scenario.phase, scenario.names, scenario.room.settings) == (
        "lobby",
        list(FOUR),
        settings,
    )
    assert (scenario.room.history, set(scenario.scores.values())) == ((), {0})
    assert scenario.awaited == ["Leo", "Sara", "Alex"]
    assert scenario.deal().round.number == 1


def test_playing_again_waits_for_the_end_of_the_game():
    with refused(RoomRefusal.TOO_EARLY):
        faro().accuse("Leo").do("Maya", "again")
