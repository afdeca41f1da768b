"""What a browser rations or will not wait for: wake locks, connections, and the guesser's time."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.processes import Game
from tests.support.scenario import Scenario
from tests.support.thumb import release

pytestmark = pytest.mark.slow
LIKE_SAFARI = """
window.locks = 0;
navigator.wakeLock.request = async () => {
  if (window.event?.type !== "click") throw new DOMException("No tap", "NotAllowedError");
  locks++;
  return { release: () => locks-- };
};"""


def test_a_wake_lock_that_was_refused_is_asked_for_again_at_the_next_tap(evening):
    leo = evening(dealt()).browser("Leo", script=LIKE_SAFARI)
    assert leo.page.evaluate("locks") == 0
    leo.confirm()
    assert leo.page.evaluate("locks") == 1


def test_a_seventh_tab_loads_and_all_seven_follow_the_room(evening, redis, tmp_path):
    room = evening(Scenario())
    with Game(tmp_path, REDIS_URL=redis.url, IMPOSTOR_MAX_DEVICE_STREAMS="9") as game:
        tabs = [room.browser("Leo", game.url)]
        for _ in range(6):
            tabs.append(tabs[-1].another_tab())
        tabs[-1].press("ready")
        room.join("Nora")
        for tab in tabs:
            tab.sees_seat("Nora")
            expect(tab.form("unready")).to_be_visible()
            expect(tab["#connection"]).to_be_empty()


def test_what_happens_before_the_script_has_come_is_shown(evening):
    room = evening(dealt().to_discussion())
    leo, held = room.device("Leo"), []
    leo.page.route("**/room.js*", lambda route: held.append(route))
    leo.page.goto(leo.site + room.path, wait_until="commit")
    leo.sees("discussion")
    room.tap("Maya", "call-vote")
    release(leo, held)
    leo.sees("vote")


def test_what_is_in_the_field_when_the_time_runs_out_is_the_guess(evening):
    alex = evening(dealt().accuse("Alex")).browser("Alex", clock=True).stop_clock()
    alex["[name=word]"].fill("faro")
    alex.page.clock.fast_forward("00:31")
    alex.sees_winner("impostor")


def test_a_blank_field_is_no_guess(evening, wifi):
    alex = evening(dealt().accuse("Alex")).browser("Alex", wifi.url, clock=True).stop_clock()
    alex["[name=word]"].fill("  ")
    alex.page.evaluate("addEventListener('submit', () => window.hasSent = true)")
    wifi.stall()
    alex.context.set_offline(True)
    alex.passes(32)
    expect(alex["[data-remaining-ms]"]).to_have_text("0:00")
    assert not alex.page.evaluate("window.hasSent")
