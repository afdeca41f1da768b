"""Streams from the real command."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse

import pytest

from app.game.store.room_store import key
from tests.support.phones import Page, Party, Phone
from tests.support.processes import Game, eventually
from tests.support.stored import age


@pytest.fixture(scope="module")
def small(redis, tmp_path_factory):
    """One worker, as these caps are counted per worker."""
    caps = {"MAX_STREAMS": "10", "MAX_DEVICE_STREAMS": "2", "MAX_ONLOOKERS": "2"}
    env = {f"IMPOSTOR_{name}": value for name, value in caps.items()}
    with Game(tmp_path_factory.mktemp("small"), workers=1, REDIS_URL=redis.url, **env) as game:
        yield game


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_whose_screen_changed_gets_it_whole_and_the_rest_get_the_roster(game, encoding):
    party = Party(game.url)
    leo, sara, _ = party.others
    sara.http.headers["Accept-Encoding"] = encoding
    with leo.listen() as own, sara.listen() as other:
        assert other.response.headers.get("Content-Encoding", "identity") == encoding
        assert own.next()[0] == other.next()[0] == "room"
        leo.tap("ready")
        assert Page(own.until("room")).offers("unready")
        assert "Waiting for Sara and Alex" in Page(other.until("roster")).words_in("#roster")


@pytest.mark.slow
def test_the_discussion_ends_with_nobody_tapping_and_ticks_carry_the_time(game, store):
    party = Party(game.url).to_discussion()
    with party.others[0].listen() as events:
        shown = events.phase("discussion")
        events.tick()  # may come within the 100 ms to which a screen rounds its clock
        tick = events.tick()
        assert tick["version"] == int(shown.one("#room")["data-version"])
        assert 0 < tick["remaining_ms"] < int(shown.one("[data-remaining-ms]")["data-remaining-ms"])
        age(store, party.code, tick["remaining_ms"] / 1000 - 1)
        assert events.phase("vote").offers("vote")


def test_a_tick_repairs_a_message_that_was_lost(game, redis):
    host = Phone(game.url, "Maya").create()
    with host.listen() as events:
        events.phase("lobby")
        eventually(lambda: redis.client.pubsub_numsub(key(host.code))[0][1])
        redis.client.hset(key(host.code), "locked", "true")
        redis.client.hincrby(key(host.code), "version")
        assert Page(events.until("room")).offers("unlock")


def test_a_room_that_has_ended_closes_its_streams(game, redis):
    host = Phone(game.url, "Maya").create()
    with host.listen() as events:
        events.phase("lobby")
        redis.client.delete(key(host.code))
        assert events.until("closed") == "gone"
        assert events.next() == (None, None)
    eventually(lambda: not redis.client.pubsub_numsub(key(host.code))[0][1])


def test_a_removed_player_is_told_and_loses_the_card(game):
    party = Party(game.url).to_discussion()
    with party.others[0].listen() as events:
        assert events.phase("discussion").one("[data-card]")
        party.host.tap("remove", target=party.ids["Leo"])
        screen = Page(events.until("room"))
        assert "removed you" in screen.text
        assert not screen.one("[data-card]")
        assert events.until("closed") == "unseated"


def test_the_tv_a_stranger_and_a_borrowed_seat_get_no_card(game):
    party = Party(game.url).deal()
    civilian, stranger = party.civilians[0], Phone(game.url)
    stranger.code, seat = party.code, f"?seat={party.ids[civilian.name]}"
    for phone, query in ((civilian, "?tv=1"), (stranger, ""), (stranger, seat)):
        with phone.listen(query) as events:
            assert not events.phase("reveal").one("[data-card]")
    with party.impostor.listen(seat) as events:
        assert not events.phase("reveal").word


@pytest.mark.slow
def test_caps_close_a_devices_oldest_stream_and_keep_onlookers_from_crowding_out_players(small):
    party, other_room = Party(small.url), Party(small.url)

    def watch(room):
        onlooker = Phone(small.url)
        onlooker.code = room.code
        return stack.enter_context(onlooker.listen())

    with ExitStack() as stack:
        tabs = [stack.enter_context(party.host.listen()) for _ in range(3)]
        assert tabs[0].until("closed") == "replaced"
        assert tabs[0].next() == (None, None)
        assert [watch(party).status for _ in range(3)] == [200, 200, 429]
        players = [*party.others, *other_room.phones]
        assert [stack.enter_context(p.listen()).status for p in players[:5]] == [200] * 5
        assert watch(other_room).status == 503  # the last place is a player's
        assert [stack.enter_context(p.listen()).status for p in players[5:]] == [200, 503]
        assert party.others[0].tap("ready").status == 200  # a full worker still answers
        assert tabs[2].until("roster")


@pytest.mark.parametrize("protocol", ["1.0", "1.1"])
def test_a_stream_is_framed_for_the_protocol_that_asked_and_ends_cleanly(game, protocol):
    party = Party(game.url)
    leo = party.others[0]
    request = f"GET /r/{party.code}/events HTTP/{protocol}\r\nHost: party.test\r\n"
    with socket.create_connection(("127.0.0.1", game.port), timeout=30) as connection:
        connection.sendall(f"{request}Cookie: device={leo.http.cookies['device']}\r\n\r\n".encode())
        with HTTPResponse(connection) as response:
            response.begin()
            assert response.readline() == b"event:room\n"
            leo.tap("leave")
            assert response.read().endswith(b"\n\nevent:closed\ndata:unseated\n\n")


@pytest.mark.slow
@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_page_that_hangs_up_leaves_no_stream_behind(game, redis, method):
    host = Phone(game.url, "Maya").create()
    with host.listen() as events:
        events.phase("lobby")
        with closing(HTTPConnection("127.0.0.1", game.port, timeout=20)) as connection:
            connection.request(method, f"/r/{host.code}/events")
            connection.getresponse().close()
        eventually(lambda: redis.client.pubsub_numsub(key(host.code))[0][1])
    eventually(lambda: not redis.client.pubsub_numsub(key(host.code))[0][1])
