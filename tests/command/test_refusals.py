"""What keeps the command from starting is one line, and leaves nothing behind."""

import os
import socket
import subprocess

import pytest

from app.config import Config, ConfigError
from tests.support.processes import COMMAND, ROOT, RedisServer, free_port


@pytest.fixture
def complaint(tmp_path):
    def run(*flags, **env):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("IMPOSTOR", "REDIS"))}
        where = {"IMPOSTOR_HOST": "127.0.0.1", "IMPOSTOR_PORT": str(free_port())}
        env = {**inherited, **where, "IMPOSTOR_DATA_DIR": str(tmp_path / "data"), **env}
        done = subprocess.run(
            [*COMMAND, *flags], cwd=ROOT, env=env, capture_output=True, text=True, timeout=60
        )
        assert (done.returncode, done.stdout) == (1, ""), done.stderr
        (line,) = done.stderr.splitlines()
        return line

    return run


def test_a_taken_port_is_named_before_anything_is_written(complaint, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = complaint("--port", port)
    assert port in line and "already in use" in line and "--port" in line
    assert not (tmp_path / "data").exists()


@pytest.mark.slow
def test_a_host_that_is_not_a_name_is_one_line(complaint):
    assert "unknown host" in complaint("--host", "a..b")


def test_a_bad_setting_is_named_with_what_it_takes(complaint):
    line = complaint(IMPOSTOR_RATE_LIMITS="maybe")
    assert "IMPOSTOR_RATE_LIMITS must be on or off, not 'maybe'" in line


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("IMPOSTOR_DATA_DIR", "~slash-forgotten"),
        ("IMPOSTOR_PACKS_DIR", "~slash-forgotten"),
        ("IMPOSTOR_PUBLIC_URL", "https://example.org:impostor"),
        ("IMPOSTOR_PUBLIC_URL", "https://example.org:80800"),
    ],
)
def test_a_mistyped_folder_or_address_is_refused_by_name(name, typed):
    with pytest.raises(ConfigError, match=f"{name} must be .*, not '{typed}'"):
        Config.from_env({name: typed})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--port", "99999"), "--port must be a port from 1 to 65535, not '99999'"),
        (("close", "BCDFGH", "--data-dir", "~slash-forgotten"), "--data-dir must be a folder"),
    ],
)
def test_a_bad_flag_is_named_as_it_was_typed(complaint, flags, cause):
    assert cause in complaint(*flags)


@pytest.mark.slow
def test_a_metrics_folder_that_is_a_file_is_named(complaint, tmp_path):
    (file := tmp_path / "metrics").touch()
    line = complaint(PROMETHEUS_MULTIPROC_DIR=str(file))
    assert "PROMETHEUS_MULTIPROC_DIR must be a folder" in line and str(file) in line
    assert not (tmp_path / "data").exists()


def test_a_bad_pack_is_named_with_its_line(complaint, tmp_path):
    (tmp_path / "mine.csv").write_text("es\nFaro\nFaro\n")
    assert "mine.csv, line 3" in complaint(IMPOSTOR_PACKS_DIR=str(tmp_path))


def test_a_spanish_system_is_told_all_of_it_in_spanish(complaint, tmp_path):
    (tmp_path / "mine.csv").write_text("es\nFaro\nFaro\n")
    line = complaint(IMPOSTOR_PACKS_DIR=str(tmp_path), LC_ALL="es_MX.UTF-8")
    assert line.endswith("mine.csv, línea 3: 'Faro' ya está en este paquete")


@pytest.mark.slow
def test_a_missing_pack_folder_is_named(complaint, tmp_path):
    assert "nowhere is not a folder" in complaint(IMPOSTOR_PACKS_DIR=str(tmp_path / "nowhere"))


@pytest.mark.slow
def test_a_data_folder_that_cannot_be_made_is_named(complaint, tmp_path):
    (tmp_path / "data").write_text("a file")
    assert "cannot use the data folder" in complaint()


@pytest.mark.slow
def test_an_unreachable_redis_stops_the_command_without_showing_its_password(complaint):
    port = free_port()
    line = complaint(REDIS_URL=f"redis://:hunter2@127.0.0.1:{port}")
    assert "REDIS_URL" in line and str(port) in line and "hunter2" not in line


@pytest.mark.slow
def test_a_malformed_redis_url_is_told_apart_without_showing_its_password(complaint):
    line = complaint(REDIS_URL="redis://:hunter2/x@127.0.0.1")
    assert "REDIS_URL must look like redis://" in line and "hunter2" not in line


@pytest.mark.slow
def test_a_redis_that_cannot_hold_rooms_stops_the_command(complaint, tmp_path):
    with RedisServer(tmp_path / "replica", "--replicaof", "127.0.0.1", str(free_port())) as replica:
        assert "read only replica" in complaint(REDIS_URL=replica.url)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--maxmemory", "1"), "Redis is full"),
        (("--cluster-enabled", "yes", "--cluster-port", "{port}"), "redis+cluster://"),
        (("--user", "default", "on", "nopass", "~*", "resetchannels", "+@all"), "use channels"),
        (("--user", "default", "on", "nopass", "~*", "&*", "+@all", "-subscribe"), "subscribe"),
    ],
)
def test_a_redis_that_answers_but_could_not_serve_a_game_is_refused_with_the_cause(
    complaint, tmp_path, options, cause
):
    options = [option.format(port=free_port()) for option in options]
    with RedisServer(tmp_path / "redis", *options) as redis:
        assert cause in complaint(REDIS_URL=redis.url)
