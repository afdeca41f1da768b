"""People without a phone, down to a whole room on one."""

import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.rules.seats.games import open_one_phone
from tests.support.scenario import FOUR, NAMES, Scenario, phone, refused


def leo_carries_abu():
    return Scenario().add_guest("Abu", carrier="Leo")


def one_phone(*names):
    scenario = Scenario("Maya")
    scenario.room = open_one_phone("BCDFGH", names, phone("Maya"), scenario.room.setup)
    scenario.ids = {player.name: player.id for player in scenario.room.players}
    scenario.devices = dict.fromkeys(names, phone("Maya"))
    return scenario


def test_the_host_seats_guests_on_their_own_device_or_on_anyones():
    scenario = leo_carries_abu().add_guest("Tita")
    assert [seat.name for seat in scenario.room.seats_on(phone("Leo"))] == ["Leo", "Abu"]
    assert [seat.name for seat in scenario.room.seats_on(phone("Maya"))] == ["Maya", "Tita"]


def test_guests_are_always_ready():
    scenario = leo_carries_abu().do("Abu", "unready")
    assert scenario.awaited == ["Leo", "Sara", "Alex"]
    scenario.deal().do("Maya", "cancel").do("Maya", "finish").do("Maya", "again")
    assert scenario.awaited == ["Leo", "Sara", "Alex"]


def test_guests_count_towards_the_twelve():
    with refused(RoomRefusal.ROOM_FULL):
        Scenario(*NAMES[:11]).add_guest("Abu").add_guest("Tita")


def test_a_guest_has_a_card_and_a_ballot_of_their_own():
    scenario = leo_carries_abu().deal(impostor="Alex").do("Leo", "confirm")
    assert "Abu" in scenario.awaited
    scenario.to_vote().vote(Leo="Abu", Abu="Leo")
    assert scenario.awaited == ["Maya", "Sara", "Alex"]


def test_nobody_moves_for_a_seat_on_another_device():
    with refused(RoomRefusal.NOT_YOUR_SEAT):
        leo_carries_abu().deal().do("Maya", "confirm", seat="Abu")


def test_a_caught_guest_guesses_without_a_hand_over():
    scenario = leo_carries_abu().deal("Faro", impostor="Abu").accuse("Abu")
    assert scenario.do("Leo", "guess", word="faro").scores["Abu"] == 2


def test_a_carrier_can_sit_their_guest_out_and_bring_them_back():
    scenario = leo_carries_abu().do("Leo", "rest", target="Abu").deal()
    assert scenario.cast == list(FOUR)
    assert "Abu" in scenario.do("Abu", "play").do("Maya", "cancel").deal().cast


def test_guests_go_with_their_carrier():
    assert leo_carries_abu().do("Leo", "leave").names == ["Maya", "Sara", "Alex"]
    assert leo_carries_abu().do("Maya", "remove", target="Leo").names == ["Maya", "Sara", "Alex"]


def test_a_guest_goes_without_their_carrier():
    for scenario in (
        leo_carries_abu().do("Abu", "leave"),
        leo_carries_abu().do("Maya", "remove", target="Abu"),
    ):
        assert (scenario.names, scenario.room.farewells) == (list(FOUR), {})


def test_the_carrier_of_a_guest_who_is_guessing_cannot_be_removed():
    scenario = leo_carries_abu().deal(impostor="Abu").accuse("Abu")
    with refused(RoomRefusal.GUESS_PENDING):
        scenario.do("Maya", "remove", target="Leo")


@pytest.mark.parametrize(("seat", "moved"), [("Abu", ["Abu"]), ("Leo", ["Leo", "Abu"])])
def test_a_guest_can_move_to_a_phone_alone_and_a_carrier_takes_their_guests(seat, moved):
    scenario = leo_carries_abu().do("new", "claim", target=seat)
    request = scenario.request("claim")
    scenario.do("Maya", "approve", request=request)
    assert [player.name for player in scenario.room.seats_on(phone("new"))] == moved
    assert not scenario.player(seat).guest


def test_a_table_on_one_phone_plays_the_same_game_and_points_to_vote():
    scenario = one_phone(*FOUR).do("Maya", "start").rig("Faro", impostor="Alex").to_vote()
    scenario.do("Maya", "point", target="Alex").do("Maya", "guess", word="Playa")
    assert scenario.scores == {"Maya": 1, "Leo": 1, "Sara": 1, "Alex": 0}


def test_a_table_on_one_phone_can_vote_by_ballot():
    scenario = one_phone(*FOUR).set(point_to_vote=False).deal(impostor="Alex").accuse("Alex")
    assert len(scenario.round.poll.ballots) == 4


@pytest.mark.parametrize("reach", [Scenario.rig, Scenario.deal])
def test_on_one_phone_that_phone_approves_a_claim(reach):
    scenario = reach(one_phone(*FOUR)).do("new", "claim", target="Leo")
    scenario.do("Maya", "approve", request=scenario.request("claim"))
    assert scenario.player("Leo").device == phone("new")


@pytest.mark.parametrize(
    ("names", "why"),
    [
        (FOUR[:2], RoomRefusal.NAME_COUNT),
        ((*NAMES, "Trece"), RoomRefusal.NAME_COUNT),
        (("Maya", "Leo", "LEO"), RoomRefusal.NAME_TAKEN),
        (("Maya", "Leo", " "), RoomRefusal.NAME_BLANK),
    ],
)
def test_one_phone_play_needs_three_to_twelve_different_names(names, why):
    with refused(why):
        one_phone(*names)


def test_on_one_phone_anyone_can_be_removed_the_first_name_too():
    scenario = one_phone(*FOUR).do("Maya", "remove", target="Maya")
    assert (scenario.names, scenario.host, scenario.room.farewells) == (
        ["Leo", "Sara", "Alex"],
        "Leo",
        {},
    )
    assert scenario.do("Leo", "start").phase == "reveal"


def test_a_whole_phone_that_leaves_by_mistake_comes_back_to_its_game():
    scenario = one_phone(*FOUR).deal(impostor="Alex").accuse("Leo").do("Maya", "leave")
    assert scenario.names == []
    scenario.do("Maya", "join", name="Maya", seat=None)
    assert (scenario.host, scenario.scores) == ("Maya", {"Maya": 0, "Leo": 0, "Sara": 0, "Alex": 3})
