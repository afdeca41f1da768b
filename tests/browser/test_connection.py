"""A page keeps in touch with its room. Where its clock is stopped, no timer can be the cause."""

import time

import pytest
from playwright.sync_api import expect

from app.game.store.room_store import key
from tests.support.evening import dealt
from tests.support.processes import Game, eventually
from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow


def test_the_vote_opens_for_the_rest_while_the_hosts_phone_is_locked(evening, wifi):
    room = evening(dealt().to_discussion())
    room.browser("Maya", wifi.url).hide()
    wifi.stall()
    leo = room.browser("Leo")
    room.age(179.5)
    leo.sees("vote")
    leo.vote("Alex")


@pytest.mark.parametrize(
    "waking",
    [
        "document.dispatchEvent(new Event('visibilitychange'))",
        "window.dispatchEvent(new Event('online'))",
        "window.dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))",
    ],
    ids=["shown again", "online", "back in history"],
)
def test_a_page_with_a_stalled_stream_catches_up_the_moment_it_wakes(evening, wifi, waking):
    room = evening(dealt().to_discussion())
    leo = room.browser("Leo", wifi.url, clock=True).stop_clock()
    wifi.stall()
    room.tap("Maya", "call-vote")
    leo.sees("discussion")

    leo.page.evaluate(waking)
    leo.sees("vote")
    room.vote(Maya="Alex", Sara="Alex", Alex="Maya")
    leo.sees_waiting_for("Leo")


@pytest.mark.parametrize("set_back", [0, 300], ids=["steady clock", "clock set back"])
def test_a_silent_stream_is_replaced_within_twelve_seconds(evening, wifi, set_back):
    room = evening(dealt().to_discussion())
    leo = room.browser("Leo", wifi.url, clock=True).stop_clock()
    wifi.stall()
    leo.page.clock.set_system_time(time.time() - set_back)
    leo.passes(12)
    eventually(lambda: wifi.streams_opened > 1)
    room.tap("Maya", "call-vote")
    leo.sees("vote")


def test_a_page_says_calmly_that_it_is_out_of_touch_but_not_for_a_blip(evening, wifi):
    leo = evening(dealt()).browser("Leo", wifi.url, clock=True).stop_clock()
    wifi.stall()
    leo.context.set_offline(True)
    leo.show()  # so that the silence is counted from here
    leo.passes(3)
    expect(leo["#connection"]).to_be_empty()
    leo.passes(10)
    expect(leo["#connection[role=status]"]).to_have_text(
        leo["#texts"].get_attribute("data-offline")
    )
    expect(leo.alert).to_have_count(0)

    leo.context.set_offline(False)
    leo.page.clock.resume()
    expect(leo["#connection"]).to_be_empty()


def test_a_first_screen_that_was_held_up_does_not_undo_a_later_tap(evening):
    room = evening(dealt().to_discussion())
    maya, held = room.device("Maya", clock=True), []
    old = room.phone("Maya").look().one("#room")
    maya.page.route("**/events", lambda route: held.append(route))
    maya.page.route("**/*after=*", lambda route: route.abort())
    maya.page.goto(maya.site + room.path)
    maya.stop_clock().press("call-vote")
    maya.choose("Alex")

    data = "".join(f"data:{line}\n" for line in str(old).splitlines())
    held[0].fulfill(content_type="text/event-stream", body=f"event:room\n{data}\n")
    maya.streaming()
    expect(maya.page.get_by_role("radio", name="Alex")).to_be_checked()


def test_a_tab_hidden_for_long_gives_up_its_stream_until_it_is_shown(evening, wifi):
    room = evening(dealt().to_discussion())
    leo = room.browser("Leo", wifi.url, clock=True).stop_clock()
    leo.hide()
    room.tap("Maya", "call-vote")
    leo.sees("vote")
    leo.page.clock.fast_forward("01:05")
    eventually(lambda: not wifi.streams)
    leo.passes(30)
    room.tap("Maya", "cancel")
    assert wifi.streams_opened == 1

    leo.show()
    leo.sees("result")
    eventually(lambda: wifi.streams)


def test_two_tabs_both_update_and_share_one_seat_and_one_vote(evening):
    room = evening(dealt().to_discussion())
    first = room.browser("Leo")
    second = first.another_tab()
    room.tap("Maya", "call-vote")
    second.choose("Maya")
    first.vote("Alex")
    expect(second.form("vote")).to_have_count(0)
    second.sees_seat("Leo")
    assert room.room.current.poll.ballots == {room.ids["Leo"]: room.ids["Alex"]}


def test_the_oldest_tab_is_told_why_it_stopped_and_a_tap_revives_it(evening, redis, tmp_path):
    room = evening(Scenario())
    with Game(tmp_path, workers=1, REDIS_URL=redis.url, IMPOSTOR_MAX_DEVICE_STREAMS="1") as game:
        first = room.browser("Leo", game.url, clock=True)
        second = first.another_tab()
        notice = first["#texts"].get_attribute("data-replaced")
        expect(first["#connection"]).to_have_text(notice)
        first.passes(30)
        room.join("Nora")
        second.sees_seat("Nora")
        first.sees_seat("Nora", 0)

        first["h1"].click()
        first.sees_seat("Nora")
        expect(first["#connection"]).to_be_empty()
        expect(second["#connection"]).to_have_text(notice)


@pytest.mark.parametrize("off_by", [-300, 300])
def test_the_timer_is_the_servers_on_a_phone_five_minutes_off(evening, off_by):
    room = evening(dealt().to_discussion().wait(60))
    maya = room.device("Maya")
    maya.context.clock.install(time=time.time() + off_by)
    maya.open(room.path)

    def is_true():
        now = room.store.load(room.code)
        return abs(maya.seconds_shown - now.room.timer.remaining(now.now) / 1000) <= 1

    eventually(is_true)
    maya.press("pause")
    expect(maya["#room[data-paused]"]).to_be_visible()
    maya.open(room.path).passes(5)
    assert is_true()


def test_the_timer_counts_down_by_itself_and_a_tick_corrects_it(evening, wifi):
    room = evening(dealt().to_discussion())
    leo = room.browser("Leo", wifi.url, clock=True).stop_clock()
    leo.passes(5)  # the page now runs ahead of the room
    leo.page.evaluate("document.addEventListener('impostor:tick', () => window.ticked = true)")
    eventually(lambda: leo.page.evaluate("window.ticked"))
    wifi.stall()
    leo.passes(0.2)
    corrected = leo.seconds_shown
    now = room.store.load(room.code)
    assert corrected >= now.room.timer.remaining(now.now) / 1000 - 0.5
    leo.passes(5)
    assert leo.seconds_shown <= corrected - 4


def test_a_page_whose_room_has_ended_says_so_and_offers_a_new_one(evening, redis):
    room = evening(Scenario())
    leo = room.browser("Leo", clock=True)
    redis.client.delete(key(room.code))
    leo.page.clock.fast_forward(7000)
    expect(leo.alert).to_be_visible()
    expect(leo.form("rooms")).to_be_visible()
