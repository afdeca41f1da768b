"""The data file as the command finds it: damaged, unwritable, or due to move to a Redis."""

import re
import sqlite3
import time
from contextlib import closing
from functools import partial
from random import Random

import pytest

from app.command import data_file
from app.command.move_in import move_in
from app.config import ConfigError
from app.game.store import entries
from app.game.store.key_file import Entry, KeyFile
from app.game.store.urls import connect
from tests.support.disk import full_disk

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
    assert (held_in(path), capsys.readouterr().out) == (KEPT, "")
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("damage", "at_least"),
    [
        (lambda whole: whole[:-PAGE], 30),
        (lambda whole: whole[:-PAGE] + bytes(PAGE), 30),
        (lambda whole: whole[: PAGE + 100], 0),
        (lambda whole: b"not a database, nor anything like one" * 99, 0),
        (lambda whole: whole.replace(b"value BLOB", b"va_ue BLOB"), 0),
    ],
    ids=["cut short", "zeros", "nearly all gone", "something else", "a column renamed"],
)
def test_a_damaged_file_keeps_what_was_whole_and_a_copy_of_the_damage(
    path, capsys, damage, at_least
):
    path.write_bytes(damaged := damage(path.read_bytes()))
    for _ in range(2):
        data_file.ready(path.parent)
    (line,) = capsys.readouterr().out.splitlines()
    assert str(path) in line and str(path.parent / "damaged-1") in line
    assert (path.parent / "damaged-1" / path.name).read_bytes() == damaged
    saved = held_in(path)
    assert len(saved) >= at_least and all(KEPT[key] == entry for key, entry in saved.items())


def test_no_damage_keeps_the_game_from_starting(path):
    whole, dice = path.read_bytes(), Random(2)
    for _ in range(60):
        at = dice.choice([dice.randrange(64, 200), dice.randrange(3400, PAGE)] * 2 + [0])
        at = at or dice.randrange(len(whole) // PAGE) * PAGE + dice.choice([0, 8, PAGE - 60])
        noise = dice.randbytes(dice.choice([1, 4, 50]))
        path.write_bytes(whole[:at] + noise + whole[at + len(noise) :])
        with closing(connect(data_file.ready(path.parent))) as backend:
            entries.put(backend.run, "new", Entry("string", None, {b"": b"room"}))
        assert "new" in held_in(path)


def test_a_file_that_cannot_be_written_is_named_and_left_alone(path):
    with pytest.raises(ConfigError, match=f"cannot write {re.escape(str(path))}"), full_disk():
        data_file.ready(path.parent)
    assert held_in(path) == KEPT


def test_a_later_releases_file_is_refused_and_left_alone(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    with pytest.raises(ConfigError, match="later release"):
        data_file.ready(path.parent)
    assert path.read_bytes() == before


def test_every_key_moves_to_redis_with_its_expiry_and_only_once(path, own_redis, capsys):
    move_in(own_redis.url, path.parent)
    assert held_by(own_redis) == held_in(path.parent / "moved-1" / path.name) == KEPT
    own_redis.client.flushall()
    move_in(own_redis.url, path.parent)
    assert held_by(own_redis) == {}
    (line,) = capsys.readouterr().out.splitlines()
    assert "moved-1" in line


def test_a_move_that_was_cut_short_is_finished_and_overwrites_nothing(path, own_redis):
    def put_some(run, key, entry):
        if own_redis.client.dbsize() == 10:
            raise KeyboardInterrupt
        entries.put(run, key, entry)

    with closing(connect(own_redis.url)) as backend, pytest.raises(KeyboardInterrupt):
        data_file.hand_over(path.parent, partial(put_some, backend.run))
    played_on = own_redis.client.keys("impostor:room:*")[0].decode()
    own_redis.client.hset(played_on, "a", "newer")
    own_redis.client.hdel(played_on, "b")
    move_in(own_redis.url, path.parent)
    assert held_by(own_redis) == {**KEPT, played_on: Entry("hash", TOMORROW, {b"a": b"newer"})}
