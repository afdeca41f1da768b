"""Drawn clues."""

import pytest

from app.game.rules.clues.drawn import DrawnRefusal
from app.game.rules.refusals import RoomRefusal
from app.game.words.packs import load_packs
from tests.support.claims import claim
from tests.support.lines import draw, drawing, line
from tests.support.scenario import FIVE, FOUR, Scenario, refused

BUILT_IN = load_packs()


def drawers(scenario):
    return [scenario.name_of(clue.player) for clue in scenario.round.exhibit.clues]


def words_dealt(scenario, rounds):
    """Each round is cancelled, so the game never ends."""
    dealt = [scenario.deal().do("Maya", "cancel").round for _ in range(rounds)]
    return [word for round_ in dealt for word in (round_.word, round_.decoy) if word]


def test_everyone_draws_or_passes_twice_and_then_the_clock_starts():
    scenario = drawing()
    for name in FOUR * 2:
        assert (scenario.phase, scenario.awaited, scenario.seconds_left) == ("clues", [name], None)
        scenario.do(name, "pass" if name == "Leo" else "stroke", points=line(name))
    assert (scenario.phase, scenario.seconds_left) == ("discussion", 180)
    assert drawers(scenario) == ["Maya", "Sara", "Alex"] * 2


@pytest.mark.parametrize(
    ("points", "path"),
    [
        ("0,999 10,990 5,990", "M0,999l10,-9 -5,0"),
        (" 007,08\n", "M7,8l0,0"),
        ("1,1 " * 200, "M1,1l" + " ".join(["0,0"] * 199)),
    ],
    ids=["a line", "a dot", "the longest"],
)
def test_a_line_is_kept_as_a_path_of_its_numbers(points, path):
    assert drawing().do("Maya", "stroke", points=points).round.clues[0].text == path


UNREADABLE = ["1000,5", "5,-1", "1.5,2", "1,2,3", "1 2", "1,", "٣,٤", "1e2,3", '1,2"/><script>']


@pytest.mark.parametrize(
    ("name", "points", "why"),
    [
        ("Leo", "1,1", RoomRefusal.NOT_YOUR_TURN),
        ("Nora", "1,1", RoomRefusal.NOT_IN_ROUND),
        ("Maya", " ", DrawnRefusal.LINE_BLANK),
        pytest.param("Maya", "1,1 " * 201, DrawnRefusal.LINE_LONG, id="long"),
        *(("Maya", f"1,1 {pair}", DrawnRefusal.LINE_UNREADABLE) for pair in UNREADABLE),
    ],
)
def test_a_line_is_refused_with_its_reason(name, points, why):
    with refused(why):
        drawing().join("Nora").do(name, "stroke", points=points)


def test_a_line_of_the_first_lap_that_arrives_again_is_not_the_second():
    scenario = drawing()
    late = scenario.move("Maya", "stroke", points="1,1 2,2")
    draw(scenario.send(late), turns=3)
    assert scenario.awaited == ["Maya"]
    with refused(RoomRefusal.TOO_LATE):
        scenario.send(late)


def test_the_host_can_ask_for_laps_one_at_a_time_up_to_six():
    scenario = draw(drawing())
    for laps in (3, 4, 5, 6):
        assert drawers(draw(scenario.do("Maya", "more-clues"))) == [*FOUR] * laps
    with refused(RoomRefusal.TOO_MANY_LAPS):
        scenario.do("Maya", "more-clues")


def test_with_elimination_each_lap_ends_in_a_vote_and_the_picture_grows():
    scenario = draw(drawing(*FIVE, elimination=True))
    assert (scenario.phase, drawers(scenario)) == ("discussion", [*FIVE])
    draw(scenario.accuse("Leo").do("Maya", "next"))
    assert drawers(scenario) == [*FIVE, "Maya", "Sara", "Alex", "Nora"]


def test_a_last_call_passes_one_turn_and_a_leaver_passes_all_and_keeps_their_line():
    scenario = draw(drawing(*FIVE), turns=2).do("Leo", "leave")
    draw(scenario.do("Maya", "continue").wait(15))
    assert drawers(scenario) == ["Maya", "Leo", "Alex", "Nora", "Maya", "Sara", "Alex", "Nora"]


def test_a_claimed_seat_draws_from_its_new_phone():
    scenario = claim(drawing().do("Maya", "pass"), "Leo", "Leo")
    assert drawers(scenario.do("new", "stroke", points="1,1 2,2")) == ["Leo"]


@pytest.mark.parametrize("mode", ["classic", "similar"])
def test_built_in_packs_deal_only_what_can_be_drawn(mode):
    scenario = Scenario(packs=BUILT_IN, clues="drawn", mode=mode, categories=("animals",))
    assert all(word.drawable for word in words_dealt(scenario, 80))


@pytest.mark.parametrize("mode", ["classic", "similar"])
def test_packs_with_nothing_to_draw_are_dealt_whole(mode):
    scenario = Scenario(packs=BUILT_IN, clues="drawn", mode=mode, categories=("footballers",))
    assert not any(word.drawable for word in words_dealt(scenario, 5))


def test_own_words_are_dealt_as_they_are():
    scenario = Scenario(clues="drawn").upload("Nostalgia", "Inflación")
    assert {word.text for word in words_dealt(scenario, 2)} == {"Nostalgia", "Inflación"}


def test_the_preset_tells_the_impostor_the_category_and_keeps_the_other_rules():
    settings = Scenario(elimination=True).do("Maya", "preset", preset="drawing").room.settings
    assert (settings.clues, settings.hint, settings.elimination) == ("drawn", "category", True)


def test_a_pack_with_one_pair_to_draw_deals_it_again():
    scenario = Scenario(packs=BUILT_IN, clues="drawn", mode="similar", categories=("videogames",))
    assert {word.key for word in words_dealt(scenario, 3)} == {"pacman", "spaceinvaders"}


def test_the_last_five_drawings_are_kept_and_a_blank_one_is_none():
    scenario = Scenario(clues="drawn", rounds=9, guess=False)
    for is_drawn in (True, True, True, False, True, True, True):
        draw(scenario.deal().everyone("confirm"), turns=is_drawn).accuse("Leo")
    kept = [number for number, past in enumerate(scenario.room.history, 1) if past.exhibit]
    assert kept == [2, 3, 5, 6, 7]
