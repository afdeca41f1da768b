"""People arrive, lose their browser, leave and are removed, and every open page follows."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import Player
from tests.support.evening import dealt
from tests.support.processes import program
from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow


def test_a_seat_comes_back_in_another_browser_only_after_approval(evening, player, game):
    room = evening(dealt().to_discussion())
    in_chat_app, again = room.browser("Leo"), player(game.url, "Leo")
    again.join(room.code)
    assert "Faro" not in again.page.content()
    again.press("claim")
    again.sees("discussion")
    room.tap("Maya", "approve")
    assert "Faro" not in again.page.content()

    room.tap("Sara", "approve")
    assert again.read_card() == "Faro"
    expect(in_chat_app["[data-card]"]).to_have_count(0)
    expect(in_chat_app["#outside"]).to_contain_text("another device")


def test_when_the_host_leaves_exactly_one_other_player_gets_working_controls(evening):
    room = evening(dealt().to_discussion())
    maya, leo = room.browser("Maya"), room.browser("Leo")
    maya.from_menu("leave")
    expect(maya.form("join")).to_be_visible()
    expect(maya.form("call-vote")).to_have_count(0)
    expect(leo.form("call-vote")).to_be_visible()
    assert not any(room.phone(name).look().offers("call-vote") for name in ("Sara", "Alex"))
    leo.press("call-vote")
    leo.sees("vote")


def test_someone_who_joins_during_the_vote_sees_no_word_and_plays_the_next_round(evening):
    room = evening(dealt(guess=False).to_vote().vote(Maya="Alex", Leo="Alex"))
    nora = room.device("Nora")
    nora.join(room.code)
    nora.sees("vote")
    assert "Faro" not in nora.page.content()
    expect(nora["[data-card], [name=target]"]).to_have_count(0)

    room.vote(Sara="Alex", Alex="Maya")
    nora.sees_winner("group")
    assert len(room.room.current.poll.ballots) == 4
    room.tap("Maya", "next")
    nora.confirm()


def test_a_knock_is_denied_and_a_second_one_approved(evening):
    room = evening(Scenario().do("Maya", "lock"))
    maya, nora = room.browser("Maya"), room.device("Nora")
    nora.join(room.code)
    nora.sees("lobby")
    expect(maya["#asks"]).to_contain_text("Nora")
    maya.press("deny")
    expect(nora.form("join")).to_be_visible()
    maya.sees_seat("Nora", 0)

    nora["#name"].fill("Nora")
    nora.press("join")
    maya.press("approve")
    nora.press("ready")
    expect(nora.form("unready")).to_be_visible()
    maya.sees_seat("Nora")


def test_a_removed_player_is_told_loses_the_card_and_cannot_rejoin(evening):
    room = evening(dealt().to_discussion())
    leo = room.browser("Leo", clock=True)
    leo.read_card()
    room.tap("Maya", "remove", target="Leo")
    expect(leo["#outside"]).to_contain_text("removed")
    assert "Faro" not in leo.page.content()
    leo.passes(30)
    expect(leo["#connection"]).to_be_empty()
    leo.page.reload()
    expect(leo["main"]).to_contain_text("removed")
    expect(leo.form("join")).to_have_count(0)


def test_with_cookies_blocked_joining_explains_and_the_tv_still_works(evening, chromium, tmp_path):
    room = evening(Scenario())
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    with chromium.browser_type.launch_persistent_context(
        tmp_path,
        executable_path=program("chromium", "chromium-browser", "google-chrome"),
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        locale="en",
    ) as context:
        nora = Player(context, room.game.url, "Nora")
        nora.join(room.code)
        expect(nora["[role=alert]"]).to_contain_text("cookies")
        expect(nora["#name"]).to_have_value("Nora")
        assert len(room.room.players) == 4

        nora.page.goto(f"{room.game.url}{room.path}/tv")
        room.join("Hugo")
        expect(nora['[data-name="Hugo"]']).to_be_visible()
