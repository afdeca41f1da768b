import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from bench.load import play
from bench.processes import redis_server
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
