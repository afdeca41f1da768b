import asyncio
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bench import capacity
from bench.load import play
from bench.processes import ROOT, BenchError, one_worker, redis_server
from bench.trees import unpacked
from bench.venue import open_venue
from tests.support.processes import program

pytestmark = pytest.mark.slow


def at_one_table(delivery, scene):
    async def run():
        with redis_server() as store:
            async with open_venue(delivery, store, streams=8) as venue:
                await venue.admit(await venue.seat(range(1)))
                return await scene(venue, venue.tables[0])

    program("redis-server", "valkey-server")
    with ThreadPoolExecutor(1) as thread:  # Playwright may be running a loop in this one
        return thread.submit(asyncio.run, run()).result()


@pytest.mark.parametrize("delivery", ["app", "baseline"])
def test_the_benchmark_plays_a_whole_game_and_counts_only_real_losses(delivery):
    async def scene(venue, table):
        game = await play(venue, 120, 1, evenly=True, most_behind=120, patience=60)
        # The two guests cannot both be the next to tap, whose reply is its update.
        for phone in table.phones[1:3]:
            phone.events.transport.pause_reading()
        deaf = await play(venue, 1, 0.1, patience=0.1)
        return table.games, game, deaf

    games, game, deaf = at_one_table(delivery, scene)

    assert games == 1
    assert set(game.actions) == {
        *("ready", "start", "confirm", "call-vote", "vote", "guess", "next", "again")
    }
    assert game.is_clean
    assert len(game.waits) == game.actions.total() >= 120
    assert deaf.lost >= 1
    assert not deaf.is_clean


def test_the_floor_delivers_each_tap_to_all_eight_streams():
    async def scene(venue, table):
        run = await play(venue, 20, 1, evenly=True, most_behind=20, patience=60)
        return run, {phone.version for phone in table.phones}, venue.store.client.get("floor:0")

    run, shown, stored = at_one_table("floor", scene)

    assert run.is_clean
    assert shown == {int(stored)}
    assert int(stored) > run.actions.total() >= 20


def test_the_baseline_opens_no_redis_connection_to_publish():
    async def scene(venue, table):
        def opened():
            return venue.store.client.info("stats")["total_connections_received"]

        await table.tap(venue.client)
        before = opened()
        for _ in range(5):
            await table.tap(venue.client)
        return opened() - before, await table.screens_missed(60)

    assert at_one_table("baseline", scene) == (0, 0)


def test_a_rate_that_does_not_hold_is_not_called_sustained(capsys):
    async def scene(venue, table):
        found = await capacity.cost(venue, 0, 0, rate=1, seconds=0.1)
        table.code = "GONE"
        await capacity.find_sustained(venue, found, burst=10)
        return found

    assert at_one_table("app", scene).sustained is None
    rates = re.findall(r"fails +(\d+)/s", capsys.readouterr().out)
    assert rates == ["9", "8", "7", "6", "4"]


needs_history = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")


@needs_history
def test_a_commit_runs_its_own_code_and_names_what_it_lacks():
    program("redis-server", "valkey-server")
    with unpacked("HEAD") as tree, redis_server() as store:
        (tree.folder / "app/__init__.py").write_text("raise SystemExit('the unpacked app')")
        (tree.folder / "pyproject.toml").write_text(
            """project.dependencies = ["flask>=3", "absent>=1", "other; os_name == 'none'"]"""
        )

        assert tree.missing_dependencies() == ["absent"]
        with (
            pytest.raises(BenchError, match="the unpacked app"),
            one_worker("app.command", store, 8, tree=tree.folder),
        ):
            pass


@needs_history
def test_the_command_reports_every_part():
    program("redis-server", "valkey-server")
    parts = "--against HEAD --part app --part baseline --part floor --part churn --part board"
    sizes = "--streams 16 --rooms 10 --turns 2 --rate 20 --seconds 0.5"
    command = [sys.executable, "-m", "bench.server", *parts.split(), *sizes.split()]

    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)

    assert done.returncode == 0, done.stderr
    for line in (
        r"The app against the baseline, with 16 streams: net CPU an action \d",
        r"The app against the floor, with 16 streams: net CPU an action \d",
        r"this checkout .* 2 +0 +0\n +[0-9a-f]{7,} .* 2 +0 +0\nratio, turn by turn +\d",
        r"Over 10 rooms .* 0 sockets were left open and 0 updates lost",
        r"30 tables at 20 taps a second cost \d.* with a board, redrawn 2 times",
    ):
        assert re.search(line, done.stdout), done.stdout
