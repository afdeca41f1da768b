import pytest
from msgspec.structs import replace

from app.game.deadlines import next_deadline, settle
from tests.support.scenario import FIVE, FOUR, START, Scenario

DAY = 24 * 3600


def reveal():
    return Scenario(*FIVE).deal("Faro", impostor="Alex")


def last_call_in_the_reveal():
    scenario = reveal()
    for name in FOUR:
        scenario.do(name, "confirm")
    return scenario.do("Maya", "continue")


def last_call_in_the_vote():
    return reveal().to_vote().vote(Maya="Alex", Leo="Alex", Sara="Alex").do("Maya", "continue")


TIMERS = [
    (last_call_in_the_reveal, 15),
    (lambda: reveal().to_discussion(), 180),
    (last_call_in_the_vote, 15),
    (lambda: reveal().accuse("Alex"), 31.5),
    (lambda: Scenario(guess_seconds=120).deal(impostor="Alex").accuse("Alex"), 121.5),
    (lambda: reveal().do("Leo", "take-host"), 30),
]


@pytest.mark.parametrize(
    "position",
    [
        Scenario,
        reveal,
        lambda: reveal().to_discussion().do("Maya", "pause"),
        lambda: reveal().to_vote(),
        lambda: reveal().accuse("Leo"),
        lambda: reveal().accuse("Leo").do("Maya", "finish"),
        lambda: Scenario().do("Maya", "lock").join("Nora").do("new", "claim", target="Leo"),
    ],
)
def test_silence_alone_changes_nothing(position):
    scenario = position()
    before = scenario.room
    assert next_deadline(before) is None
    assert scenario.wait(DAY).room is before


@pytest.mark.parametrize(("position", "seconds"), TIMERS)
def test_a_deadline_falls_on_its_millisecond_and_only_once(position, seconds):
    scenario = position()
    before = scenario.room
    assert next_deadline(before) == START + seconds * 1000
    assert scenario.wait(seconds - 0.001).room is before
    after = scenario.wait(0.001).room
    assert after != before
    assert settle(after, scenario.world) is after


@pytest.mark.parametrize(("position", "seconds"), TIMERS)
def test_it_makes_no_difference_how_often_a_waiting_room_is_looked_at(position, seconds):
    watched = position()
    for _ in range(int(seconds * 2)):
        watched.wait(0.5)
    assert watched.room == position().wait(seconds).room


@pytest.mark.parametrize(("position", "seconds"), TIMERS)
def test_when_the_time_is_set_back_no_clock_has_more_left_than_its_length(position, seconds):
    scenario = position().wait(2).wait(-3600)
    assert next_deadline(scenario.room) == scenario.world.now + seconds * 1000


def test_when_the_discussion_runs_out_the_vote_opens_and_waits():
    scenario = reveal().to_discussion().wait(DAY)
    assert (scenario.phase, scenario.awaited) == ("vote", list(FIVE))


def test_a_guess_that_runs_out_wins_it_for_the_group():
    scenario = reveal().accuse("Alex").wait(31.5)
    assert (scenario.winner, scenario.round.ending) == ("group", "timed_out")


def test_a_guess_sent_as_the_clock_reaches_zero_still_counts():
    scenario = reveal().accuse("Alex").wait(31)
    assert (scenario.seconds_left, scenario.do("Alex", "guess", word="Faro").winner) == (
        0,
        "impostor",
    )


@pytest.mark.parametrize("outage", [45, DAY])
def test_an_outage_in_the_last_call_uses_up_none_of_the_guess(outage):
    scenario = last_call_in_the_vote().wait(outage)
    assert (scenario.phase, scenario.seconds_left) == ("guess", 30)


def test_a_takeover_and_a_timer_both_run_in_their_order():
    scenario = reveal().to_vote().vote(Maya="Alex").do("Leo", "take-host").wait(5)
    scenario.vote(Leo="Alex", Sara="Alex", Nora="Alex", Alex="Leo")
    assert next_deadline(scenario.room) == START + 30_000
    assert (scenario.wait(60).host, scenario.round.ending) == ("Leo", "timed_out")


def test_a_discussion_that_every_player_left_ends_as_a_cancelled_round():
    scenario = reveal().to_discussion().join("Hugo")
    for name in FIVE:
        scenario.do(name, "leave")
    assert (scenario.wait(180).winner, scenario.host) == ("none", "Hugo")


def test_a_clock_that_steps_back_undoes_nothing():
    scenario = reveal().to_discussion().wait(180)
    assert settle(scenario.room, replace(scenario.world, now=START)) is scenario.room
