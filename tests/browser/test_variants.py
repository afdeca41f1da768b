"""The host turns each variant on in the lobby, and a round is played with it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALLEST
from tests.support.scenario import FOUR, SEVEN, Scenario

pytestmark = pytest.mark.slow


def start_with(evening, names, option, value=None):
    """Returns the room, the host's browser and everyone's word, in the discussion."""
    room = evening(Scenario(*names).everyone("ready"))
    maya = room.browser("Maya")
    before = maya["#terms"].text_content()
    maya.pick_game(value) if option == "mode" else maya.set(option, value)
    expect(maya["#terms"]).not_to_have_text(before)
    maya.press("start")
    words = {"Maya": maya.confirm()}
    for name in names[1:]:
        words[name] = room.phone(name).look().word
        room.tap(name, "confirm")
    maya.sees("discussion")
    return room, maya, words


def accuse(room, maya, suspect):
    maya.press("call-vote")
    maya.vote("Leo" if suspect == "Maya" else suspect)
    room.vote(**{name: "Maya" if name == suspect else suspect for name in list(room.ids)[1:]})


def test_with_a_similar_word_everyone_has_a_word_and_the_odd_one_is_caught(evening):
    room, maya, words = start_with(evening, FOUR, "mode", "similar")
    dealt = list(words.values())
    assert all(dealt)
    (odd,) = (name for name, word in words.items() if dealt.count(word) == 1)
    expect(maya["#room"]).to_contain_text("similar word")
    accuse(room, maya, odd)
    room.tap(odd, "guess", word=words[odd])
    maya.sees_winner("group")
    expect(maya["#room"]).to_contain_text(words[odd])
    expect(maya["[data-word]"]).to_have_text(max(dealt, key=dealt.count))


def test_two_impostors_score_together_when_one_is_caught_and_guesses(evening):
    room, maya, words = start_with(evening, SEVEN, "impostors", "2")
    caught, partner = (name for name, word in words.items() if not word)
    expect(maya["#room"]).to_contain_text("two impostors")
    accuse(room, maya, caught)
    room.tap(caught, "guess", word=next(filter(None, words.values())))
    maya.sees_winner("impostor")
    for name in (caught, partner):
        expect(maya[f'[data-name="{name}"]']).to_have_attribute("data-score", "2")


def test_with_pointing_only_the_host_taps_and_a_tie_lets_the_impostor_go(evening):
    room, maya, _ = start_with(evening, FOUR, "point_to_vote")
    maya.press("call-vote")
    maya["[name=target][value=tie]"].check()
    leo = room.phone("Leo").look()
    assert (leo.phase, leo.offers("vote"), leo.offers("point")) == ("vote", None, None)
    maya.press("point")
    maya.sees_winner("impostor")


def test_a_round_is_played_without_shared_turns(evening):
    room, maya, words = start_with(evening, FOUR, "share_turns")
    assert not room.room.current.settings.share_turns
    (impostor,) = (name for name, word in words.items() if not word)
    accuse(room, maya, impostor)
    room.tap(impostor, "give-up")
    maya.sees_winner("group")


@pytest.mark.parametrize("has_javascript", [True, False])
def test_a_pointed_tie_asks_who_tied_when_that_can_decide_the_round(evening, has_javascript):
    scenario = Scenario(*SEVEN, impostors=2, point_to_vote=True, guess=False)
    room = evening(scenario.deal(impostor=["Alex", "Nora"]).to_vote())
    maya = room.device("Maya", viewport=SMALLEST, java_script_enabled=has_javascript)
    maya.page.goto(maya.site + room.path)
    maya.choose("A tie")
    if has_javascript:
        expect(maya[".tied legend"]).to_be_in_viewport()
    maya.press("point")
    expect(maya.alert).to_contain_text("Tick everyone who tied")
    for name in ("Alex", "Nora"):
        maya.page.get_by_role("checkbox", name=name).check()
    maya.press("point")
    maya.sees_winner("group")
