from collections import Counter
from itertools import pairwise

import pytest

from app.game.rules.refusals import Why
from app.game.rules.round.dealing import deal
from tests.support.table import FOUR, PACKS, SEVEN, Table, refused


def deals(table, count):
    """As many deals from the same position."""
    return [deal(table.room, table.world).current for _ in range(count)]


def shares(outcomes):
    tally = Counter(outcomes)
    return {outcome: times / tally.total() for outcome, times in tally.items()}


def play(table):
    """One round, which a civilian loses; its word."""
    table.deal().accuse(table.civilians[0])
    return table.round.word.text


def test_over_three_thousand_deals_each_of_three_is_impostor_a_third_of_the_time():
    table = Table("Maya", "Leo", "Sara", rounds=10, point_to_vote=True)
    impostors = []
    for _ in range(300):
        for _ in range(10):
            play(table)
            impostors += table.impostors
        table.do("Maya", "next").do("Maya", "again")
    assert shares(impostors) == pytest.approx(dict.fromkeys(table.names, 1 / 3), abs=0.03)


@pytest.mark.parametrize("last", ["Maya", "Leo", "Sara"])
def test_having_just_been_the_impostor_tells_nothing_about_the_next_deal(last):
    table = Table("Maya", "Leo", "Sara", seed=last, guess=False).deal(impostor=last).accuse(last)
    drawn = shares(table.name_of(dealt.impostors[0]) for dealt in deals(table, 3000))
    assert drawn == pytest.approx(dict.fromkeys(table.names, 1 / 3), abs=0.03)


def test_the_impostor_is_as_likely_in_any_place_of_the_suggested_order():
    dealt = deals(Table(), 4000)
    orders = [tuple(face.id for face in round_.faces) for round_ in dealt]
    places = shares(o.index(r.impostors[0]) for o, r in zip(orders, dealt, strict=True))
    assert places == pytest.approx(dict.fromkeys(range(4), 1 / 4), abs=0.03)
    assert len(set(orders)) == 24


def test_sharing_turns_halves_the_chance_for_each_past_turn_even_from_an_earlier_game():
    table = Table("Maya", "Leo", "Sara", share_turns=True)
    for impostor in ("Maya", "Maya", "Leo"):
        table.deal(impostor=impostor).accuse("Sara")
    table.do("Maya", "finish").do("Maya", "again")
    drawn = shares(table.name_of(dealt.impostors[0]) for dealt in deals(table, 3000))
    assert drawn == pytest.approx({"Maya": 1 / 7, "Leo": 2 / 7, "Sara": 4 / 7}, abs=0.03)


def test_a_turn_is_counted_at_the_result_and_not_for_a_cancelled_round():
    table = Table().deal(impostor="Alex").do("Maya", "cancel").deal(impostor="Alex").accuse("Alex")
    assert table.player("Alex").turns == 0
    assert table.do("Alex", "give-up").player("Alex").turns == 1


def test_any_two_of_seven_can_be_the_impostors():
    pairs = shares(frozenset(r.impostors) for r in deals(Table(*SEVEN, impostors=2), 2000))
    assert {len(pair) for pair in pairs} == {2}
    assert list(pairs.values()) == pytest.approx([1 / 21] * 21, abs=0.02)


def test_twenty_rounds_of_a_twenty_word_list_have_twenty_words_across_games():
    words = [f"Palabra {n}" for n in range(20)]
    table = Table().upload(*words)
    seen = []
    for _ in range(4):
        seen += [play(table) for _ in range(5)]
        table.do("Maya", "next").do("Maya", "again")
    assert sorted(seen) == sorted(words)


def test_used_up_packs_start_over_but_never_with_the_word_just_played():
    table = Table(rounds=99, categories=["places"])
    seen = [play(table) for _ in range(60)]
    every_word = {word.text for word in PACKS["places"].words("es").values()}
    assert all(set(seen[n : n + 4]) == every_word for n in range(0, 60, 4))
    assert all(word != following for word, following in pairwise(seen))


def test_a_list_of_one_word_can_be_played_again():
    table = Table().upload("Abuela")
    assert [play(table), play(table)] == ["Abuela", "Abuela"]


@pytest.mark.parametrize("seed", range(5))
def test_a_word_stays_used_through_a_change_of_categories_or_of_list(seed):
    table = Table(seed=seed, rounds=99, categories=["places"])
    seen = [play(table), play(table)]
    table.upload("Abuela")
    play(table), play(table)
    table.set(categories=["places"])
    assert len({*seen, play(table), play(table)}) == 4


@pytest.mark.parametrize("seed", range(5))
def test_a_word_in_two_chosen_categories_is_dealt_once(seed):
    table = Table(seed=seed).upload("TITANIC", "Abuela").set(categories=["films", "custom"])
    assert {play(table).lower() for _ in range(3)} == {"titanic", "abuela", "el rey león"}


def test_the_word_of_a_cancelled_round_does_not_come_back():
    table = Table()
    assert len({table.deal().do("Maya", "cancel").round.word.text for _ in range(8)}) == 8


@pytest.mark.parametrize("puzzled", ["Leo", "Alex"])
def test_when_anyone_does_not_know_the_word_it_changes_once_all_have_answered(puzzled):
    table = Table().deal("Faro", impostor="Alex").do(puzzled, "redeal")
    first_deal, order = table.room.deal, table.round.faces
    assert table.round.word.text == "Faro"
    assert puzzled not in table.awaited
    table.everyone("confirm")
    assert (table.phase, table.awaited, table.room.deal) == ("reveal", list(FOUR), first_deal + 1)
    assert (table.impostors, table.round.faces, table.round.number) == (["Alex"], order, 1)
    assert table.round.word.text != "Faro"
    assert table.everyone("confirm").phase == "discussion"


def test_the_word_changes_once_a_round_even_if_that_round_is_dealt_afresh():
    table = Table().deal().everyone("redeal")
    with refused(Why.WORD_STAYS):
        table.do("Leo", "redeal")
    with refused(Why.WORD_STAYS):
        table.do("Sara", "leave").do("Leo", "redeal")
    table.accuse(table.civilians[0]).deal().everyone("redeal")
    assert table.round.dealt_again == "new_word"


@pytest.mark.parametrize("word", ["Abuela", "Faro"])
def test_the_word_never_changes_while_the_rooms_own_words_are_in_play(word):
    table = Table().upload("Abuela").set(categories=["places", "custom"]).deal(word)
    with refused(Why.WORD_STAYS):
        table.do("Leo", "redeal")


def test_not_knowing_the_word_cannot_be_said_after_confirming():
    table = Table().deal().do("Leo", "confirm").do("Leo", "redeal")
    assert table.everyone("confirm").phase == "discussion"


def test_a_new_word_calls_off_the_last_call():
    table = Table().deal().do("Maya", "continue").wait(14).everyone("redeal").wait(60)
    assert (table.round.dealt_again, table.awaited) == ("new_word", list(FOUR))
