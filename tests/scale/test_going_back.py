"""A failover may lose the last writes. Here an earlier hash is put back, with no message."""

import pytest
from playwright.sync_api import expect

from app.game.store.room_store import key
from tests.support.browser import Group
from tests.support.phones import Party
from tests.support.rounds import catch_the_impostor

pytestmark = pytest.mark.slow


def backup(redis, code):
    earlier = redis.client.dump(key(code))
    return lambda: redis.client.restore(key(code), 600_000, earlier, replace=True)


@pytest.mark.parametrize("blocked", ["polling", "stream"])
def test_open_pages_follow_the_room_back_a_step(game, redis, player, blocked):
    players = [player(game.url, name) for name in ("Maya", "Leo", "Sara")]
    for each in players:
        # Either way of hearing from the server must be enough.
        kind = "xhr" if blocked == "polling" else "eventsource"
        each.context.route(
            "**/r/**",
            lambda route, request, kind=kind: (
                route.abort()
                if (request.method, request.resource_type) == ("GET", kind)
                else route.fallback()
            ),
        )
    group = Group(players).to_vote()
    group.accuse(group.impostor, group.civilians)
    restore = backup(redis, group.code)
    group.accuse(group.impostor, [group.impostor]).see("guess")

    restore()
    group.see("vote")
    for civilian in group.civilians:
        expect(civilian.form("vote")).to_have_count(0)
    group.accuse(group.impostor, [group.impostor]).see("guess")
    group.impostor.guess(group.word)
    for each in players:
        each.sees_winner("impostor")


def test_a_stream_ends_so_that_its_next_first_screen_is_the_earlier_one(game, redis):
    party = Party(game.url).to_vote()
    restore = backup(redis, party.code)
    with party.host.listen() as events:
        party.accuse(party.impostor)
        events.phase("guess")
        restore()
        while name := events.next()[0]:
            assert name != "closed"
    with party.host.listen() as events:
        assert 'data-phase="vote"' in events.next()[1]
        catch_the_impostor(party, events)
