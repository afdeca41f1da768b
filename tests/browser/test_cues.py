"""Sound, vibration, keeping the screen on, and installing to a home screen."""

from functools import partial
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.classes import Class
from tests.support.cues import LISTEN, felt
from tests.support.evening import dealt
from tests.support.processes import eventually
from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow
COUNT_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => {
  locks++;
  return { release: () => locks-- };
};"""


def test_the_vote_and_the_result_sound_and_buzz_the_same_for_each_role(evening):
    room = evening(dealt().to_discussion())
    tabs = [room.browser(name, script=LISTEN) for name in ("Leo", "Alex")]

    def both_feel(phase):
        for tab in tabs:
            tab.sees(phase)
        civilian, impostor = map(felt, tabs)
        assert civilian == impostor
        return {cue[0] for cue in civilian}

    for tab in tabs:
        tab.read_card()
    assert not both_feel("discussion")
    room.tap("Maya", "call-vote")
    assert both_feel("vote") == {"buzz", "tone"}
    room.vote(Maya="Alex", Leo="Alex", Sara="Alex", Alex="Maya")
    both_feel("guess")
    room.tap("Alex", "give-up")
    assert both_feel("result") == {"buzz", "tone"}


def test_each_of_the_last_ten_seconds_is_felt_once(evening, wifi):
    room = evening(dealt().to_discussion().wait(120))
    leo = room.browser("Leo", wifi.url, script=LISTEN, clock=True).stop_clock()
    leo["h1"].click()
    leo.context.set_offline(True)
    wifi.stall()
    leo.page.clock.fast_forward(30_000)
    assert not felt(leo)
    leo.passes(35)
    assert [cue[0] for cue in felt(leo)] == ["buzz", "tone"] * 10


def test_each_kind_of_ending_has_its_own_tune(evening):
    def tune(scenario, action, **fields):
        room = evening(scenario)
        maya = room.browser("Maya", script=LISTEN)
        maya["h1"].click()
        room.tap("Maya", action, **fields)
        return str(eventually(lambda: felt(maya)))

    pointing = partial(dealt, point_to_vote=True, guess=False)
    tunes = [
        tune(pointing().to_vote(), "point", target="Alex"),
        tune(pointing().to_vote(), "point", target="Leo"),
        tune(dealt(), "cancel"),
        tune(pointing().accuse("Leo"), "finish"),
        tune(pointing().accuse("Alex"), "finish"),
        tune(dealt().do("Maya", "cancel"), "finish"),
    ]
    assert len(set(tunes)) == len(tunes)


def test_the_tv_offers_to_turn_its_sound_on(evening):
    room = evening(dealt().to_discussion())
    tv = room.device("TV", script=LISTEN).open(f"{room.path}/tv")
    tv["#sound-on"].click()
    expect(tv["#sound-on"]).to_be_hidden()
    felt(tv)
    room.tap("Maya", "call-vote")
    assert eventually(lambda: felt(tv))


def test_mute_is_remembered_and_can_be_undone(evening):
    room = evening(dealt().to_discussion())
    maya = room.browser("Maya", script=LISTEN)
    maya.open_menu()["#mute"].click()
    maya.open(room.path)
    expect(maya["#mute"]).to_have_text(maya["#mute"].get_attribute("data-off"))
    maya.press("call-vote")
    maya.sees("vote")
    assert not felt(maya)

    maya.open_menu()["#mute"].click()
    room.tap("Maya", "cancel")
    maya.sees("result")
    assert felt(maya)


def test_the_screen_is_kept_awake_during_a_game_and_again_after_being_hidden(evening):
    room = evening(Scenario().everyone("ready"))
    leo = room.browser("Leo", script=COUNT_LOCKS)

    def holds(locks):
        eventually(lambda: leo.page.evaluate("locks") == locks)

    holds(0)
    room.tap("Maya", "start")
    holds(1)
    leo.hide()
    holds(0)
    leo.show()
    holds(1)
    room.tap("Maya", "cancel")
    room.tap("Maya", "finish")
    holds(0)


def test_a_projector_is_kept_awake_while_people_gather(evening, player, game):
    room, group = evening(Scenario()), Class(game.url)
    projector = player(game.url)
    projector.context.add_init_script(COUNT_LOCKS)
    token = group.leader.http.cookies["device"]
    projector.context.add_cookies([{"name": "device", "value": token, "url": game.url}])
    for path in (f"{room.path}/tv", group.leader.path):
        projector.page.goto(game.url + path)
        eventually(lambda: projector.page.evaluate("locks") == 1)


def test_a_browser_that_refuses_a_wake_lock_plays_on(evening):
    room = evening(dealt().to_discussion())
    refuse = "navigator.wakeLock.request = () => Promise.reject(new Error('Low battery'));"
    leo = room.browser("Leo", script=refuse)
    leo.hide()
    leo.show()
    room.tap("Maya", "call-vote")
    leo.vote("Alex")


def test_a_round_is_played_without_the_features_that_old_phones_lack(evening):
    lacking = """
      delete Object.fromEntries; delete Document.parseHTMLUnsafe; delete window.AudioContext;
      delete Element.prototype.moveBefore; delete Document.prototype.startViewTransition;
      delete window.IntersectionObserver;
      for (const name of ["vibrate", "wakeLock", "share"]) delete Navigator.prototype[name];"""
    scenario = dealt().do("Maya", "confirm").do("Leo", "confirm").do("Sara", "confirm")
    room = evening(scenario)
    alex = room.browser("Alex", script=lacking)
    alex.confirm()
    room.tap("Maya", "call-vote")
    alex.vote("Maya")
    room.vote(Maya="Alex", Leo="Alex", Sara="Alex")
    alex.guess("faro")
    alex.sees_winner("impostor")


def test_the_browser_accepts_the_manifest_and_its_icons_are_as_declared(player, game):
    page = player(game.url).page
    page.goto(game.url)
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    manifest = page.request.get(read["url"]).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    sizes = {
        icon["sizes"]: Image.open(BytesIO(page.request.get(game.url + icon["src"]).body())).size
        for icon in manifest["icons"]
    }
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
