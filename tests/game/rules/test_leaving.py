import pytest

from app.game.rules.refusals import Why
from tests.support.table import FIVE, FOUR, Table, refused


@pytest.fixture(params=["leave", "remove"])
def goes(request):
    """Leaving and being removed do the same to a round."""
    if request.param == "leave":
        return lambda table, name: table.do(name, "leave")
    return lambda table, name: table.do("Maya", "remove", target=name)


def faro(*names, **settings):
    return Table(*names, **settings).deal("Faro", impostor="Alex")


@pytest.mark.parametrize("name", ["Leo", "Alex"])
def test_going_in_the_reveal_deals_the_round_afresh_whatever_the_role(goes, name):
    table = goes(faro().do("Sara", "confirm"), name)
    staying = [other for other in FOUR if other != name]
    assert (table.phase, table.cast, table.awaited) == ("reveal", staying, staying)
    assert (table.room.deal, table.round.number, table.round.dealt_again) == (2, 1, "afresh")
    assert table.round.word.es != "Faro"


def test_a_reveal_that_cannot_be_dealt_again_ends_with_no_winner(goes):
    table = goes(faro("Maya", "Leo", "Alex"), "Leo")
    assert (table.winner, table.round.ending) == ("none", "few_players")


def test_a_watcher_going_leaves_the_round_alone(goes):
    table = faro()
    dealt = table.round
    assert goes(table.join("Nora"), "Nora").round == dealt


@pytest.mark.parametrize("name", ["Leo", "Alex"])
def test_going_in_the_discussion_changes_nothing_whatever_the_role(goes, name):
    table = faro().to_discussion()
    dealt = table.round
    goes(table, name)
    assert (table.phase, table.round, table.seconds_left) == ("discussion", dealt, 180)


def test_the_vote_of_someone_who_went_stands(goes):
    table = goes(faro(*FIVE).to_vote().vote(Nora="Alex"), "Nora")
    assert table.vote(Maya="Alex", Leo="Alex", Sara="Leo", Alex="Leo").chosen == "Alex"


def test_someone_who_went_can_be_voted_for(goes):
    table = goes(faro().to_discussion(), "Leo").accuse("Leo")
    assert (table.chosen, table.winner) == ("Leo", "impostor")
    assert "Leo" not in table.deal().cast


def test_nobody_waits_for_someone_who_went(goes):
    table = faro().to_vote().vote(Maya="Alex", Leo="Alex", Alex="Leo")
    assert goes(table, "Sara").chosen == "Alex"


def test_an_impostor_who_went_and_is_caught_has_given_up(goes):
    table = goes(faro().to_discussion(), "Alex").accuse("Alex")
    assert (table.winner, table.round.ending) == ("group", "gave_up")


def test_a_vote_with_too_few_left_to_cast_it_is_cancelled(goes):
    table = goes(goes(faro().to_discussion(), "Leo"), "Sara").accuse("Alex")
    assert (table.winner, table.round.ending) == ("none", "few_votes")


def test_the_guesser_cannot_be_removed_but_gives_up_by_leaving():
    table = faro().accuse("Alex")
    with refused(Why.GUESS_PENDING):
        table.do("Maya", "remove", target="Alex")
    assert table.do("Maya", "remove", target="Leo").phase == "guess"
    assert table.do("Alex", "leave").round.ending == "gave_up"


def test_a_device_that_went_can_no_longer_play(goes):
    with refused(Why.NOT_SEATED):
        goes(faro().to_vote(), "Leo").vote(Leo="Alex")


def test_someone_who_left_can_join_again_but_only_watches_that_round():
    table = faro().to_vote().vote(Leo="Alex").do("Leo", "leave").join("Leo")
    with refused(Why.NOT_IN_ROUND):
        table.vote(Leo="Alex")


def test_a_removed_device_cannot_join_knock_or_claim():
    table = Table().do("Maya", "remove", target="Leo")
    with refused(Why.REMOVED):
        table.do("Leo", "join", name="Not Leo")
    with refused(Why.REMOVED):
        table.do("Leo", "claim", target="Sara")
    with refused(Why.REMOVED):
        table.do("Maya", "lock").join("Leo")


def test_a_removal_outlasts_any_amount_of_coming_and_going():
    table = Table().do("Maya", "remove", target="Leo")
    for n in range(100):
        table.join(f"Visita {n}").do(f"Visita {n}", "leave")
    assert len(table.room.farewells) < 30
    with refused(Why.REMOVED):
        table.join("Leo")


def test_the_host_leaves_rather_than_removing_themselves():
    with refused(Why.SELF_REMOVE):
        Table().do("Maya", "give-host", target="Leo").do("Leo", "remove", target="Leo")


def test_a_room_that_everyone_left_starts_over_with_whoever_comes_next():
    table = faro().to_discussion().do("Maya", "lock")
    for name in FOUR:
        table.do(name, "leave")
    table.wait(900).join("Nora")
    assert (table.phase, table.names, table.host) == ("lobby", ["Nora"], "Nora")
