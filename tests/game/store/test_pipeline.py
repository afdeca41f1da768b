from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.game.store.backends import Script, StoreDown
from app.game.store.urls import connect
from tests.support.processes import RedisServer

ECHO = Script("if ARGV[1] == 'fail' then return redis.error_reply('ERR no') end return ARGV[1]")


def test_callers_that_share_a_batch_each_get_their_own_reply_or_error(backend):
    def ask(number):
        try:
            return int(backend.run(ECHO, ["k"], "fail" if number % 7 == 0 else number))
        except StoreDown:
            return None

    with ThreadPoolExecutor(24) as pool:
        replies = list(pool.map(ask, range(600)))
    assert replies == [number if number % 7 else None for number in range(600)]


def test_after_an_outage_the_next_script_is_sent_again_and_runs(tmp_path):
    server = RedisServer(tmp_path)
    with closing(connect(server.url)) as backend:
        with server:
            assert backend.run(ECHO, ["k"], "before") == b"before"
        with pytest.raises(StoreDown):
            backend.run(ECHO, ["k"], "during")
        with server:
            assert backend.run(ECHO, ["k"], "after") == b"after"
