from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest
from redis import ResponseError, TimeoutError

from app.game.store import turns as module
from app.game.store.backends import StoreDown
from app.game.store.turns import Turns


def use(turns):
    with turns.take():
        return "served"


def waiting_behind(error, turns, monkeypatch):
    """The outcome for a caller who was in the queue when the one ahead met this error."""
    queued, lock = Event(), turns._free

    def acquire(timeout):
        queued.set()
        return lock.acquire(timeout=timeout)

    with ThreadPoolExecutor(1) as pool, pytest.raises(type(error)), turns.take():
        monkeypatch.setattr(turns, "_free", SimpleNamespace(acquire=acquire, release=lock.release))
        waiter = pool.submit(use, turns)
        queued.wait()
        raise error
    return waiter


def test_those_waiting_give_up_when_redis_fails_and_the_next_to_come_tries_again(monkeypatch):
    turns = Turns()
    with pytest.raises(StoreDown, match="just failed"):
        waiting_behind(TimeoutError(), turns, monkeypatch).result()
    assert use(turns) == "served"


def test_one_scripts_own_error_fails_nobody_else(monkeypatch):
    assert waiting_behind(ResponseError(), Turns(), monkeypatch).result() == "served"


def test_nobody_waits_for_ever(monkeypatch):
    monkeypatch.setattr(module, "LONGEST_WAIT", 0.01)
    turns = Turns(2)
    with turns.take(), turns.take(), pytest.raises(StoreDown, match="too many"):
        use(turns)
    assert use(turns) == "served"
