from collections import Counter
from itertools import pairwise

import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.rules.round.dealing import deal
from tests.support.scenario import FOUR, PACKS, SEVEN, Scenario, refused


def deals(scenario, count):
    """As many deals from the same position."""
    return [deal(scenario.room, scenario.world).current for _ in range(count)]


def shares(outcomes):
    tally = Counter(outcomes)
    return {outcome: times / tally.total() for outcome, times in tally.items()}


def play(scenario):
    """One round, which a civilian loses; its word."""
    scenario.deal().accuse(scenario.civilians[0])
    return scenario.round.word.text


def test_over_three_thousand_deals_each_of_three_is_impostor_a_third_of_the_time():
    scenario = Scenario("Maya", "Leo", "Sara", rounds=10, point_to_vote=True)
    impostors = []
    for _ in range(300):
        for _ in range(10):
            play(scenario)
            impostors += scenario.impostors
        scenario.do("Maya", "next").do("Maya", "again")
    assert shares(impostors) == pytest.approx(dict.fromkeys(scenario.names, 1 / 3), abs=0.03)


@pytest.mark.parametrize("last", ["Maya", "Leo", "Sara"])
def test_without_shared_turns_having_been_the_impostor_tells_nothing_about_the_next_deal(last):
    scenario = Scenario("Maya", "Leo", "Sara", seed=last, guess=False, share_turns=False)
    scenario.deal(impostor=last).accuse(last)
    drawn = shares(scenario.name_of(dealt.impostors[0]) for dealt in deals(scenario, 3000))
    assert drawn == pytest.approx(dict.fromkeys(scenario.names, 1 / 3), abs=0.03)


def test_the_impostor_is_as_likely_in_any_place_of_the_suggested_order():
    dealt = deals(Scenario(), 4000)
    orders = [tuple(face.id for face in round_.faces) for round_ in dealt]
    places = shares(o.index(r.impostors[0]) for o, r in zip(orders, dealt, strict=True))
    assert places == pytest.approx(dict.fromkeys(range(4), 1 / 4), abs=0.03)
    assert len(set(orders)) == 24


def test_sharing_turns_halves_the_chance_for_each_past_turn_even_from_an_earlier_game():
    scenario = Scenario("Maya", "Leo", "Sara")
    for impostor in ("Maya", "Maya", "Leo"):
        scenario.deal(impostor=impostor).accuse("Sara")
    scenario.do("Maya", "finish").do("Maya", "again")
    drawn = shares(scenario.name_of(dealt.impostors[0]) for dealt in deals(scenario, 3000))
    assert drawn == pytest.approx({"Maya": 1 / 7, "Leo": 2 / 7, "Sara": 4 / 7}, abs=0.03)


def test_a_turn_is_counted_at_the_result_and_not_for_a_cancelled_round():
    scenario = (
        Scenario().deal(impostor="Alex").do("Maya", "cancel").deal(impostor="Alex").accuse("Alex")
    )
    assert scenario.player("Alex").turns == 0
    assert scenario.do("Alex", "give-up").player("Alex").turns == 1


def test_any_two_of_seven_can_be_the_impostors():
    pairs = shares(frozenset(r.impostors) for r in deals(Scenario(*SEVEN, impostors=2), 2000))
    assert {len(pair) for pair in pairs} == {2}
    assert list(pairs.values()) == pytest.approx([1 / 21] * 21, abs=0.02)


def test_twenty_rounds_of_a_twenty_word_list_have_twenty_words_across_games():
    words = [f"Palabra {n}" for n in range(20)]
    scenario = Scenario().upload(*words)
    seen = []
    for _ in range(4):
        seen += [play(scenario) for _ in range(5)]
        scenario.do("Maya", "next").do("Maya", "again")
    assert sorted(seen) == sorted(words)


def test_used_up_packs_start_over_but_never_with_the_word_just_played():
    scenario = Scenario(rounds=99, categories=["places"])
    seen = [play(scenario) for _ in range(60)]
    every_word = {word.text for word in PACKS["places"].words("es").values()}
    assert all(set(seen[n : n + 4]) == every_word for n in range(0, 60, 4))
    assert all(word != following for word, following in pairwise(seen))


def test_a_list_of_one_word_can_be_played_again():
    scenario = Scenario().upload("Abuela")
    assert [play(scenario), play(scenario)] == ["Abuela", "Abuela"]


@pytest.mark.parametrize("seed", range(5))
def test_a_word_stays_used_through_a_change_of_categories_or_of_list(seed):
    scenario = Scenario(seed=seed, rounds=99, categories=["places"])
    seen = [play(scenario), play(scenario)]
    scenario.upload("Abuela")
    play(scenario), play(scenario)
    scenario.set(categories=["places"])
    assert len({*seen, play(scenario), play(scenario)}) == 4


@pytest.mark.parametrize("seed", range(5))
def test_a_word_in_two_chosen_categories_is_dealt_once(seed):
    scenario = Scenario(seed=seed).upload("TITANIC", "Abuela").set(categories=["films", "custom"])
    assert {play(scenario).lower() for _ in range(3)} == {"titanic", "abuela", "el rey león"}


def test_the_word_of_a_cancelled_round_does_not_come_back():
    scenario = Scenario()
    assert len({scenario.deal().do("Maya", "cancel").round.word.text for _ in range(8)}) == 8


@pytest.mark.parametrize("puzzled", ["Leo", "Alex"])
def test_when_anyone_does_not_know_the_word_it_changes_once_all_have_answered(puzzled):
    scenario = Scenario().deal("Faro", impostor="Alex").do(puzzled, "redeal")
    first_deal, order = scenario.room.deal, scenario.round.faces
    assert scenario.round.word.text == "Faro"
    assert puzzled not in scenario.awaited
    scenario.everyone("confirm")
    assert (scenario.phase, scenario.awaited, scenario.room.deal) == (
        "reveal",
        list(FOUR),
        first_deal + 1,
    )
    assert (scenario.impostors, scenario.round.faces, scenario.round.number) == (["Alex"], order, 1)
    assert scenario.round.word.text != "Faro"
    assert scenario.everyone("confirm").phase == "discussion"


def test_the_word_changes_once_a_round_even_if_that_round_is_dealt_afresh():
    scenario = Scenario().deal().everyone("redeal")
    with refused(RoomRefusal.WORD_STAYS):
        scenario.do("Leo", "redeal")
    with refused(RoomRefusal.WORD_STAYS):
        scenario.do("Sara", "leave").do("Leo", "redeal")
    scenario.accuse(scenario.civilians[0]).deal().everyone("redeal")
    assert scenario.round.dealt_again == "new_word"


@pytest.mark.parametrize("word", ["Abuela", "Faro"])
def test_the_word_never_changes_while_the_rooms_own_words_are_in_play(word):
    scenario = Scenario().upload("Abuela").set(categories=["places", "custom"]).deal(word)
    with refused(RoomRefusal.WORD_STAYS):
        scenario.do("Leo", "redeal")


def test_not_knowing_the_word_cannot_be_said_after_confirming():
    scenario = Scenario().deal().do("Leo", "confirm").do("Leo", "redeal")
    assert scenario.everyone("confirm").phase == "discussion"


def test_a_new_word_calls_off_the_last_call():
    scenario = Scenario().deal().do("Maya", "continue").wait(14).everyone("redeal").wait(60)
    assert (scenario.round.dealt_again, scenario.awaited) == ("new_word", list(FOUR))
