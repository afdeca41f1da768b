"""Redis is fine, but a worker's subscriber can no longer hear it."""

import pytest

from tests.support.operator import complaints
from tests.support.phones import Party
from tests.support.processes import Game, eventually
from tests.support.relay import Relay
from tests.support.rounds import catch_the_impostor

pytestmark = pytest.mark.slow


def test_pages_recover(tmp_path, redis, mid_vote):
    with Relay(redis.port) as relay, Game(tmp_path, REDIS_URL=relay.url) as game:
        vote = mid_vote(game)
        relay.black_hole()
        eventually(lambda: relay.subscribers)
        vote.finish()


@pytest.mark.parametrize("fail", [Relay.cut, Relay.black_hole])
def test_a_stream_that_never_reconnects_gets_what_was_missed(tmp_path, redis, fail):
    with Relay(redis.port) as relay, Game(tmp_path, REDIS_URL=relay.url) as game:
        party = Party(game.url).to_vote()
        with party.host.listen() as events:
            events.tick()
            fail(relay)
            catch_the_impostor(party, events)
            assert events.tick()
    assert [entry["event"] for entry in complaints(game)] == ["subscriber_lost"]
