"""`impostor close`, wherever the rooms are kept."""

import os

import pytest

from app.game.store.room_store import key
from tests.support.launchers import said
from tests.support.phones import Phone
from tests.support.processes import COMMAND, ROOT, Game, RedisServer, free_port


def close(*arguments, **env):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("IMPOSTOR", "REDIS"))}
    return said([*COMMAND, "close", *arguments], cwd=ROOT, env=inherited | env)


@pytest.fixture(params=["REDIS_URL", "the file"])
def env(request, redis):
    return {"REDIS_URL": redis.url} if request.param == "REDIS_URL" else {}


@pytest.mark.slow
def test_a_closed_room_is_gone_its_pages_are_told_and_others_play_on(tmp_path, env):
    with Game(tmp_path, **env) as game:
        maya, leo = Phone(game.url, "Maya").create(), Phone(game.url, "Leo").create()
        arguments = f"{game.url}/r/{maya.code.lower()}", "--data-dir", tmp_path / "data"
        with maya.listen() as events, maya.listen("?tv=1") as tv:
            assert close(*arguments, **env) == (0, f"Room {maya.code} is closed.\n")
            assert events.until("closed") == tv.until("closed") == "gone"
        assert maya.look().status == maya.send("lock").status == 404
        assert leo.tap("lock").offers("unlock")
        code, text = close(*arguments, **env)
        assert code == 1 and f"there is no room {maya.code} in " in text


@pytest.mark.slow
def test_a_room_is_closed_by_its_code_as_people_write_it(game, redis):
    maya = Phone(game.url, "Maya").create()
    assert close(maya.code[:3], maya.code[3:], REDIS_URL=redis.url)[0] == 0
    assert maya.look().status == 404


@pytest.mark.slow
def test_a_room_is_closed_in_a_redis_that_is_full(tmp_path):
    with RedisServer(tmp_path) as full:
        full.client.hset(key("BCDFGH"), "format", 99)
        full.client.config_set("maxmemory", 1)
        assert close("BCDFGH", REDIS_URL=full.url)[0] == 0
        assert not full.client.exists(key("BCDFGH"))


@pytest.mark.slow
def test_a_redis_that_is_down_is_one_line():
    code, text = close("BCDFGH", REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    assert code == 1 and text.startswith("Error: the room was not closed") and text.count("\n") == 1


def test_what_is_not_a_code_closes_nothing(redis):
    assert close("*", REDIS_URL=redis.url) == (1, "Error: '*' is not a room's code or link\n")


def test_looking_for_a_room_makes_no_data_folder(tmp_path):
    assert close("BCDFGH", "--data-dir", tmp_path / "data")[0] == 1
    assert not (tmp_path / "data").exists()
