import pytest

from app.game.rules.refusals import RoomRefusal
from tests.support.scenario import FIVE, FOUR, Scenario, refused


@pytest.fixture(params=["leave", "remove"])
def goes(request):
    """Leaving and being removed do the same to a round."""
    if request.param == "leave":
        return lambda scenario, name: scenario.do(name, "leave")
    return lambda scenario, name: scenario.do("Maya", "remove", target=name)


def faro(*names, **settings):
    return Scenario(*names, **settings).deal("Faro", impostor="Alex")


@pytest.mark.parametrize("name", ["Leo", "Alex"])
def test_going_in_the_reveal_deals_the_round_afresh_whatever_the_role(goes, name):
    scenario = goes(faro().do("Sara", "confirm"), name)
    staying = [other for other in FOUR if other != name]
    assert (scenario.phase, scenario.cast, scenario.awaited) == ("reveal", staying, staying)
    assert (scenario.room.deal, scenario.round.number, scenario.round.dealt_again) == (
        2,
        1,
        "afresh",
    )
    assert scenario.round.word.text != "Faro"


def test_a_reveal_that_cannot_be_dealt_again_ends_with_no_winner(goes):
    scenario = goes(faro("Maya", "Leo", "Alex"), "Leo")
    assert (scenario.winner, scenario.round.ending) == ("none", "few_players")


def test_a_watcher_going_leaves_the_round_alone(goes):
    scenario = faro()
    dealt = scenario.round
    assert goes(scenario.join("Nora"), "Nora").round == dealt


@pytest.mark.parametrize("name", ["Leo", "Alex"])
def test_going_in_the_discussion_changes_nothing_whatever_the_role(goes, name):
    scenario = faro().to_discussion()
    dealt = scenario.round
    goes(scenario, name)
    assert (scenario.phase, scenario.round.but(removed=()), scenario.seconds_left) == (
        "discussion",
        dealt,
        180,
    )


def test_the_vote_of_someone_who_went_stands(goes):
    scenario = goes(faro(*FIVE).to_vote().vote(Nora="Alex"), "Nora")
    assert scenario.vote(Maya="Alex", Leo="Alex", Sara="Leo", Alex="Leo").chosen == "Alex"


def test_someone_who_went_can_be_voted_for(goes):
    scenario = goes(faro().to_discussion(), "Leo").accuse("Leo")
    assert (scenario.chosen, scenario.winner) == ("Leo", "impostor")
    assert "Leo" not in scenario.deal().cast


def test_nobody_waits_for_someone_who_went(goes):
    scenario = faro(*FIVE).to_vote().vote(Maya="Alex", Leo="Alex", Nora="Alex", Alex="Leo")
    assert goes(scenario, "Sara").chosen == "Alex"


def test_an_impostor_who_went_and_is_caught_has_given_up(goes):
    scenario = goes(faro().to_discussion(), "Alex").accuse("Alex")
    assert (scenario.winner, scenario.round.ending) == ("group", "gave_up")


def test_a_vote_with_too_few_left_to_cast_it_is_cancelled(goes):
    scenario = goes(goes(faro().to_discussion(), "Leo"), "Sara").accuse("Alex")
    assert (scenario.winner, scenario.round.ending) == ("none", "few_votes")


def test_the_guesser_cannot_be_removed_but_gives_up_by_leaving():
    scenario = faro().accuse("Alex")
    with refused(RoomRefusal.GUESS_PENDING):
        scenario.do("Maya", "remove", target="Alex")
    assert scenario.do("Maya", "remove", target="Leo").phase == "guess"
    assert scenario.do("Alex", "leave").round.ending == "gave_up"


def test_a_device_that_went_can_no_longer_play(goes):
    with refused(RoomRefusal.NOT_SEATED):
        goes(faro().to_vote(), "Leo").vote(Leo="Alex")


def test_someone_who_left_comes_back_with_their_score_card_and_vote_even_through_a_lock():
    scenario = faro().accuse("Alex").do("Alex", "give-up").deal(impostor="Alex").to_vote()
    seat = scenario.vote(Leo="Alex").player("Leo")
    scenario.do("Leo", "leave").do("Maya", "lock").do("Leo", "join", name="Otro")
    assert scenario.player("Leo") == seat.but(ready=False)
    assert seat.score == 2
    with refused(RoomRefusal.ALREADY_VOTED):
        scenario.vote(Leo="Sara")


def test_someone_who_comes_back_before_voting_is_awaited_again():
    scenario = faro().to_vote().do("Leo", "leave").join("Leo")
    assert scenario.awaited == ["Maya", "Sara", "Alex", "Leo"]


def test_points_won_while_away_count_and_a_new_game_clears_them():
    scenario = faro().to_vote().vote(Leo="Alex").do("Leo", "leave").accuse("Alex")
    assert scenario.do("Alex", "give-up").join("Leo").scores["Leo"] == 2
    scenario.do("Leo", "leave").do("Maya", "finish").do("Maya", "again")
    assert scenario.join("Leo").scores["Leo"] == 0


def test_someone_who_left_can_come_back_under_another_name_if_it_is_free():
    scenario = faro().accuse("Leo").do("Alex", "leave")
    with refused(RoomRefusal.NAME_TAKEN):
        scenario.do("Alex", "join", name="Sara")
    assert scenario.do("Alex", "join", name="Álex B").scores["Álex B"] == 3


def test_someone_who_came_back_can_leave_again_or_be_removed(goes):
    assert "Leo" not in goes(Scenario().do("Leo", "leave").join("Leo"), "Leo").names


def test_the_table_is_told_who_went_until_they_are_back():
    scenario = Scenario().do("Leo", "leave").do("Maya", "remove", target="Sara")
    assert [(n.kind, n.name) for n in scenario.room.notices] == [
        ("left", "Leo"),
        ("removed", "Sara"),
    ]
    assert [n.kind for n in scenario.join("Leo").room.notices] == ["removed", "back"]


@pytest.mark.parametrize(
    ("ballots", "ending"),
    [
        ({"Maya": "Leo", "Sara": "Leo", "Leo": "Maya", "Alex": "Sara"}, "removals"),
        ({"Maya": "Leo", "Sara": "Leo", "Leo": "Maya", "Alex": "Maya"}, "removals"),
        ({"Maya": "Leo", "Sara": "Leo", "Leo": "Maya", "Alex": "Leo"}, "civilian"),
        ({"Maya": "Leo", "Sara": "Leo", "Leo": "Nora", "Alex": "Leo"}, "civilian"),
    ],
)
def test_a_vote_that_a_removed_players_ballot_could_have_changed_is_cancelled(ballots, ending):
    scenario = (
        Scenario(*FIVE).deal(impostor="Maya").to_discussion().do("Maya", "remove", target="Nora")
    )
    assert scenario.to_vote().vote(**ballots).round.ending == ending


def test_a_ballot_that_a_leaver_never_cast_cancels_nothing():
    scenario = Scenario(*FIVE).deal(impostor="Maya").to_vote().do("Nora", "leave")
    assert scenario.vote(Maya="Leo", Sara="Leo", Leo="Maya", Alex="Sara").winner == "impostor"


def test_a_removed_device_cannot_join_knock_or_claim():
    scenario = Scenario().do("Maya", "remove", target="Leo")
    with refused(RoomRefusal.REMOVED):
        scenario.do("Leo", "join", name="Not Leo")
    with refused(RoomRefusal.REMOVED):
        scenario.do("Leo", "claim", target="Sara")
    with refused(RoomRefusal.REMOVED):
        scenario.do("Maya", "lock").join("Leo")


def test_a_removal_outlasts_any_amount_of_coming_and_going():
    scenario = Scenario().do("Maya", "remove", target="Leo")
    for n in range(100):
        scenario.join(f"Visita {n}").do(f"Visita {n}", "leave")
    assert len(scenario.room.farewells) < 30
    with refused(RoomRefusal.REMOVED):
        scenario.join("Leo")


def test_the_host_leaves_rather_than_removing_themselves():
    with refused(RoomRefusal.SELF_REMOVE):
        Scenario().do("Maya", "give-host", target="Leo").do("Leo", "remove", target="Leo")


def test_a_room_that_everyone_left_starts_over_with_whoever_comes_next():
    scenario = faro().to_discussion().do("Maya", "lock")
    for name in FOUR:
        scenario.do(name, "leave")
    scenario.wait(900).join("Nora")
    assert (scenario.phase, scenario.names, scenario.host) == ("lobby", ["Nora"], "Nora")
