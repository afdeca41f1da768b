"""Behind a proxy that holds streams back. A page's clock is stopped, so no timer brings news."""

import re
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from app.game.store.room_store import key
from tests.support.classes import Class
from tests.support.evening import dealt
from tests.support.holding_proxy import HoldingProxy
from tests.support.processes import Game, eventually
from tests.support.scenario import Scenario

pytestmark = pytest.mark.slow


@pytest.fixture
def proxy(game):
    with closing(HoldingProxy(game.port)) as relay:
        yield relay


def behind(proxy, room, name, path=""):
    tab = room.device(name, proxy.url, clock=True)
    tab.context.clock.pause_at(4_000_000_000)
    tab.page.goto(proxy.url + room.path + path)
    tab.passes(0.1)  # the stream's head start
    return tab


def test_a_player_and_the_tv_follow_a_round_and_let_go_of_their_streams(evening, proxy):
    room = evening(dealt().to_discussion())
    leo, tv = behind(proxy, room, "Leo"), behind(proxy, room, "TV", "/tv")
    room.tap("Maya", "call-vote")
    leo.sees("vote")
    tv.sees("vote")
    room.vote(Maya="Alex", Sara="Alex", Alex="Maya")
    leo.sees_waiting_for("Leo")
    leo.vote("Alex")
    tv.sees("guess")
    eventually(lambda: (proxy.held("/events"), proxy.held("after=")) == (0, 2))

    leo.show()
    leo.passes(15)
    assert sum("/events" in path for path in proxy.asked) == 2


def test_someone_waiting_outside_is_let_in(evening, proxy):
    room = evening(Scenario())
    room.tap("Maya", "lock")
    room.join("Nora")
    nora = behind(proxy, room, "Nora")
    expect(nora.form("withdraw")).to_be_visible()
    room.tap("Maya", "approve")
    expect(nora.form("ready")).to_be_visible()


def test_a_shared_phone_follows_the_room_on_a_seats_screen_and_after_it(evening, proxy):
    room = evening(Scenario())
    room.tap("Maya", "add-guest", name="Nora")
    for name in ("Leo", "Sara", "Alex"):
        room.tap(name, "ready")
    room.tap("Maya", "start")
    maya = behind(proxy, room, "Maya")
    maya["a[data-pass]"].first.click()
    expect(maya["#room[data-seat]"]).to_be_visible()
    maya.passes(0.1)
    room.tap("Maya", "cancel")
    maya.sees("result")
    expect(maya["#room[data-seat]"]).to_have_count(0)
    room.tap("Maya", "next")
    maya.sees("reveal")


def test_a_quiet_room_corrects_the_countdown_and_raises_no_banner(evening, proxy):
    room = evening(dealt().to_discussion())
    leo = behind(proxy, room, "Leo")
    leo.passes(7.5)  # the page now runs ahead of the room
    leo.page.evaluate("document.addEventListener('impostor:heard', () => window.heard = true)")
    eventually(lambda: leo.page.evaluate("window.heard"))
    leo.passes(1)
    now = room.store.load(room.code)
    assert leo.seconds_shown >= now.room.timer.remaining(now.now) / 1000 - 1
    expect(leo["#connection"]).to_be_empty()

    proxy.close()
    leo.passes(9)
    expect(leo["#connection"]).to_have_text(leo["#texts"].get_attribute("data-offline"))


def test_a_tab_hidden_for_long_holds_no_poll(evening, proxy):
    room = evening(dealt().to_discussion())
    leo = behind(proxy, room, "Leo")
    eventually(lambda: proxy.held("after="))
    leo.hide()
    leo.page.clock.fast_forward("01:05")
    eventually(lambda: not proxy.in_flight)
    room.tap("Maya", "call-vote")
    assert not proxy.in_flight
    leo.show()
    leo.sees("vote")
    room.tap("Maya", "cancel")
    leo.sees("result")


def test_a_page_whose_room_ends_under_its_poll_says_so(evening, proxy, redis):
    room = evening(Scenario())
    leo = behind(proxy, room, "Leo")
    eventually(lambda: proxy.held("after="))
    redis.client.delete(key(room.code))
    expect(leo.form("rooms")).to_be_visible()


def test_of_seven_tabs_only_the_newest_four_hold_a_poll(evening, redis, tmp_path):
    room = evening(Scenario())
    with (
        Game(tmp_path, REDIS_URL=redis.url, IMPOSTOR_MAX_DEVICE_STREAMS="9") as game,
        closing(HoldingProxy(game.port)) as proxy,
    ):
        first = room.device("Leo", proxy.url)
        pages = [first.page, *(first.context.new_page() for _ in range(6))]
        for page in pages:
            page.goto(proxy.url + room.path)
        room.join("Nora")
        for page in pages:
            expect(page.locator('[data-name="Nora"]')).to_be_visible()
        eventually(lambda: (proxy.held("/events"), proxy.held("after=")) == (0, 4))
        pages[0].wait_for_event("request", lambda request: request.url.endswith("?brief"))


def test_through_the_tunnel_of_share_a_page_holds_one_request(player, redis, tmp_path):
    flags = '-k gevent --no-control-socket -b "$2:$4" wsgi:app'
    script = f'exec "{sys.executable}" -m gunicorn {flags}'
    settings = {"REDIS_URL": redis.url, "IMPOSTOR_SHARE": "on"}  # the app alone starts no tunnel
    from_the_edge = {"Cf-Connecting-Ip": "203.0.113.7", "X-Forwarded-Proto": "https"}
    with (
        Game(tmp_path, command=("sh", "-c", script, "sh"), **settings) as game,
        closing(HoldingProxy(game.port)) as proxy,
    ):
        group = Class(game.url, 3)
        zoe = player(proxy.url, "Zoe", extra_http_headers=from_the_edge)
        zoe.page.goto(proxy.url + group.leader.path)
        zoe["#name"].fill(zoe.name)
        zoe.press("join")
        eventually(lambda: any("room.js" in path for path in proxy.asked) and not proxy.in_flight)
        before = len(proxy.asked)
        (table,) = group.split()  # any of the four may be its host
        zoe.sees("lobby")
        eventually(lambda: proxy.held("after=") == len(proxy.in_flight) == 1)
        group.tap("start")
        zoe.confirm()
        zoe.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        for pupil in table.phones:
            pupil.tap("confirm")
        zoe.sees("discussion")
    assert [
        path for path in proxy.asked[before:] if re.search(r"/events|room\.(js|css)", path)
    ] == []


def test_a_page_whose_stream_works_holds_no_poll(evening):
    room = evening(Scenario())
    leo, held, polls = room.device("Leo"), [], []
    leo.page.route("**/events", lambda route: held.append(route))
    leo.page.on("request", lambda request: "after=" in request.url and polls.append(request))
    with leo.page.expect_request(lambda request: "after=" in request.url):
        leo.page.goto(leo.site + room.path)
    with leo.page.expect_event("requestfailed", lambda request: request in polls):
        held[0].continue_()
    room.join("Nora")
    leo.sees_seat("Nora")
    assert len(polls) == 1
