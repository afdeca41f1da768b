from contextlib import closing

import pytest

from app.game.rooms import Rooms
from app.game.store.room_store import Store
from app.game.store.urls import connect
from tests.support.scenario import PACKS


@pytest.fixture(params=["redis", "memory"])
def backend(request):
    url = request.getfixturevalue("redis").url if request.param == "redis" else ""
    with closing(connect(url)) as backend:
        yield backend


@pytest.fixture
def worker(backend):
    """Makes workers: they share the backend and nothing else."""
    return lambda: Rooms(Store(backend), PACKS)
