"""Redis goes away in the middle of a vote."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from app.game.store.backends import POOL_SIZE
from tests.support.operator import logged
from tests.support.phones import Party, Phone
from tests.support.processes import Game, eventually
from tests.support.rounds import catch_the_impostor

pytestmark = pytest.mark.slow


def is_turned_away_kindly(game, code):
    page = Phone(game.url).get(f"/r/{code}")
    return page.status == 503 and page.alert and "Retry-After" in page.response.headers


def says_so_meanwhile(game, vote):
    assert is_turned_away_kindly(game, vote.code)
    assert Phone(game.url).get("/healthz").status == 503
    vote.hesitant.press("vote")
    expect(vote.hesitant["[role=alert]"]).to_have_text(Phone(game.url).get(f"/r/{vote.code}").alert)
    vote.see("vote")


def test_a_round_outlives_kill_9_on_redis(tmp_path, own_redis, mid_vote):
    with Game(tmp_path, REDIS_URL=own_redis.url) as game:
        vote = mid_vote(game)
        own_redis.kill()
        says_so_meanwhile(game, vote)
        own_redis.start()
        vote.finish()
    assert {entry["level"] for entry in logged(game)} == {"info", "warning"}


def test_a_round_outlives_a_frozen_redis(tmp_path, own_redis, mid_vote):
    with (
        Game(tmp_path, REDIS_URL=own_redis.url) as game,
        ThreadPoolExecutor(6 * POOL_SIZE) as crowd,
    ):
        vote = mid_vote(game)
        own_redis.process.send_signal(signal.SIGSTOP)
        says_so_meanwhile(game, vote)
        asking = [
            crowd.submit(is_turned_away_kindly, game, vote.code) for _ in range(6 * POOL_SIZE)
        ]
        assert all(each.result() for each in asking)
        own_redis.process.send_signal(signal.SIGCONT)
        vote.finish()
    assert {entry["level"] for entry in logged(game)} == {"info", "warning"}


def test_the_first_tap_after_an_unnoticed_restart_of_redis_counts(tmp_path, own_redis):
    with Game(tmp_path, workers=1, REDIS_URL=own_redis.url) as game:
        party = Party(game.url).to_vote()
        own_redis.kill()
        own_redis.start()
        catch_the_impostor(party)


def test_a_stream_stays_open_through_a_restart_of_redis(tmp_path, own_redis):
    with Game(tmp_path, REDIS_URL=own_redis.url) as game:
        party = Party(game.url).to_vote()
        with party.host.listen() as events:
            events.tick()
            own_redis.kill()
            eventually(lambda: "subscriber_lost" in game.log.read_text())
            own_redis.start()
            catch_the_impostor(party, events)
