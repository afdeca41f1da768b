"""With an audience, the host can strike a clue."""

import pytest

from app.game.rules.refusals import RoomRefusal
from tests.support.lines import draw, drawing, in_seat_order
from tests.support.phones import Party
from tests.support.scenario import Scenario, refused
from tests.support.viewers import Viewer, watch_path


def written(**settings):
    scenario = Scenario(clues="written", **{"audience": True, **settings})
    in_seat_order(scenario.deal("Faro", impostor="Alex")).everyone("confirm")
    return scenario.do("Maya", "clue", text="Costa").do("Leo", "clue", text="Grosería")


def texts(scenario):
    return [clue.text for clue in scenario.round.clues]


def test_a_struck_clue_is_a_pass_and_the_table_is_told_and_the_turn_stays():
    scenario = written().do("Maya", "strike", target="Leo", lap=1)
    assert texts(scenario) == ["Costa", ""]
    assert [(notice.kind, notice.name) for notice in scenario.room.notices] == [("struck", "Leo")]
    assert scenario.awaited == ["Sara"]


def test_a_repeat_changes_nothing_and_the_clue_cannot_be_sent_again():
    scenario = written().do("Maya", "strike", target="Leo", lap=1)
    before = scenario.room
    assert scenario.do("Maya", "strike", target="Leo", lap=1).room == before
    with refused(RoomRefusal.NOT_YOUR_TURN):
        scenario.do("Leo", "clue", text="Grosería")


@pytest.mark.parametrize(
    ("who", "target", "lap", "why"),
    [
        ("Sara", "Leo", 1, RoomRefusal.NOT_HOST),
        ("Maya", "Maya", 1, RoomRefusal.OWN_CLUE),
        ("Maya", "Sara", 1, RoomRefusal.NO_CLUE),
        ("Maya", "Leo", 2, RoomRefusal.NO_CLUE),
        ("Maya", "Leo", "x", RoomRefusal.NO_CLUE),
    ],
)
def test_only_the_host_strikes_and_only_another_players_clue(who, target, lap, why):
    with refused(why):
        written().do(who, "strike", target=target, lap=lap)


def test_without_an_audience_nothing_can_be_struck():
    with refused(RoomRefusal.NO_AUDIENCE):
        written(audience=False).do("Maya", "strike", target="Leo", lap=1)


def test_an_answer_can_be_struck_only_once_it_is_on_show():
    scenario = Scenario(clues="answers", audience=True).deal().ask("text").read_card("Leo")
    with refused(RoomRefusal.NO_CLUE):
        scenario.do("Maya", "strike", target="Leo", lap=1)
    scenario.to_discussion().do("Maya", "strike", target="Leo", lap=1)
    assert scenario.round.clues_of(scenario.ids["Leo"]) == ("",)


def test_a_line_struck_at_the_result_leaves_the_podium_too_and_the_points_stay():
    scenario = draw(drawing(audience=True)).accuse("Sara")
    scores, leo = scenario.scores, scenario.ids["Leo"]
    scenario.do("Maya", "strike", target="Leo", lap=1)
    kept = scenario.room.history[-1].exhibit.clues
    assert [clue.lap for clue in kept if clue.player == leo] == [2]
    assert scenario.scores == scores


def test_the_hosts_form_takes_a_clue_off_every_screen(app):
    party = Party(app, clues="written", audience="on").to_discussion()
    for _ in party.phones:
        (writer,) = (phone for phone in party.phones if phone.look().offers("clue"))
        writer.tap("clue", text=f"Pista de {writer.name}")
    viewer = Viewer(app, watch_path(party.host))
    assert "Pista de Leo" in viewer.look().text
    assert not party.others[0].look().offers("strike")
    party.host.tap("strike", target=party.ids["Leo"])
    for _ in ("in the discussion", "at the result"):
        for page in (viewer.look(), viewer.look("/tv"), *(phone.look() for phone in party.phones)):
            assert "Pista de Leo" not in page.text
            assert "Pista de Sara" in page.text
            assert "The host struck out a clue by Leo." in page.words_in("#notices")
        party.host.send("cancel")
