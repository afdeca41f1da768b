"""Each way to run the game plays a round, and stops with streams open, leaving nothing."""

import os
import signal
import socket
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support.operator import SERVERS, complaints, is_running
from tests.support.phones import Party, Phone
from tests.support.processes import COMMAND, Game, eventually
from tests.support.rounds import catch_the_impostor

BIN = Path(sys.executable).parent
NO_GUNICORN = (sys.executable, "-c", SERVERS["gevent"])
MAKE_RUN = ("sh", "-c", f'exec make -s -o .venv/has-game run BIN="{BIN}" ARGS="$*"', "sh")


def ctrl_c(game):
    os.killpg(game.process.pid, signal.SIGINT)


def sigterm(game):
    game.process.terminate()


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("command", "stop"),
    [
        (COMMAND, ctrl_c),
        slow(COMMAND, sigterm),
        slow(NO_GUNICORN, ctrl_c),
        slow(NO_GUNICORN, sigterm),
        slow(MAKE_RUN, sigterm),
    ],
    ids=lambda given: {COMMAND: "gunicorn", NO_GUNICORN: "gevent", MAKE_RUN: "make"}.get(given),
)
def test_stopping_ends_streams_and_workers(tmp_path, command, stop):
    (scratch := tmp_path / "scratch").mkdir()
    with (
        Game(tmp_path, command=command, TMPDIR=str(scratch)) as game,
        httpx.Client(verify=False, trust_env=False) as idle,
    ):
        maya = Phone(game.url, "Maya").create()
        with maya.listen() as events:
            events.phase("lobby")
            Phone(game.url, "Leo").join(maya.code)
            while "Leo" not in events.next()[1]:
                pass
            started = game.children
            idle.get(game.url)  # browsers keep a connection open
            stop(game)
            while events.next()[0]:
                pass
        code = game.process.wait(20)
    assert not any(map(is_running, started))
    assert not list(scratch.rglob("*.db"))
    assert f"El Impostor: {game.url}\n" in game.log.read_text()
    if command is MAKE_RUN:  # make reports the signal in its own way
        assert "Traceback" not in game.log.read_text()
    else:
        assert (code, complaints(game)) == (0, [])


@pytest.mark.slow
def test_a_stopping_worker_does_not_wait_for_an_idle_connection(tmp_path, redis):
    with Game(tmp_path, workers=1, REDIS_URL=redis.url) as game:
        (old,) = game.workers
        with socket.create_connection(("127.0.0.1", game.port)):
            Phone(game.url).get("/")
            old.terminate()
            eventually(lambda: not is_running(old))
    assert complaints(game) == []


@pytest.mark.slow
def test_gunicorn_run_by_hand_serves_the_same_game(tmp_path, redis):
    script = f'exec "{BIN}/gunicorn" -k gevent -w 2 -b "$2:$4" --no-control-socket wsgi:app'
    with Game(tmp_path, command=("sh", "-c", script, "sh"), REDIS_URL=redis.url) as game:
        party = Party(game.url).to_vote()
        with party.host.listen() as events:
            assert events.tick()["version"]
            catch_the_impostor(party, events)


@pytest.mark.slow
@pytest.mark.parametrize("command", [COMMAND, NO_GUNICORN], ids=["gunicorn", "gevent"])
def test_closing_the_terminal_stops_the_game(tmp_path, command):
    window, terminal = os.openpty()
    in_terminal = ("sh", "-c", f'exec "$@" <>{os.ttyname(terminal)} >&0 2>&0', "sh", *command)
    with Game(tmp_path, command=in_terminal) as game:
        started = [psutil.Process(game.process.pid), *game.children]
        os.close(terminal)
        os.close(window)
        os.killpg(game.process.pid, signal.SIGHUP)  # as the shell does
        eventually(lambda: not any(map(is_running, started)))


@pytest.mark.slow
@pytest.mark.parametrize("command", [COMMAND, NO_GUNICORN], ids=["gunicorn", "gevent"])
def test_under_nohup_the_game_outlives_its_terminal(tmp_path, redis, command):
    with Game(tmp_path, command=("nohup", *command), REDIS_URL=redis.url) as game:
        maya, old = Phone(game.url, "Maya").create(), game.workers
        os.killpg(game.process.pid, signal.SIGHUP)
        eventually(lambda: not any(map(is_running, old)))  # gunicorn takes it for a reload
        assert list(Phone(game.url, "Leo").join(maya.code).ids) == ["Maya", "Leo"]
        assert game.process.poll() is None
