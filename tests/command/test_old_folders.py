"""A data folder that an earlier release's private Redis wrote is moved into the file, once.

old_folders/ holds what commits 0a178b2 (1) and fe16a9a (2) left, and who had played there.
"""

import fcntl
import json
import tarfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from app import Config, create_app
from app.background import finish_writing
from app.command import data_file
from app.command.copying import copy_to
from app.config import ConfigError
from tests.support.classes import Pupil
from tests.support.phones import Phone, fields_of
from tests.support.processes import Game, RedisServer, program

OLD = Path(__file__).with_name("old_folders")
pytestmark = pytest.mark.slow


def unpack(number, folder):
    """Its keys are given another day, by the commands that Redis itself would have appended."""
    program("redis-server", "valkey-server")
    facts = json.loads((OLD / f"{number}.json").read_text())
    with tarfile.open(OLD / f"{number}.tar.gz") as archive:
        archive.extraction_filter = lambda member, _path: member
        archive.extractall(folder)
    tomorrow = str(int(time.time() + 86_400) * 1000)
    with next(folder.glob("*/*.incr.aof")).open("a", newline="\r\n") as log:
        for key in facts["expiring"]:
            log.write(f"*3\n$9\nPEXPIREAT\n${len(key)}\n{key}\n$13\n{tomorrow}\n")
    return facts


def with_device(phone, device):
    phone.http.cookies.set("device", device)
    return phone


def assert_the_round_is_there(site, facts):
    for name, device in facts["devices"].items():
        phone = with_device(Phone(site, name), device)
        phone.code = facts["room"]
        page = phone.look()
        assert (page.phase, set(page.ids)) == ("discussion", set(facts["devices"]))
        assert page.word == (None if name == facts["impostor"] else facts["word"])


def old_files(folder):
    return {file.name: file.read_bytes() for file in folder.glob("appendonlydir/*")}


@pytest.mark.parametrize("number", [1, 2])
def test_all_of_it_opens_and_the_old_files_are_gone(tmp_path, number):
    facts = unpack(number, tmp_path / "data")
    with Game(tmp_path, LC_ALL="en_ZZ.UTF-8") as game:  # Redis refuses a locale that is missing
        assert_the_round_is_there(game.url, facts)
        if number == 2:
            board = with_device(Pupil(game.url, "", facts["group"]), facts["leader"]).visit()
            assert len(board.html.select("[data-table]")) == 2
            pupil = with_device(Pupil(game.url, "", facts["group"]), facts["pupil"])
            assert len(pupil.visit().ids) == 4
            leo = Phone(game.url)
            form = leo.get(facts["setup"]).offers("rooms")
            lobby = leo.post("/rooms", {**fields_of(form), "name": "Leo"})
            assert lobby.one("[data-own-words-in-play]")["data-own-words-in-play"] == "3"
    assert game.log.read_text().count("have moved to") == 1
    assert {file.stem for file in (tmp_path / "data").iterdir()} <= {"rooms", "start"}


def test_without_redis_they_wait_for_a_later_start(tmp_path, monkeypatch, capfd):
    facts, before = unpack(2, tmp_path), old_files(tmp_path)
    with monkeypatch.context() as without_redis:
        without_redis.setenv("PATH", str(tmp_path))
        app = create_app(Config(redis_url=data_file.ready(tmp_path)))
    finish_writing()
    assert "Install Redis" in capfd.readouterr().out and old_files(tmp_path) == before
    with closing(app.extensions["impostor"].rooms.store.backend):
        meanwhile = Phone(app, "Zoe").create()
        data_file.ready(tmp_path)
        assert_the_round_is_there(app, facts)
        assert meanwhile.look().phase == "lobby"


def test_a_copy_that_leaves_them_behind_says_so_and_can_be_run_again(tmp_path, monkeypatch):
    facts = unpack(2, folder := tmp_path / "data")
    with RedisServer(tmp_path / "redis") as own:
        with monkeypatch.context() as without_redis:
            without_redis.setenv("PATH", str(folder))
            with pytest.raises(ConfigError, match="appendonlydir was not copied"):
                copy_to(own.url, folder)
        copy_to(own.url, folder)
        assert own.client.exists(f"impostor:room:{{{facts['room']}}}")


def test_files_that_redis_refuses_are_left_alone(tmp_path):
    unpack(1, tmp_path)
    next(tmp_path.glob("*/*.rdb")).write_bytes(bytes(99))
    before = old_files(tmp_path)
    with pytest.raises(ConfigError, match=r"cannot read .*appendonlydir.*move it elsewhere"):
        data_file.ready(tmp_path)
    assert old_files(tmp_path) == before


def test_an_earlier_release_that_is_running_is_named_and_its_orphan_is_stopped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")  # short enough to hold the socket
    unpack(2, folder)
    with RedisServer(folder, "--unixsocket", "redis.sock") as private:
        with (folder / "users.lock").open("w") as users:
            fcntl.flock(users, fcntl.LOCK_SH)
            with pytest.raises(ConfigError, match="another game is using"):
                data_file.ready(folder)
        assert private.client.ping()
        data_file.ready(folder)
        assert private.process.wait(20) == 0
    assert old_files(folder) == {}
