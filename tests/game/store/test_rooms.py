from concurrent.futures import ThreadPoolExecutor
from random import Random, SystemRandom
from threading import Barrier

from app.game.rooms import Rooms
from app.game.rules.actions import ACTIONS
from app.game.rules.move import Move
from app.game.rules.refusals import RoomRefusal
from app.game.rules.seats.games import open_room
from app.game.store.room_store import LIFETIME_MS, Signal, key
from tests.support.scenario import NAMES, PACKS, Scenario, refused
from tests.support.stored import age, move, plant


def test_twelve_simultaneous_votes_all_count(worker):
    scenario = Scenario(*NAMES).deal("Faro", impostor="Alex").to_vote()
    code = plant(worker().store, scenario)
    all_loaded = Barrier(12)

    def vote(name):
        rooms = worker()
        loaded = rooms.load(code)
        all_loaded.wait()
        suspect = scenario.ids["Maya" if name == "Alex" else "Alex"]
        rooms.act(loaded, move(loaded.room, name, "vote", target=suspect))

    with ThreadPoolExecutor(12) as pool:
        list(pool.map(vote, NAMES))
    room = worker().load(code).room
    assert (room.phase, len(room.current.poll.ballots)) == ("guess", 12)


def test_a_guess_that_loses_the_race_with_its_deadline_is_too_late(worker):
    slow, other = worker(), worker()
    code = plant(slow.store, Scenario().deal("Faro", impostor="Alex").accuse("Alex"))
    loaded = slow.load(code)
    age(other.store, code, 32)
    with refused(RoomRefusal.TOO_LATE):
        slow.act(loaded, move(loaded.room, "Alex", "guess", word="Faro"))
    room = other.store.load(code).room  # as saved, though the action was refused
    assert (room.current.ending, len(room.history)) == ("timed_out", 1)


def test_workers_that_all_notice_a_deadline_settle_it_once(worker):
    scenario = Scenario().deal().do("Maya", "confirm").do("Leo", "confirm").do("Sara", "confirm")
    code = plant(worker().store, scenario.do("Maya", "continue"))
    age(worker().store, code, 15)
    with ThreadPoolExecutor(8) as pool:
        rooms = list(pool.map(lambda _: worker().load(code).room, range(8)))
    assert all(room == rooms[0] for room in rooms)
    assert rooms[0].deal == 2


def test_an_action_renews_the_expiry_and_a_deadline_does_not(worker, backend):
    rooms = worker()
    code = plant(rooms.store, Scenario().deal().to_discussion())
    backend.client.pexpire(key(code), 500_000)
    age(rooms.store, code, 180)
    loaded = rooms.load(code)
    assert loaded.room.phase == "vote"
    assert 0 < backend.client.pttl(key(code)) <= 500_000
    rooms.act(loaded, move(loaded.room, "Leo", "rest"))
    assert 24 * 3600_000 == LIFETIME_MS >= backend.client.pttl(key(code)) > 23 * 3600_000


def test_a_room_that_expired_is_gone_even_for_a_worker_that_holds_it(worker, backend):
    rooms = worker()
    loaded = rooms.load(plant(rooms.store, Scenario()))
    backend.client.delete(key(loaded.room.code))
    with refused(RoomRefusal.NO_ROOM):
        rooms.act(loaded, move(loaded.room, "Leo", "ready"))
    assert not backend.client.exists(key(loaded.room.code))


def test_versions_rise_with_the_clock_and_a_repeat_saves_nothing(worker):
    rooms = worker()
    loaded = rooms.load(plant(rooms.store, Scenario()))
    saved = rooms.act(loaded, move(loaded.room, "Leo", "ready"))
    assert saved.room.version == max(loaded.room.version + 1, saved.now)
    assert rooms.act(saved, move(loaded.room, "Leo", "ready")).room.version == saved.room.version


def test_a_save_publishes_its_version_and_a_slot_ticks_once_for_all_workers(worker, backend):
    rooms = worker()
    loaded = rooms.load(plant(rooms.store, Scenario()))
    code = loaded.room.code
    with backend.client.pubsub() as channel:
        channel.subscribe(key(code))
        assert channel.get_message(timeout=20)["type"] == "subscribe"
        for each in (rooms, worker(), worker()):
            each.store.tick([code], 7)
        saved = rooms.act(loaded, move(loaded.room, "Leo", "ready"))
        heard = [Signal.read(channel.get_message(timeout=20)["data"])[:2] for _ in range(2)]
    assert heard == [(True, loaded.room.version), (False, saved.room.version)]


def test_rooms_tick_together_though_another_worker_has_ticked_one(worker, backend):
    store = worker().store
    first, second, third = codes = [plant(store, Scenario()) for _ in range(3)]
    with backend.client.pubsub() as channel:
        channel.subscribe(*map(key, codes))
        assert [channel.get_message(timeout=20)["type"] for _ in codes] == ["subscribe"] * 3
        worker().store.tick([second], 7)
        store.tick(codes, 7)
        heard = [channel.get_message(timeout=20) for _ in codes]
    assert [(each["channel"].decode(), Signal.read(each["data"]).version) for each in heard] == [
        (key(code), store.load(code).room.version) for code in (second, first, third)
    ]


def test_a_code_that_is_taken_is_drawn_again(worker):
    def create(name):
        rooms = Rooms(worker().store, PACKS, Random(1))
        return rooms.create(lambda code: open_room(code, name, name, Scenario().room.setup)).room

    first, second = create("Maya"), create("Leo")
    assert first.code != second.code
    assert worker().load(first.code).room.players[0].name == "Maya"


def test_real_rooms_use_the_systems_secure_randomness(worker, monkeypatch):
    dice = []
    rule = ACTIONS["lock"]._replace(rule=lambda room, move, world: dice.append(world.dice) or room)
    monkeypatch.setitem(ACTIONS, "lock", rule)
    rooms = worker()
    created = rooms.create(lambda code: open_room(code, "Maya", "phone", Scenario().room.setup))
    rooms.act(created, Move("lock", "phone"))
    assert [type(used) for used in dice] == [SystemRandom]
