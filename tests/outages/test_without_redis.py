"""The command on a laptop that has no Redis."""

import os
import shutil
import signal
import sys
from urllib.parse import urlsplit

import pytest

from tests.support.operator import complaints, is_running
from tests.support.phones import Party, Phone, fields_of
from tests.support.processes import COMMAND, Game, eventually, program
from tests.support.rounds import catch_the_impostor

AS_ON_WINDOWS = (
    sys.executable,
    "-c",
    "import sys; sys.modules['gunicorn'] = None; import app.command.__main__",
)
slow = pytest.mark.slow
either_server = pytest.mark.parametrize(
    "command", [COMMAND, pytest.param(AS_ON_WINDOWS, marks=slow)], ids=["gunicorn", "gevent"]
)


def laptop(folder, **options):
    return Game(folder, PATH=str(folder), **options)


def half_voted(game):
    party = Party(game.url).to_vote()
    return party.accuse(party.impostor, party.phones[:2])


def finish(party):
    with party.host.listen() as events:
        events.phase("vote")
        catch_the_impostor(party, events, voters=party.phones[2:])


@either_server
def test_one_process_plays_and_says_once_where_the_rooms_are(tmp_path, command):
    with laptop(tmp_path, command=command) as game:
        assert len(game.children) == (1 if command is COMMAND else 0)
        party = Party(game.url, names=("Maya", "Leo", "Sara"))
        with party.host.listen() as events, party.others[0].listen("?tv=1") as tv:
            party.to_discussion()
            events.phase("discussion")
            assert 0 < events.tick()["remaining_ms"] <= 180_000
            party.host.tap("call-vote")
            catch_the_impostor(party, events, tv)
    assert game.log.read_text().count(str(tmp_path / "data")) == 1
    assert complaints(game) == []
    assert not any(log.stat().st_size for log in tmp_path.glob("data/*-wal"))


@slow
@either_server
@pytest.mark.parametrize("end", [Game.stop, Game.kill])
def test_the_very_last_vote_outlives_a_restart(tmp_path, command, end):
    with laptop(tmp_path, command=command) as game:
        party = half_voted(game)
        end(game)
        game.start()
        finish(party)


@slow
def test_a_round_goes_on_while_sighup_replaces_the_worker(tmp_path):
    with laptop(tmp_path) as game:
        party, (old,) = Party(game.url).to_vote(), game.workers
        game.process.send_signal(signal.SIGHUP)
        party.accuse(party.impostor, party.phones[:2])
        eventually(lambda: not is_running(old))
        finish(party)
    assert complaints(game) == []


@slow
def test_a_round_outlives_a_pause_for_which_gunicorn_kills_the_worker(tmp_path):
    with laptop(tmp_path) as game:
        party, (worker,) = Party(game.url).to_discussion(), game.workers
        party.host.tap("pause")
        worker.suspend()
        eventually(lambda: not is_running(worker), 90)
        party.host.tap("resume")
        party.host.tap("call-vote")
        catch_the_impostor(party)


@slow
def test_two_commands_on_one_folder_play_one_round(tmp_path):
    with laptop(tmp_path) as first, laptop(tmp_path) as second:
        party = Party(first.url, second.url).to_vote()
        with party.host.listen() as here, party.others[0].listen() as there:
            catch_the_impostor(party, here, there)


@slow
@pytest.mark.parametrize("named", [False, True], ids=["on the PATH", "in REDIS_URL"])
def test_a_round_comes_along_when_redis_is_installed(tmp_path, own_redis, named):
    settings = {"REDIS_URL": own_redis.url} if named else {}
    with laptop(tmp_path) as before:
        party = half_voted(before)
        assert "another game is using" in Game(tmp_path, **settings).refusal()
        before.kill()
    with Game(tmp_path, port=before.port, **settings) as after:
        assert len(after.workers) == 2
        finish(party)
        after.stop()
        after.start()
        assert party.host.look().phase == "result"
    assert after.log.read_text().count("moved to Redis") == 1


@slow
def test_a_saved_setup_outlives_kill_9_and_then_the_coming_of_redis(tmp_path):
    program("redis-server", "valkey-server")

    def words_in_a_room_from(game, link):
        leo = Phone(game.url)
        form = leo.get(link).offers("rooms")
        lobby = leo.post("/rooms", {**fields_of(form), "name": "Leo"})
        return lobby.one("[data-own-words-in-play]")["data-own-words-in-play"]

    with laptop(tmp_path) as game:
        maya = Phone(game.url, "Maya").create()
        maya.tap("words", text="Faro\nPuente\nNube")
        link = urlsplit(maya.tap("save-setup").one("a[data-setup]")["href"]).path
        game.kill()
        assert words_in_a_room_from(game.start(), link) == "3"
    with Game(tmp_path) as game:
        assert words_in_a_room_from(game, link) == "3"


@slow
def test_it_says_when_a_redis_that_has_rooms_here_is_missing(tmp_path):
    program("redis-server", "valkey-server")
    with Game(tmp_path), laptop(tmp_path) as game:
        assert "Redis was not found" in game.log.read_text()


@slow
@pytest.mark.parametrize("has_redis", [False, True])
def test_a_copy_of_the_stopped_games_folder_is_a_backup(tmp_path, has_redis):
    path = os.environ["PATH"] if has_redis and program("redis-server") else str(tmp_path)
    with Game(tmp_path / "old", PATH=path) as old:
        party = half_voted(old)
    shutil.copytree(old.folder / "data", tmp_path / "new" / "data")
    shutil.rmtree(old.folder)
    with Game(tmp_path / "new", port=old.port, PATH=path) as new:
        finish(party)
        assert Phone(new.url).get("/healthz").status == 200


@slow
def test_a_python_without_sqlite_plays_with_redis_and_says_what_it_lacks_without(tmp_path, redis):
    (tmp_path / "sqlite3.py").write_text("raise ImportError")
    assert "no sqlite3" in laptop(tmp_path, PYTHONPATH=str(tmp_path)).refusal()
    with Game(tmp_path, workers=1, PYTHONPATH=str(tmp_path), REDIS_URL=redis.url) as game:
        assert Phone(game.url, "Maya").create().look().phase == "lobby"
