"""Written clues, and rounds with no timer."""

import pytest

from app.game.rules.clues.written import WrittenRefusal
from app.game.rules.refusals import RoomRefusal
from tests.support.scenario import FIVE, Scenario, refused


def written(*names, word="Faro", **settings):
    """The cards are confirmed, and the turns go in the order of the names."""
    scenario = Scenario(*names, clues="written", **settings).deal(word, impostor="Alex")
    parts = sorted(scenario.round.parts, key=lambda part: part.face.id)
    scenario.room = scenario.room.with_round(parts=tuple(parts))
    return scenario.everyone("confirm")


def board(scenario):
    return [(scenario.name_of(clue.player), clue.lap, clue.text) for clue in scenario.round.clues]


def untimed(*names, **settings):
    return (
        Scenario(*names, discussion_seconds=0, **settings)
        .deal("Faro", impostor="Alex")
        .to_discussion()
    )


def test_each_player_in_the_dealt_order_types_a_clue_or_passes_and_then_the_clock_starts():
    scenario = Scenario(clues="written", seed=3).deal().everyone("confirm")
    order = [face.name for face in scenario.round.faces]
    for name in order[:-1]:
        assert (scenario.phase, scenario.awaited, scenario.seconds_left) == ("clues", [name], None)
        scenario.wait(600).do(name, "clue", text=f"  de  {name} ")
    scenario.do(order[-1], "pass")
    assert board(scenario) == [
        *((name, 1, f"de {name}") for name in order[:-1]),
        (order[-1], 1, ""),
    ]
    assert (scenario.phase, scenario.seconds_left) == ("discussion", 180)


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("Leo", "Luz", RoomRefusal.NOT_YOUR_TURN),
        ("Maya", " \u200b ", WrittenRefusal.CLUE_BLANK),
        ("Maya", "a" * 31, WrittenRefusal.CLUE_LONG),
        ("Nora", "Luz", RoomRefusal.NOT_IN_ROUND),
    ],
)
def test_a_clue_is_refused_with_its_reason(name, text, why):
    with refused(why):
        written().join("Nora").do(name, "clue", text=text)


@pytest.mark.parametrize(
    "text", ["a" * 30, "👨‍👩‍👧" * 30, "灯台", "منارة", "<b>?", "farola", "Muelle"]
)
def test_anything_else_is_a_clue(text):
    assert board(written().do("Maya", "clue", text=text)) == [("Maya", 1, text)]


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("Faro", "¡FÁRO!"),
        ("Faro", "hay dos faros allí"),
        ("Faro", "f-a-r-o"),
        ("Faro", "a lighthouse"),
        ("El Rey León", "como rey leon"),
        ("灯台", "白い灯台です"),
    ],
)
def test_a_clue_that_holds_the_word_on_the_senders_own_card_is_refused(word, text):
    with refused(WrittenRefusal.CLUE_IS_WORD):
        written(word=word).do("Maya", "clue", text=text)


def test_an_impostors_clue_is_checked_only_against_their_own_card():
    def alexs_turn(**settings):
        return written(**settings).do("Maya", "pass").do("Leo", "pass").do("Sara", "pass")

    assert alexs_turn().do("Alex", "clue", text="Faro").phase == "discussion"
    with refused(WrittenRefusal.CLUE_IS_WORD):
        alexs_turn(mode="similar").do("Alex", "clue", text="Muelle")
    assert alexs_turn(mode="similar").do("Alex", "clue", text="Faro").phase == "discussion"


def test_the_last_call_passes_whoever_is_awaited_and_nobody_after_them():
    scenario = written().do("Maya", "pass").do("Maya", "continue").wait(600)
    assert (scenario.awaited, board(scenario)[-1]) == (["Sara"], ("Leo", 1, ""))
    scenario.do("Maya", "continue").wait(14).do("Sara", "clue", text="Luz")
    assert scenario.wait(600).awaited == ["Alex"]


def test_leavers_are_skipped():
    scenario = written(*FIVE).do("Sara", "leave").do("Maya", "pass").do("Maya", "continue")
    assert (scenario.do("Leo", "leave").awaited, scenario.seconds_left) == (["Alex"], None)


def test_in_the_discussion_the_host_can_ask_for_another_lap():
    scenario = (
        written().to_discussion().wait(100).do("Maya", "more-clues").do("Maya", "clue", text="Mar")
    )
    assert board(scenario)[-1] == ("Maya", 2, "Mar")
    assert scenario.to_discussion().seconds_left == 180
    with refused(RoomRefusal.OTHER_CLUES):
        Scenario().deal().to_discussion().do("Maya", "more-clues")


def test_a_clue_from_the_last_lap_does_not_count_in_this_one():
    scenario = written()
    late = scenario.move("Maya", "clue", text="Tarde")
    with refused(RoomRefusal.TOO_LATE):
        scenario.to_discussion().do("Maya", "more-clues").send(late)


def test_with_elimination_each_lap_has_clues_from_those_still_in():
    scenario = written(*FIVE, elimination=True).accuse("Leo").do("Maya", "next")
    with refused(RoomRefusal.OUT):
        scenario.do("Leo", "clue", text="Luz")
    laps = [name for name, lap, _ in board(scenario.to_discussion()) if lap == 2]
    assert laps == ["Maya", "Sara", "Alex", "Nora"]


def test_with_no_timer_the_discussion_lasts_until_the_host_calls_the_vote():
    scenario = untimed().wait(20 * 3600)
    with refused(RoomRefusal.UNTIMED):
        scenario.do("Maya", "pause")
    assert scenario.do("Maya", "call-vote").phase == "vote"


def test_the_vote_opens_when_more_than_half_of_those_still_in_ask_for_it():
    scenario = (
        untimed(*FIVE, elimination=True).do("Sara", "want-vote").accuse("Leo").do("Maya", "next")
    )
    with refused(RoomRefusal.OUT):
        scenario.do("Leo", "want-vote")
    assert scenario.do("Alex", "want-vote").do("Nora", "want-vote").phase == "discussion"
    assert scenario.do("Sara", "want-vote").phase == "vote"
    with refused(RoomRefusal.TIMED):
        Scenario().deal().to_discussion().do("Leo", "want-vote")


@pytest.mark.parametrize("start", [("Alex", "begin-guess"), ("Maya", "continue")])
def test_with_no_timer_the_guess_starts_when_the_guesser_or_the_host_says(start):
    scenario = untimed().accuse("Alex").wait(3600)
    assert (scenario.phase, scenario.seconds_left) == ("guess", None)
    with refused(RoomRefusal.NOT_GUESSER):
        scenario.do("Leo", "begin-guess")
    assert scenario.do(*start).wait(10).do(*start).seconds_left == 20
    assert scenario.wait(22).round.ending == "timed_out"


def test_a_last_call_meant_for_someone_whose_clue_got_in_first_does_not_hit_the_next():
    scenario = written().do("Maya", "pass")
    late = scenario.move("Maya", "continue", awaited=scenario.ids["Leo"])
    with refused(RoomRefusal.TOO_LATE):
        scenario.do("Leo", "clue", text="Luz").send(late)
