"""The command on a laptop, with no REDIS_URL."""

import shutil
import signal
import sys
from urllib.parse import urlsplit

import pytest

from tests.support.launchers import said
from tests.support.operator import SERVERS, complaints, is_running
from tests.support.owners import Owner
from tests.support.phones import Party, Phone, fields_of
from tests.support.processes import COMMAND, ROOT, Game, eventually
from tests.support.rounds import catch_the_impostor

AS_ON_WINDOWS = (sys.executable, "-c", SERVERS["gevent"])
pytestmark = pytest.mark.slow


def half_voted(game):
    party = Party(game.url).to_vote()
    return party.accuse(party.impostor, party.phones[:2])


def finish(party):
    with party.host.listen() as events:
        events.phase("vote")
        catch_the_impostor(party, events, voters=party.phones[2:])


@pytest.mark.parametrize("command", [COMMAND, AS_ON_WINDOWS], ids=["gunicorn", "gevent"])
def test_one_process_plays_and_says_once_where_the_rooms_are(tmp_path, command):
    with Game(tmp_path, command=command) as game:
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


@pytest.mark.parametrize(("command", "end"), [(COMMAND, Game.kill), (AS_ON_WINDOWS, Game.stop)])
def test_the_very_last_vote_outlives_a_restart(tmp_path, command, end):
    with Game(tmp_path, command=command) as game:
        party = half_voted(game)
        end(game)
        game.start()
        finish(party)


def test_a_round_goes_on_while_sighup_replaces_the_worker(tmp_path):
    with Game(tmp_path) as game:
        party, (old,) = Party(game.url).to_vote(), game.workers
        game.process.send_signal(signal.SIGHUP)
        party.accuse(party.impostor, party.phones[:2])
        eventually(lambda: not is_running(old))
        finish(party)
    assert complaints(game) == []


def test_a_round_outlives_a_pause_for_which_gunicorn_kills_the_worker(tmp_path):
    with Game(tmp_path) as game:
        party, (worker,) = Party(game.url).to_discussion(), game.workers
        party.host.tap("pause")
        worker.suspend()
        eventually(lambda: not is_running(worker), 90)
        party.host.tap("resume")
        party.host.tap("call-vote")
        catch_the_impostor(party)


def test_two_commands_on_one_folder_play_one_round(tmp_path):
    with Game(tmp_path) as first, Game(tmp_path) as second:
        party = Party(first.url, second.url).to_vote()
        with party.host.listen() as here, party.others[0].listen() as there:
            catch_the_impostor(party, here, there)


def test_a_round_and_a_setup_reach_redis_by_the_command_that_a_start_names(tmp_path, own_redis):
    copy = [*COMMAND, "copy-to", own_redis.url, "--data-dir", tmp_path / "data"]
    with Game(tmp_path) as before:
        party, maya = half_voted(before), Phone(before.url, "Maya").create()
        maya.tap("words", text="Faro\nPuente\nNube")
        link = urlsplit(maya.tap("save-setup").one("a[data-setup]")["href"]).path
        assert "another game is using" in said(copy, cwd=ROOT)[1]
        before.kill()
    with Game(tmp_path, port=before.port, REDIS_URL=own_redis.url) as after:
        assert "impostor copy-to REDIS_URL" in after.log.read_text()
        assert party.host.look().status == 404
        assert said(copy, cwd=ROOT)[0] == 0
        finish(party)
        leo = Phone(after.url)
        lobby = leo.post("/rooms", {**fields_of(leo.get(link).offers("rooms")), "name": "Leo"})
        assert lobby.one("[data-own-words-in-play]")["data-own-words-in-play"] == "3"


def test_edits_deletions_and_owners_of_setups_outlive_the_process(tmp_path):
    with Game(tmp_path) as before:
        teacher = Owner(before.url).new("Viejo", "Faro")
        teacher.edit("delete")
        teacher.new("Unidad 3", "Nuve").edit("words", text="Nube")
        before.kill()
    with Game(tmp_path, port=before.port):
        assert teacher.titles() == ["Unidad 3"]
        assert teacher.editor().words_in("[name=text]") == "Nube"
        assert teacher.edit("title", title="El tiempo").status == 200


def test_a_copy_of_the_stopped_games_folder_is_a_backup(tmp_path):
    with Game(tmp_path / "old") as old:
        party = half_voted(old)
    shutil.copytree(old.folder / "data", tmp_path / "new" / "data")
    shutil.rmtree(old.folder)
    with Game(tmp_path / "new", port=old.port):
        finish(party)
