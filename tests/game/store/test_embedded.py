"""The store that needs no Redis. A second backend on one file stands for a restart."""

import sqlite3
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from random import Random

import pytest

from app import Config, create_app
from app.command.closing import close_room
from app.game.store import in_file, in_memory
from app.game.store.backends import StoreDown
from app.game.store.file_url import path_in, url_of
from app.game.store.key_file import KeyFile
from app.game.store.room_store import Store
from app.game.store.urls import connect
from tests.support.disk import full_disk
from tests.support.phones import Party, Phone
from tests.support.processes import eventually
from tests.support.rounds import catch_the_impostor
from tests.support.stored import store_of

CALL = "return redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))"


def call(backend, command, key, *args):
    return backend.run(CALL, [key], command, *args)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "José's 100% data?" / "rooms.sqlite3"


@pytest.fixture
def process(path):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(connect(url_of(path))))


def test_any_path_fits_in_a_url(path):
    assert path_in(url_of(path)) == path


@pytest.mark.slow
def test_whatever_scripts_do_the_file_holds_what_a_real_redis_would(process, redis):
    dice, both, far = Random(1), [process(), process()], int(time.time() + 9999) * 1000
    reads = {b"string": ["GET"], b"hash": ["HGETALL"], b"zset": ["ZRANGE", 0, -1, "WITHSCORES"]}

    def outcome(backend, command, key, *args):
        try:
            reply = call(backend, command, key, *args)
        except StoreDown:
            return "refused"
        return sorted(reply) if command == "HGETALL" else reply

    with closing(connect(redis.url)) as real:
        for _ in range(300):
            key, name = f"impostor:any:{dice.randrange(3)}", dice.choice([b"", b"a", b"\xff\0"])
            command, *args = dice.choice(
                [
                    *[["HSET", name, dice.randbytes(2)], ["HDEL", name]] * 2,
                    *[["ZADD", far + dice.randrange(9), name], ["ZREM", name]] * 2,
                    *[["SET", name], ["INCRBY", 7], ["DEL"], ["DEL"], ["PERSIST"]],
                    ["PEXPIREAT", far + dice.randrange(9999)],
                ]
            )
            one, other = dice.choices(both, k=2)
            assert outcome(one, command, key, *args) == outcome(real, command, key, *args)
            read, *args = reads.get(redis.client.type(key), ["EXISTS"])
            assert outcome(other, read, key, *args) == outcome(real, read, key, *args)
            assert call(other, "PEXPIRETIME", key) == call(real, "PEXPIRETIME", key)


@pytest.mark.slow
def test_a_round_can_go_back_and_forth_between_two_processes(path):
    apps = [create_app(Config(redis_url=url_of(path))) for _ in range(2)]
    with closing(store_of(apps[0]).backend), closing(store_of(apps[1]).backend):
        catch_the_impostor(Party(*apps).to_vote())
        assert [store_of(app).count() for app in apps] == [1, 1]


def test_processes_that_write_at_once_lose_nothing(process):
    both = [process(), process()]
    with ThreadPoolExecutor(8) as pool:
        totals = pool.map(lambda n: call(both[n % 2], "INCR", "total"), range(100))
        assert sorted(totals) == list(range(1, 101))


def test_a_key_that_expires_while_nothing_runs_is_gone_and_leaves_nothing_to_its_heir(process):
    before, after = process(), process()
    call(before, "HSET", "room", "old", 1)
    call(before, "PEXPIRE", "room", 30)
    eventually(lambda: not after.count("room"))
    call(after, "HSET", "room", "new", 2)
    assert call(process(), "HGETALL", "room") == [b"new", b"2"]


def test_a_tap_does_not_rewrite_a_long_list_and_a_look_writes_nothing(process, path):
    backend, log = process(), path.with_name("rooms.sqlite3-wal")
    call(backend, "HSET", "room", "words", b"faro" * 500_000)
    before = log.stat().st_size
    call(backend, "HSET", "room", "version", 2)
    after = log.stat().st_size
    assert 0 < after - before < 50_000
    call(process(), "HGET", "room", "version")
    Store(backend).tick(["BCDFGH"], 7)
    assert log.stat().st_size == after


def test_what_the_disk_refuses_did_not_happen(path):
    app = create_app(Config(redis_url=url_of(path)))
    with closing(store_of(app).backend):
        maya = Phone(app, "Maya").create()
        with full_disk():
            tap, health = maya.send("lock"), maya.get("/healthz")
        assert (tap.status, health.status) == (503, 503)
        assert "data file" in health.text
        assert maya.look().offers("lock") and maya.tap("lock").offers("unlock")


def test_a_file_that_is_deleted_under_it_is_made_again(process, path):
    backend = process()
    call(backend, "SET", "before", 1)
    for part in path.parent.iterdir():
        part.unlink()
    call(backend, "SET", "after", 2)
    assert call(process(), "GET", "after") == b"2"


@pytest.mark.parametrize("in_a_file", [False, True])
def test_memory_stays_level_as_keys_that_nobody_reads_again_expire(path, monkeypatch, in_a_file):
    with closing(connect(url_of(path) if in_a_file else "")) as backend:
        backend.check()
        tracemalloc.start()
        try:
            for slot in range(40):
                call(backend, "SET", f"impostor:tick:{slot}", bytes(100_000), "PX", 1)
            call(backend, "SET", "impostor:room:gone", bytes(100_000), "PX", 50)
            held = tracemalloc.get_traced_memory()[0]
            monkeypatch.setattr(in_memory, "TIDY_SECONDS", 0)
            eventually(
                lambda: (
                    call(backend, "INCR", "impostor:count:x")
                    and tracemalloc.get_traced_memory()[0] < held / 4
                ),
                5,
            )
        finally:
            tracemalloc.stop()


def on_disk(path):
    return b"".join(part.read_bytes() for part in path.parent.iterdir())


def test_what_expires_or_is_replaced_leaves_the_disk_though_nobody_plays(
    process, path, monkeypatch
):
    monkeypatch.setattr(in_file, "SWEEP_SECONDS", 0.05)
    backend = process()
    call(backend, "SET", "impostor:room:gone", "Maya" * 5000, "PX", 200)
    call(backend, "HSET", "impostor:room:here", "players", "Leo and Sara")
    call(backend, "HSET", "impostor:room:here", "players", "Leo")
    eventually(lambda: b"Maya" not in on_disk(path) and b"Sara" not in on_disk(path))
    assert b"Leo" in on_disk(path)


def test_a_room_that_the_operator_closes_leaves_the_disk_at_once(process, path):
    app = create_app(Config(redis_url=url_of(path)))
    with closing(store_of(app).backend):
        code = Party(app, names=("Maya", "Bartolomé")).code
        assert "Bartolomé".encode() in on_disk(path)
        assert close_room(process(), code)
        assert "Bartolomé".encode() not in on_disk(path)


def test_a_sweep_erases_what_an_earlier_release_deleted_and_left_in_the_file(path):
    KeyFile(path).close()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute("INSERT INTO fields VALUES ('room', 'players', ?)", ["Maya" * 5000])
        db.execute("DELETE FROM fields")
    assert b"Maya" in on_disk(path)
    with closing(KeyFile(path)) as file:
        file.sweep()
        assert b"Maya" not in on_disk(path)


@pytest.mark.slow
def test_an_app_made_in_process_touches_no_file_unless_it_is_given_a_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("REDIS_URL", raising=False)
    monkeypatch.delenv("IMPOSTOR_DATA_DIR", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    for app in (create_app(), create_app(Config())):
        Phone(app, "Maya").create()
    assert list(tmp_path.iterdir()) == []
    monkeypatch.setenv("IMPOSTOR_DATA_DIR", str(tmp_path))
    first, second = create_app(), create_app()
    with closing(store_of(first).backend), closing(store_of(second).backend):
        code = Phone(first, "Maya").create().code
        assert list(Phone(second, "Leo").join(code).ids) == ["Maya", "Leo"]
