"""A long list is stored once, apart from what an action reads and writes."""

import pytest

from app.game.rules.move import Move
from app.game.rules.refusals import RoomRefusal
from app.game.store import played
from app.game.store.room_store import key
from app.game.words.word import own_word
from tests.support.scenario import Scenario, refused
from tests.support.stored import move, plant

FULL = [own_word(f"Cosa número {n}", f"Pista de la cosa {n}") for n in range(5000)]


@pytest.fixture
def traffic(backend, monkeypatch):
    """The size of each script, with its reply."""
    sizes, run = [], backend.run

    def counted(*sent):
        reply = run(*sent)
        sizes.append(len(repr((sent, reply))))
        return reply

    monkeypatch.setattr(backend, "run", counted)
    return sizes


def test_each_worker_reads_a_full_list_once_and_no_action_writes_it(worker, traffic):
    code = plant(worker().store, Scenario().upload(*FULL).deal())
    workers = worker(), worker()
    traffic.clear()
    for turn, name in enumerate(("Maya", "Leo", "Sara", "Alex")):
        loaded = workers[turn % 2].load(code)
        assert loaded.room.setup.own_list.words == tuple(FULL)
        workers[turn % 2].act(loaded, move(loaded.room, name, "confirm"))
    assert sum(size > 5000 for size in traffic) == len(workers)


def test_a_worker_that_knows_the_old_list_takes_the_new_one(worker):
    code = plant(worker().store, Scenario().upload("Faro"))
    one, other = worker(), worker()
    room = one.load(code).room
    new = Scenario().upload("Nube").room.setup.own_list
    other.act(other.load(code), Move("words", room.players[0].device, {}, new))
    assert one.load(code).room.setup.own_list == new


@pytest.mark.parametrize("damaged", ["[", '{"words": [], "colour": 1}'])
def test_a_list_that_cannot_be_read_refuses_its_room(worker, backend, damaged):
    code = plant(worker().store, Scenario().upload("Faro"))
    backend.client.hset(key(code), "list", damaged)
    with refused(RoomRefusal.UNREADABLE):
        worker().load(code)


def test_a_word_is_noted_as_played_only_once_its_round_is_over(worker, backend):
    rooms = worker()
    code = plant(rooms.store, Scenario().everyone("ready"))
    dealt = rooms.act(rooms.load(code), move(rooms.load(code).room, "Maya", "start"))
    assert played.recall(backend, code) == ()
    rooms.act(dealt, move(dealt.room, "Maya", "cancel"))
    backend.client.delete(key(code))
    assert played.recall(backend, code) == (dealt.room.current.word.key,)
    assert 0 < backend.client.pttl(played.key(code)) <= played.LIFETIME_MS
