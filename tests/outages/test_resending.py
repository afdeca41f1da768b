"""Redis runs a script, but its reply is lost, and so it is sent again."""

from contextlib import closing

import pytest

from app import Config, create_app
from tests.support.phones import Party, Phone
from tests.support.relay import Relay
from tests.support.rounds import catch_the_impostor
from tests.support.stored import store_of


@pytest.fixture
def relay(own_redis):
    with Relay(own_redis.port) as relay:
        relay.loses_replies = True
        yield relay
    assert relay.lost


@pytest.fixture
def app(relay):
    app = create_app(Config(redis_url=relay.url))
    with closing(store_of(app).backend):
        yield app


def test_it_makes_one_room(app):
    Phone(app, "Maya").create()
    assert store_of(app).count() == 1


@pytest.mark.slow
def test_a_round_plays_out_as_ever(app):
    party = Party(app)
    party.host.tap("add-guest", name="Nora")
    assert list(party.host.look().ids) == ["Maya", "Leo", "Sara", "Alex", "Nora"]
    party.host.send("remove", target=party.host.look().ids["Nora"])
    for _ in range(2):
        catch_the_impostor(party.to_vote())
