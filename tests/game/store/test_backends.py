from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.game.store.backends import POOL_SIZE, StoreDown
from app.game.store.urls import connect
from tests.support.processes import RedisServer
from tests.support.slow_worker import replies_to_a_crowd

ECHO = "if ARGV[1] == 'fail' then return redis.error_reply('ERR no') end return ARGV[1]"


def test_callers_that_share_the_pool_each_get_their_own_reply_or_error(backend):
    def ask(number):
        try:
            return int(backend.run(ECHO, ["k"], "fail" if number % 7 == 0 else number))
        except StoreDown:
            return None

    with ThreadPoolExecutor(24) as pool:
        replies = list(pool.map(ask, range(140)))
    assert replies == [number if number % 7 else None for number in range(140)]


def test_after_an_outage_the_next_script_is_sent_again_and_runs(tmp_path):
    server = RedisServer(tmp_path)
    with closing(connect(server.url)) as backend:
        with server:
            assert backend.run(ECHO, ["k"], "before") == b"before"
        with pytest.raises(StoreDown):
            backend.run(ECHO, ["k"], "during")
        with server:
            assert backend.run(ECHO, ["k"], "after") == b"after"


def test_a_script_runs_though_redis_hung_up_since_the_last_one(tmp_path):
    with RedisServer(tmp_path) as server, closing(connect(server.url)) as backend:
        backend.check()
        assert server.client.client_kill_filter(_type="normal", skipme=True) == 1
        assert backend.run(ECHO, ["k"], "again") == b"again"


def test_a_crowd_of_scripts_and_a_count_of_many_keys_stay_within_the_pool(tmp_path):
    with RedisServer(tmp_path) as server, closing(connect(server.url)) as backend:
        server.client.mset({f"{kind}:{n}": "" for kind in ("room", "tick") for n in range(2500)})
        with ThreadPoolExecutor(24) as pool:
            list(pool.map(lambda number: backend.run(ECHO, ["k"], number), range(200)))
        assert backend.count("room:*") == 2500
        assert len(server.client.client_list()) <= POOL_SIZE + 1  # with the one that asks


@pytest.mark.slow
def test_a_slow_worker_answers_late_and_does_not_blame_redis(tmp_path):
    with RedisServer(tmp_path) as server:
        assert replies_to_a_crowd(server.url, 3 * POOL_SIZE) == list(range(3 * POOL_SIZE))
