"""The data file as the command finds it: damaged, unwritable, or to be copied to a Redis."""

import re
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from app import Config, create_app
from app.background import finish_writing
from app.command import data_file
from app.command.copying import copy_to
from app.config import ConfigError
from app.game.store import entries
from app.game.store.key_file import Entry, KeyFile
from tests.support.disk import full_disk
from tests.support.phones import Phone
from tests.support.stored import store_of

PAGE = 4096
TOMORROW = int(time.time() + 86_400) * 1000
KEPT = {
    **{
        f"impostor:room:{n}": Entry("hash", TOMORROW, {b"a": b"%d" % n, b"b": b"x" * 900})
        for n in range(40)
    },
    "impostor:{setups}:by-age": Entry("zset", None, {b"one": b"1798210000123.0", b"two": b"2.5"}),
    "impostor:{setups}:bytes": Entry("string", TOMORROW + 1, {b"": b"42"}),
}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "data" / "rooms.sqlite3"
    with closing(KeyFile(path)) as file, file.turn():
        for key, entry in KEPT.items():
            file.write(key, None, entry)
    return path


def held_in(path):
    with closing(KeyFile(path)) as file:
        assert file.is_whole()
        return {key: file.read(key) for key in file.keys("*")}


def held_by(redis):
    keys = (key.decode() for key in redis.client.keys("*") if b":count:" not in key)
    return {key: entries.take(redis.client, key) for key in keys}


def test_a_whole_file_is_used_in_silence_and_is_its_owners_alone(path, capsys):
    data_file.ready(path.parent)
    finish_writing()
    assert (held_in(path), capsys.readouterr().out) == (KEPT, "")
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: whole[:-PAGE],
        lambda whole: whole[:-PAGE] + bytes(PAGE),
        lambda whole: whole[: PAGE + 100],
        lambda whole: b"not a database, nor anything like one" * 99,
        lambda whole: whole.replace(b"value BLOB", b"va_ue BLOB"),
    ],
    ids=["cut short", "zeros", "nearly all gone", "something else", "a column renamed"],
)
def test_a_damaged_file_is_left_alone_and_doing_as_the_line_says_starts_the_game(path, damage):
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(ConfigError, match=f"{re.escape(str(path))} is damaged.*move the file"):
        data_file.ready(path.parent)
    assert path.read_bytes() == damaged
    path.rename(path.parent.with_name("elsewhere"))
    data_file.ready(path.parent)
    assert held_in(path) == {}


def test_any_damage_is_harmless_or_one_line(path):
    whole, dice, lines = path.read_bytes(), Random(2), []
    for _ in range(60):
        at = dice.choice([dice.randrange(64, 200), dice.randrange(3400, PAGE)] * 2 + [0])
        at = at or dice.randrange(len(whole) // PAGE) * PAGE + dice.choice([0, 8, PAGE - 60])
        noise = dice.randbytes(dice.choice([1, 4, 50]))
        path.write_bytes(whole[:at] + noise + whole[at + len(noise) :])
        try:
            data_file.ready(path.parent)
        except ConfigError as error:
            lines.append(str(error))
    assert lines and all(str(path) in line and "\n" not in line for line in lines)


def test_a_file_that_cannot_be_written_is_named_and_left_alone(path):
    with pytest.raises(ConfigError, match=f"cannot write {re.escape(str(path))}"), full_disk():
        data_file.ready(path.parent)
    assert held_in(path) == KEPT


def test_a_tap_on_a_full_disk_is_told_so_and_works_once_there_is_space(path):
    app = create_app(Config(redis_url=data_file.ready(path.parent)))
    with closing(store_of(app).backend):
        maya = Phone(app, "Maya").create()
        with full_disk():
            refused = maya.send("lock")
        assert refused.status == 503 and "it is full" in refused.text
        assert maya.tap("lock").offers("unlock")


def test_a_later_releases_file_is_refused_and_left_alone(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    with pytest.raises(ConfigError, match="later release"):
        data_file.ready(path.parent)
    assert path.read_bytes() == before


def test_every_key_is_copied_to_redis_with_its_expiry(path, own_redis):
    copy_to(own_redis.url, path.parent)
    assert held_by(own_redis) == held_in(path) == KEPT


def test_a_second_copy_fills_in_what_is_missing_and_overwrites_nothing(path, own_redis):
    copy_to(own_redis.url, path.parent)
    own_redis.client.delete("impostor:room:1")
    own_redis.client.hset("impostor:room:2", "a", "newer")
    own_redis.client.hdel("impostor:room:2", "b")
    copy_to(own_redis.url, path.parent)
    played_on = {"impostor:room:2": Entry("hash", TOMORROW, {b"a": b"newer"})}
    assert held_by(own_redis) == KEPT | played_on


def test_a_copy_says_which_of_its_two_ends_is_wrong(path):
    with pytest.raises(ConfigError, match="must look like redis://"):
        copy_to("REDIS_URL", path.parent)
    with pytest.raises(ConfigError, match=r"no rooms or set-ups in .*nowhere"):
        copy_to("redis://127.0.0.1:1", path.parent / "nowhere")
