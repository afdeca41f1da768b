"""A poll that waits for news, from each of the command's servers."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.operator import SERVERS, TOKEN, metrics
from tests.support.phones import Party, Phone
from tests.support.processes import Game, eventually

# A poll here waits until it is woken, so no answer is the work of its time limit.
PATIENT = """
from gevent import monkey; monkey.patch_all()
import app.live.poll; app.live.poll.WAIT_SECONDS = 600
"""
CAPS = {"IMPOSTOR_MAX_DEVICE_STREAMS": "1", "IMPOSTOR_MAX_ONLOOKERS": "1"}
HTMX = {"HX-Request": "true"}


@pytest.fixture(scope="module", params=["gunicorn", pytest.param("gevent", marks=pytest.mark.slow)])
def start(request, redis, tmp_path_factory):
    command = (sys.executable, "-c", PATIENT + SERVERS[request.param])
    env = {"REDIS_URL": redis.url, "IMPOSTOR_METRICS_TOKEN": TOKEN, **CAPS}
    return lambda: Game(tmp_path_factory.mktemp("game"), workers=1, command=command, **env)


@pytest.fixture(scope="module")
def patient(start):
    with start() as game:
        yield game


@pytest.fixture
def later():
    with ThreadPoolExecutor() as pool:
        yield pool.submit


def version(phone):
    return phone.look().one("#room")["data-version"]


def poll(phone, after, path=""):
    return phone.get(f"/r/{phone.code}{path}?brief&after={after}", headers=HTMX)


def next_after(page):
    return page.response.headers.get("Poll-After")


def holds(game, count):
    eventually(lambda: metrics(game)["impostor_streams"] == count)


def test_a_poll_waits_for_news_and_one_that_has_missed_some_does_not(patient, later):
    party = Party(patient.url)
    leo, before = party.others[0], version(party.host)
    waiting = later(poll, party.host, before), later(poll, leo, before, "/tv")
    holds(patient, 2)
    assert next_after(party.host.get(f"/r/{party.code}", headers=HTMX)) is None

    leo.tap("ready")
    for page in (*(each.result() for each in waiting), poll(leo, before), poll(leo, "ñ")):
        assert next_after(page) == page.one("#room")["data-version"] == version(leo)
    holds(patient, 0)


def test_a_change_that_a_stream_would_not_send_does_not_end_a_poll(patient, later, store):
    party = Party(patient.url)
    leo = party.others[0]
    waiting = later(poll, leo, version(leo))
    holds(patient, 1)
    room = store.load(party.code).room
    store.save(room, room.but(used_before=("faro",)))
    with party.host.listen() as events:
        events.until("tick", lambda tick: version(leo) in tick)
    assert not waiting.done()
    party.host.tap("remove", target=party.ids["Leo"])
    assert "removed you" in waiting.result().text


@pytest.mark.slow
def test_polls_are_capped_as_streams_are_but_never_replace_one(patient, later):
    host, tv, stranger = Phone(patient.url, "Maya").create(), Phone(patient.url), Phone(patient.url)
    tv.code = stranger.code = host.code
    now = version(host)
    with host.listen() as events:
        older, watching = later(poll, host, now), later(poll, tv, now, "/tv")
        holds(patient, 3)
        newer = later(poll, host, now)
        for page in (older.result(), poll(stranger, now, "/tv")):
            assert (page.phase, next_after(page)) == ("lobby", None)
        host.tap("lock")
        assert next_after(newer.result()) == next_after(watching.result()) == version(host)
        assert events.until("room", lambda html: "/unlock" in html)
    holds(patient, 0)


@pytest.mark.slow
def test_a_worker_that_stops_answers_its_polls(start, later):
    with start() as game:
        host = Phone(game.url, "Maya").create()
        waiting = later(poll, host, version(host))
        holds(game, 1)
        game.process.terminate()
        assert waiting.result().phase == "lobby"


def test_without_gevent_a_poll_is_answered_and_not_invited_back(app):
    host = Phone(app, "Maya").create()
    page = poll(host, version(host))
    assert (page.phase, next_after(page)) == ("lobby", None)


@pytest.mark.slow
def test_a_poll_with_no_news_is_answered_in_time_and_invited_back(game):
    host = Phone(game.url, "Maya").create()
    assert next_after(poll(host, version(host))) == version(host)
