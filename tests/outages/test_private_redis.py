"""The command's own Redis, on a folder that something else has been at."""

import shutil
import signal
from contextlib import contextmanager

import psutil
import pytest
from redis import Redis

from app.command.private_redis import private_redis
from tests.support.operator import is_running, logged
from tests.support.phones import Phone
from tests.support.processes import Game, RedisServer, eventually, program

# The command leaves its Redis for others to share or end, and never waits for it.
pytestmark = pytest.mark.filterwarnings("ignore:subprocess .* is still running:ResourceWarning")

BOTH = {b"early": b"1", b"late": b"2"}
MANIFEST = "appendonly.aof.manifest"


@contextmanager
def started(folder):
    with (
        private_redis(program("redis-server", "valkey-server"), folder) as redis,
        Redis.from_url(redis.url) as client,
    ):
        yield client


@pytest.fixture
def files(tmp_path):
    """As the first release left them: a snapshot with one field, and another field appended."""
    with RedisServer(tmp_path) as redis:
        redis.client.hset("room", "early", 1)
        redis.client.bgrewriteaof()
        eventually(lambda: not redis.client.info("persistence")["aof_rewrite_in_progress"])
        redis.client.hset("room", "late", 2)
    return tmp_path / "appendonlydir"


def appending(tail):
    return lambda whole: whole + tail


def labelled(header):
    return lambda whole: header + whole[len(header) :]


OPEN_TRANSACTION = b"*1\r\n$5\r\nMULTI\r\n*2\r\n$3\r\nDEL\r\n$4\r\nroom\r\n"
DAMAGE = {
    "zeros at the end": ("*.incr.aof", appending(bytes(4096)), BOTH),
    "zeros in a transaction": ("*.incr.aof", appending(OPEN_TRANSACTION + bytes(99)), BOTH),
    "zeros in a value": ("*.incr.aof", lambda whole: whole[:-9] + bytes(99), {b"early": b"1"}),
    "a later Redis's snapshot": ("*.rdb", labelled(b"REDIS0099"), BOTH),
    "a later Valkey's snapshot": ("*.rdb", labelled(b"VALKEY999"), BOTH),
    "a snapshot cut short": ("*.rdb", lambda whole: whole[:-15], {b"late": b"2"}),
    "a snapshot of zeros": ("*.rdb", lambda whole: bytes(len(whole)), {b"late": b"2"}),
    "a torn list of files": (MANIFEST, lambda whole: b"torn\n", BOTH),
    "a list of zeros": (MANIFEST, lambda whole: bytes(len(whole)), BOTH),
    "a list of other files": (MANIFEST, lambda whole: whole.replace(b".2.", b".7."), BOTH),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_it_starts_with_all_that_was_whole_and_keeps_a_copy(tmp_path, files, capsys, kind):
    pattern, damage, whole = DAMAGE[kind]
    (file,) = files.glob(pattern)
    file.write_bytes(damaged := damage(file.read_bytes()))
    with started(tmp_path) as client:
        assert client.hgetall("room") == whole
        client.set("afterwards", 3)
    with started(tmp_path) as client:
        assert (client.hgetall("room"), client.get("afterwards")) == (whole, b"3")
    (line,) = capsys.readouterr().out.splitlines()
    assert str(tmp_path / "damaged-1") in line
    assert (tmp_path / "damaged-1" / files.name / file.name).read_bytes() == damaged


def test_a_new_folder_holds_no_snapshot_that_another_server_could_refuse(tmp_path):
    with started(tmp_path):
        assert {file.suffix for file in tmp_path.glob("appendonlydir/*")} == {".aof", ".manifest"}


def servers_on(folder):
    everyone = psutil.process_iter(["name", "cwd"])
    return [p for p in everyone if "-server" in p.info["name"] and p.info["cwd"] == str(folder)]


@pytest.mark.slow
@pytest.mark.parametrize("command_is", ["running", "killed"])
def test_a_folder_has_one_redis_after_its_socket_is_deleted(tmp_path_factory, command_is):
    program("redis-server", "valkey-server")
    data = tmp_path_factory.mktemp("one") / "data"  # short enough to hold the socket
    with Game(data.parent, workers=1) as game:
        maya, (first,) = Phone(game.url, "Maya").create(), servers_on(data)
        if command_is == "killed":
            game.kill()
        for litter in (data / "redis.sock", *data.glob("*.lock")):
            litter.unlink()
        if command_is == "killed":
            game.start()
        eventually(lambda: not is_running(first) and maya.look().phase == "lobby")
        assert len(servers_on(data)) == 1
    assert servers_on(data) == []


@pytest.mark.slow
def test_a_socket_in_a_temporary_folder_is_found_by_others_and_outlives_a_cleaning(
    tmp_path, tmp_path_factory
):
    program("redis-server", "valkey-server")
    folder, scratch = tmp_path / ("long" * 25), tmp_path_factory.mktemp("t")
    with Game(folder, workers=1, TMPDIR=str(scratch)) as first:
        maya, (redis,) = Phone(first.url, "Maya").create(), servers_on(folder / "data")
        with Game(folder, workers=1, TMPDIR=str(tmp_path)) as second:
            assert Phone(second.url, "Leo").join(maya.code).phase == "lobby"
            assert servers_on(folder / "data") == [redis]
        shutil.rmtree(next(scratch.glob("*/redis.sock")).parent)
        eventually(lambda: not is_running(redis) and maya.look().phase == "lobby")
    assert servers_on(folder / "data") == []


@pytest.mark.slow
def test_one_that_dies_with_its_file_torn_is_mended_while_the_game_runs(tmp_path):
    program("redis-server", "valkey-server")
    with Game(tmp_path, workers=1) as game:
        maya, (redis,) = Phone(game.url, "Maya").create(), servers_on(tmp_path / "data")
        redis.suspend()
        (file,) = tmp_path.glob("data/appendonlydir/*.incr.aof")
        file.write_bytes(file.read_bytes() + bytes(512))
        redis.send_signal(signal.SIGKILL)
        eventually(lambda: "redis_mended" in [entry["event"] for entry in logged(game)])
        assert maya.look().phase == "lobby"
