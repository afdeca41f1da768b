from contextlib import closing
from functools import partial

import pytest

from tests.support.evening import Evening
from tests.support.wifi import WiFi


@pytest.fixture
def evening(game, store, player):
    return partial(Evening, game, store, player)


@pytest.fixture
def wifi(game):
    with closing(WiFi(game)) as relay:
        yield relay


@pytest.fixture
def lan(game):
    """The game on plain HTTP, where browsers withhold sharing, the clipboard and wake locks."""
    return game.url.replace("127.0.0.1", "lan.test")
