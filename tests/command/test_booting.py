"""A worker obeys a signal to stop while it loads the app."""

import signal
import sys
from contextlib import contextmanager

import psutil
import pytest

from tests.support.operator import complaints, is_running
from tests.support.phones import Phone
from tests.support.processes import Game, eventually

pytestmark = pytest.mark.slow

# The command, whose workers wait halfway through loading the app for as long as a folder of that
# name exists. Each leaves its pid there.
WITH_PAUSES = """
import os, pathlib, sys
from time import sleep

def pause(moment):
    folder = pathlib.Path(os.environ["PAUSES"], moment)
    if folder.exists():
        (folder / str(os.getpid())).touch()
    while folder.exists():
        sleep(0.01)

sys.addaudithook(lambda event, args: event == "import" and args[0] == "flask" and pause("loading"))
import app.command.__main__
"""


@pytest.fixture
def game(tmp_path, redis):
    command = (sys.executable, "-c", WITH_PAUSES)
    settings = {"REDIS_URL": redis.url, "PAUSES": str(tmp_path)}
    with Game(tmp_path, workers=1, command=command, **settings) as game:
        yield game


@contextmanager
def a_replacement_paused(game, moment):
    (folder := game.folder / moment).mkdir()
    try:
        game.workers[0].terminate()
        (pid,) = eventually(lambda: [file.name for file in folder.iterdir()])
        yield psutil.Process(int(pid))
    finally:
        folder.rename(game.folder / "resumed")


@pytest.mark.parametrize("name", ["SIGINT", "SIGQUIT"])
def test_a_worker_that_is_loading_the_app_stops_without_finishing(game, name):
    with a_replacement_paused(game, "loading") as worker:
        worker.send_signal(signal.Signals[name])
        eventually(lambda: not is_running(worker))
    assert Phone(game.url).get("/healthz").status == 200
    assert complaints(game) == []


def test_a_reload_replaces_a_worker_that_is_still_loading_the_app(game):
    with a_replacement_paused(game, "loading") as worker:
        game.process.send_signal(signal.SIGHUP)
        eventually(lambda: not is_running(worker))
    assert Phone(game.url).get("/healthz").status == 200
    assert complaints(game) == []
