from contextlib import closing

import pytest

from app.game.store.backends import StoreDown
from app.game.store.urls import connect
from tests.support.processes import RedisServer, free_port

ECHO = "return ARGV[1]"


@pytest.mark.parametrize(
    "url",
    [
        "127.0.0.1:6379",
        "http://127.0.0.1",
        "redis://:hunter2/x@127.0.0.1",
        "redis://:hunter2@127.0.0.1?socket_timeout=soon",
        "redis://:hunter2@127.0.0.1?no_such_option=1",
        "redis+sentinel://:hunter2@127.0.0.1:26379",
        "redis+sentinel://127.0.0.1:26379/game/first",
        "redis+sentinel://127.0.0.1:26379/game?sentinel_pasword=hunter2",
        "redis+cluster://",
        "redis+cluster://:hunter2/x@127.0.0.1",
        "redis+cluster://127.0.0.1:7000,,127.0.0.1:7001",
        "redis+cluster://127.0.0.1:7000/3",
    ],
)
def test_a_malformed_url_is_refused_at_once_and_never_quoted(url):
    with pytest.raises(ValueError, match="must look like") as refusal:
        connect(url)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("form", ["redis://{}", "redis+sentinel://{}/game", "redis+cluster://{}"])
def test_a_worker_can_start_and_stop_while_redis_is_down(form):
    backend = connect(form.format(f"127.0.0.1:{free_port()}"))
    with closing(backend), pytest.raises(StoreDown):
        backend.check()


def test_options_meant_for_another_program_do_not_change_what_replies_look_like(redis):
    with closing(connect(f"{redis.url}?decode_responses=true&protocol=3")) as backend:
        assert backend.run(ECHO, ["key"], "faro") == b"faro"


def test_a_password_may_hold_escaped_characters(tmp_path):
    with RedisServer(tmp_path, "--user", "game", "on", ">p@ss/word", "~*", "+@all") as redis:
        with closing(connect(f"redis://game:p%40ss%2Fword@127.0.0.1:{redis.port}")) as backend:
            assert backend.client.acl_whoami() == "game"
        wrong = connect(f"redis://game:wrong@127.0.0.1:{redis.port}")
        with closing(wrong), pytest.raises(StoreDown, match="Authentication"):
            wrong.check()
