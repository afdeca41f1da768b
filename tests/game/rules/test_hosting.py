import pytest

from app.game.rules.refusals import Why
from app.game.rules.room import Notice
from tests.support.table import FIVE, Table, refused

HOST_ACTIONS = (
    "settings", "words", "start", "pause", "resume", "call-vote", "point", "continue", "cancel",
    "next", "finish", "again", "add-guest", "remove", "give-host", "lock", "unlock", "more-clues",
)  # fmt: skip


def hosts(table):
    return [name for name in table.names if table.room.is_host(table.device(name))]


def maya_is_the_impostor(*names):
    return Table(*names).deal("Faro", impostor="Maya")


@pytest.mark.parametrize("action", HOST_ACTIONS)
def test_only_the_host_has_the_hosts_controls(action):
    with refused(Why.NOT_HOST):
        Table().do("Leo", action, target="Sara")
    with refused(Why.NOT_YOUR_SEAT):
        Table().do("Leo", action, target="Sara", seat="Maya")
    with refused(Why.NOT_SEATED):
        Table().do("stranger", action, target="Sara")


def test_the_role_can_be_handed_to_anyone_and_all_are_told():
    table = Table().do("Alex", "rest").do("Maya", "give-host", target="Alex")
    assert (hosts(table), table.room.notices) == (["Alex"], (Notice("new_host", "Alex"),))
    assert table.awaited == ["Maya", "Leo", "Sara"]


@pytest.mark.parametrize("reach", [Table.rig, Table.deal, lambda table: table.deal().to_vote()])
def test_when_the_host_leaves_the_longest_seated_player_alone_has_the_controls(reach):
    table = reach(Table(*FIVE).do("Leo", "leave").join("Leo")).do("Maya", "leave")
    assert hosts(table) == ["Sara"]
    assert table.do("Sara", "lock").room.locked


def test_asking_for_the_role_gets_it_after_thirty_seconds():
    table = Table().do("Sara", "take-host")
    assert hosts(table.wait(29.999)) == ["Maya"]
    assert (hosts(table.wait(0.001)), table.room.petitions) == (["Sara"], ())


def test_the_host_can_deny_a_takeover_and_the_asker_can_withdraw_it():
    for name in ("Maya", "Sara"):
        table = Table().do("Sara", "take-host")
        table.do(name, "deny", request=table.request("takeover"))
        assert hosts(table.wait(30)) == ["Maya"]


def test_the_host_can_agree_to_a_takeover_at_once():
    table = Table().do("Sara", "take-host")
    assert hosts(table.do("Maya", "approve", request=table.request("takeover"))) == ["Sara"]


@pytest.mark.parametrize(
    ("name", "answer"), [("Leo", "deny"), ("Leo", "approve"), ("Sara", "approve")]
)
def test_nobody_else_decides_a_takeover(name, answer):
    table = Table().do("Sara", "take-host")
    with refused(Why.NOT_HOST):
        table.do(name, answer, request=table.request("takeover"))


def test_one_takeover_waits_at_a_time():
    with refused(Why.TAKEOVER_PENDING):
        Table().do("Sara", "take-host").do("Leo", "take-host")


def test_a_takeover_lapses_when_the_asker_leaves_or_the_role_moves():
    assert Table().do("Sara", "take-host").do("Sara", "leave").wait(30).host == "Maya"
    table = Table().do("Sara", "take-host").do("Maya", "give-host", target="Leo")
    assert table.wait(30).host == "Leo"


@pytest.mark.parametrize(
    "start_timer",
    [
        lambda table: table.do("Maya", "continue"),
        Table.to_discussion,
        lambda table: table.to_vote().do("Maya", "continue"),
        lambda table: table.accuse("Alex"),
    ],
)
def test_nobody_asks_for_the_role_while_a_timer_runs(start_timer):
    table = start_timer(Table().deal(impostor="Alex"))
    with refused(Why.TIMER_RUNNING):
        table.do("Leo", "take-host")


def test_a_host_who_pauses_and_walks_away_can_be_replaced():
    table = Table().deal().to_discussion().do("Maya", "pause")
    assert table.do("Leo", "take-host").wait(30).do("Leo", "resume").seconds_left == 180


def test_the_creator_cannot_be_removed_and_takes_the_role_back_at_once():
    table = Table().do("Leo", "take-host").wait(30).deal().to_discussion()
    with refused(Why.CREATOR_STAYS):
        table.do("Leo", "remove", target="Maya")
    assert hosts(table.do("Maya", "take-host")) == ["Maya"]


def test_an_impostor_host_gains_nothing_by_rushing_the_vote():
    table = maya_is_the_impostor().to_vote().vote(Maya="Leo", Sara="Leo").do("Maya", "continue")
    assert table.phase == "vote"
    assert table.wait(15).winner == "none"


def test_an_impostor_host_gains_nothing_by_cancelling():
    table = maya_is_the_impostor().to_vote().vote(Leo="Maya", Sara="Maya").do("Maya", "cancel")
    assert (table.winner, table.scores["Maya"]) == ("none", 0)


def test_an_impostor_host_gains_nothing_by_removing_those_who_have_not_voted():
    table = maya_is_the_impostor().to_vote().vote(Maya="Leo", Sara="Leo")
    table.do("Maya", "remove", target="Leo").do("Maya", "remove", target="Alex")
    assert table.winner == "none"


def test_an_impostor_host_gains_nothing_by_removing_those_who_voted_for_them():
    table = maya_is_the_impostor().to_vote().vote(Leo="Maya", Sara="Maya", Alex="Leo")
    table.do("Maya", "remove", target="Leo").do("Maya", "remove", target="Sara")
    assert table.vote(Maya="Alex").chosen == "Maya"


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("continue", Why.TOO_LATE),
        ("cancel", Why.TOO_LATE),
        ("pause", Why.TOO_LATE),
        ("point", Why.TOO_LATE),
        ("next", Why.TOO_EARLY),
        ("finish", Why.TOO_EARLY),
        ("accept-guess", Why.TOO_EARLY),
        ("remove", Why.GUESS_PENDING),
        ("settings", Why.BETWEEN_ROUNDS),
    ],
)
def test_none_of_the_controls_helps_a_host_who_is_caught(action, why):
    with refused(why):
        maya_is_the_impostor().accuse("Maya").do("Maya", action, target="Leo")


def test_a_caught_host_cannot_remove_people_through_their_own_guest():
    table = maya_is_the_impostor().accuse("Maya").add_guest("Abu")
    with refused(Why.GUESS_PENDING):
        table.do("Maya", "give-host", target="Abu").do("Abu", "remove", target="Leo")


def test_a_host_who_guessed_wrong_can_neither_accept_it_nor_cancel():
    table = maya_is_the_impostor().accuse("Maya").do("Maya", "guess", word="Playa")
    with refused(Why.NOT_CIVILIAN):
        table.do("Maya", "accept-guess")
    with refused(Why.NOT_IN_ROUND):
        table.add_guest("Abu").do("Abu", "accept-guess")
    with refused(Why.TOO_LATE):
        table.do("Maya", "cancel")


@pytest.mark.parametrize("action", ["start", "lock", "unlock", "rest"])
def test_any_action_of_the_hosts_answers_no_to_a_takeover(action):
    table = Table().everyone("ready").do("Leo", "take-host").do("Maya", action)
    assert (table.wait(30).host, table.room.notices) == ("Maya", (Notice("same_host", "Maya"),))


def test_a_leaving_hosts_role_skips_those_who_are_resting():
    assert Table().do("Leo", "rest").do("Maya", "leave").host == "Sara"
    assert Table("Maya", "Leo").do("Leo", "rest").do("Maya", "leave").host == "Leo"
