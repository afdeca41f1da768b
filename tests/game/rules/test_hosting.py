import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.rules.room import Notice
from tests.support.scenario import FIVE, Scenario, refused

HOST_ACTIONS = (
    "settings", "words", "start", "pause", "resume", "call-vote", "point", "continue", "cancel",
    "next", "finish", "again", "add-guest", "remove", "give-host", "lock", "unlock", "more-clues",
)  # fmt: skip


def hosts(scenario):
    return [name for name in scenario.names if scenario.room.is_host(scenario.device(name))]


def maya_is_the_impostor(*names):
    return Scenario(*names).deal("Faro", impostor="Maya")


@pytest.mark.parametrize("action", HOST_ACTIONS)
def test_only_the_host_has_the_hosts_controls(action):
    with refused(RoomRefusal.NOT_HOST):
        Scenario().do("Leo", action, target="Sara")
    with refused(RoomRefusal.NOT_YOUR_SEAT):
        Scenario().do("Leo", action, target="Sara", seat="Maya")
    with refused(RoomRefusal.NOT_SEATED):
        Scenario().do("stranger", action, target="Sara")


def test_the_role_can_be_handed_to_anyone_and_all_are_told():
    scenario = Scenario().do("Alex", "rest").do("Maya", "give-host", target="Alex")
    assert (hosts(scenario), scenario.room.notices) == (["Alex"], (Notice("new_host", "Alex"),))
    assert scenario.awaited == ["Maya", "Leo", "Sara"]


@pytest.mark.parametrize(
    "reach", [Scenario.rig, Scenario.deal, lambda scenario: scenario.deal().to_vote()]
)
def test_when_the_host_leaves_the_longest_seated_player_alone_has_the_controls(reach):
    scenario = reach(Scenario(*FIVE).do("Leo", "leave").join("Leo")).do("Maya", "leave")
    assert hosts(scenario) == ["Sara"]
    assert scenario.do("Sara", "lock").room.locked


def test_asking_for_the_role_gets_it_after_thirty_seconds():
    scenario = Scenario().do("Sara", "take-host")
    assert hosts(scenario.wait(29.999)) == ["Maya"]
    assert (hosts(scenario.wait(0.001)), scenario.room.petitions) == (["Sara"], ())


def test_the_host_can_deny_a_takeover_and_the_asker_can_withdraw_it():
    for name in ("Maya", "Sara"):
        scenario = Scenario().do("Sara", "take-host")
        scenario.do(name, "deny", request=scenario.request("takeover"))
        assert hosts(scenario.wait(30)) == ["Maya"]


def test_the_host_can_agree_to_a_takeover_at_once():
    scenario = Scenario().do("Sara", "take-host")
    assert hosts(scenario.do("Maya", "approve", request=scenario.request("takeover"))) == ["Sara"]


@pytest.mark.parametrize(
    ("name", "answer"), [("Leo", "deny"), ("Leo", "approve"), ("Sara", "approve")]
)
def test_nobody_else_decides_a_takeover(name, answer):
    scenario = Scenario().do("Sara", "take-host")
    with refused(RoomRefusal.NOT_HOST):
        scenario.do(name, answer, request=scenario.request("takeover"))


def test_one_takeover_waits_at_a_time():
    with refused(RoomRefusal.TAKEOVER_PENDING):
        Scenario().do("Sara", "take-host").do("Leo", "take-host")


def test_a_takeover_lapses_when_the_asker_leaves_or_the_role_moves():
    assert Scenario().do("Sara", "take-host").do("Sara", "leave").wait(30).host == "Maya"
    scenario = Scenario().do("Sara", "take-host").do("Maya", "give-host", target="Leo")
    assert scenario.wait(30).host == "Leo"


@pytest.mark.parametrize(
    "start_timer",
    [
        lambda scenario: scenario.do("Maya", "continue"),
        Scenario.to_discussion,
        lambda scenario: scenario.to_vote().do("Maya", "continue"),
        lambda scenario: scenario.accuse("Alex"),
    ],
)
def test_nobody_asks_for_the_role_while_a_timer_runs(start_timer):
    scenario = start_timer(Scenario().deal(impostor="Alex"))
    with refused(RoomRefusal.TIMER_RUNNING):
        scenario.do("Leo", "take-host")


def test_a_host_who_pauses_and_walks_away_can_be_replaced():
    scenario = Scenario().deal().to_discussion().do("Maya", "pause")
    assert scenario.do("Leo", "take-host").wait(30).do("Leo", "resume").seconds_left == 180


def test_the_creator_cannot_be_removed_and_takes_the_role_back_at_once():
    scenario = Scenario().do("Leo", "take-host").wait(30).deal().to_discussion()
    with refused(RoomRefusal.CREATOR_STAYS):
        scenario.do("Leo", "remove", target="Maya")
    assert hosts(scenario.do("Maya", "take-host")) == ["Maya"]


def test_an_impostor_host_gains_nothing_by_rushing_the_vote():
    scenario = maya_is_the_impostor().to_vote().vote(Maya="Leo", Sara="Leo").do("Maya", "continue")
    assert scenario.phase == "vote"
    assert scenario.wait(15).winner == "none"


def test_an_impostor_host_gains_nothing_by_cancelling():
    scenario = maya_is_the_impostor().to_vote().vote(Leo="Maya", Sara="Maya").do("Maya", "cancel")
    assert (scenario.winner, scenario.scores["Maya"]) == ("none", 0)


def test_an_impostor_host_gains_nothing_by_removing_those_who_have_not_voted():
    scenario = maya_is_the_impostor().to_vote().vote(Maya="Leo", Sara="Leo")
    scenario.do("Maya", "remove", target="Leo").do("Maya", "remove", target="Alex")
    assert scenario.winner == "none"


def test_an_impostor_host_gains_nothing_by_removing_those_who_voted_for_them():
    scenario = maya_is_the_impostor().to_vote().vote(Leo="Maya", Sara="Maya", Alex="Leo")
    scenario.do("Maya", "remove", target="Leo").do("Maya", "remove", target="Sara")
    assert scenario.vote(Maya="Alex").chosen == "Maya"


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("continue", RoomRefusal.TOO_LATE),
        ("cancel", RoomRefusal.TOO_LATE),
        ("pause", RoomRefusal.TOO_LATE),
        ("point", RoomRefusal.TOO_LATE),
        ("next", RoomRefusal.TOO_EARLY),
        ("finish", RoomRefusal.TOO_EARLY),
        ("accept-guess", RoomRefusal.TOO_EARLY),
        ("remove", RoomRefusal.GUESS_PENDING),
        ("settings", RoomRefusal.BETWEEN_ROUNDS),
    ],
)
def test_none_of_the_controls_helps_a_host_who_is_caught(action, why):
    with refused(why):
        maya_is_the_impostor().accuse("Maya").do("Maya", action, target="Leo")


def test_a_caught_host_cannot_remove_people_through_their_own_guest():
    scenario = maya_is_the_impostor().accuse("Maya").add_guest("Abu")
    with refused(RoomRefusal.GUESS_PENDING):
        scenario.do("Maya", "give-host", target="Abu").do("Abu", "remove", target="Leo")


def test_a_host_who_guessed_wrong_can_neither_accept_it_nor_cancel():
    scenario = maya_is_the_impostor().accuse("Maya").do("Maya", "guess", word="Playa")
    with refused(RoomRefusal.NOT_CIVILIAN):
        scenario.do("Maya", "accept-guess")
    with refused(RoomRefusal.NOT_IN_ROUND):
        scenario.add_guest("Abu").do("Abu", "accept-guess")
    with refused(RoomRefusal.TOO_LATE):
        scenario.do("Maya", "cancel")


@pytest.mark.parametrize("action", ["start", "lock", "unlock", "rest"])
def test_any_action_of_the_hosts_answers_no_to_a_takeover(action):
    scenario = Scenario().everyone("ready").do("Leo", "take-host").do("Maya", action)
    assert (scenario.wait(30).host, scenario.room.notices[-1]) == (
        "Maya",
        Notice("same_host", "Maya"),
    )


def test_a_leaving_hosts_role_skips_those_who_are_resting():
    assert Scenario().do("Leo", "rest").do("Maya", "leave").host == "Sara"
    assert Scenario("Maya", "Leo").do("Leo", "rest").do("Maya", "leave").host == "Leo"
