"""Workers that die, repeat a script or overtake each other, at every point of a group's work."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from random import Random

import pytest
from greenlet import getcurrent, greenlet

from app.game.rooms import Rooms
from app.game.rules.move import Move
from app.game.rules.seats.games import open_room
from app.game.rules.setup import Setup
from app.game.store.room_store import Store
from app.game.store.urls import connect
from app.groups.groups import Groups
from tests.game.rules.players import next_move
from tests.support.scenario import PACKS

SETUP = Setup.default("es-ES", PACKS)


class Killed(BaseException):
    pass


class Watched:
    """A backend that calls `before` ahead of each script, and sends it twice if that is true."""

    def __init__(self, backend, before):
        self.publish_command, self._backend, self._before = "PUBLISH", backend, before

    def run(self, *script):
        if self._before():
            self._backend.run(*script)
        return self._backend.run(*script)


@pytest.fixture
def backend(redis):
    with closing(connect(redis.url)) as backend:
        yield backend


class Lesson:
    """Seven pupils at two tables, each of which has played a round."""

    def __init__(self, backend):
        self.backend, self.devices = backend, [f"phone-{n}" for n in range(7)]
        self.code = self.worker().create("leader", SETUP, ()).code
        for device in self.devices:
            self.do(self.worker(), device, "join", name=device)
        self.do(self.worker(), "leader", "split", size="4")
        self.rooms, self.points, dice = Rooms(Store(backend), PACKS), Counter(), Random(0)
        self.old = self.worker().seating.tables(self.group)[1]
        for found in self.old:
            while not found.room.history:
                found = self.rooms.act(found, next_move(found.room, dice))
            self.points.update({player.device: player.score for player in found.room.players})

    def worker(self, before=lambda: False, dice=None):
        return Groups(Rooms(Store(Watched(self.backend, before)), PACKS, dice))

    @property
    def group(self):
        return self.worker().store.load(self.code)

    def do(self, worker, device, action, **fields):
        move = Move(action, device, {name: [value] for name, value in fields.items()})
        worker.act(worker.store.load(self.code), move)

    def is_mixed_and_whole(self):
        """With only the pupils' own visits to finish the work."""
        rooms = {d: self.worker().seating.table_of(self.group, d)[1].room for d in self.devices}
        codes = {room.code for room in rooms.values()}
        seats = [p.device for code in codes for p in self.rooms.load(code).room.players]
        assert sorted(seats) == sorted(self.devices)
        assert all(self.rooms.find(old.room.code).room.is_over for old in self.old)
        assert Counter({m.device: m.points for m in self.group.members}) == self.points
        return self.group.mix == 2


def test_a_mix_is_finished_by_whoever_comes_next_wherever_its_worker_died(backend):
    for last in count():
        lesson, scripts = Lesson(backend), count()

        def die(lesson=lesson, scripts=scripts, last=last):
            if lesson.group.mix == 2 and next(scripts) == last:  # once the intent is saved
                raise Killed

        with suppress(Killed):
            lesson.do(lesson.worker(die), "leader", "split", size="4", mix="1")
            break
        assert lesson.is_mixed_and_whole()
    assert last > 10


def test_a_crowd_that_joins_at_once_through_one_worker_is_saved_once_each(backend):
    scripts = []
    worker = Groups(Rooms(Store(Watched(backend, lambda: scripts.append(1))), PACKS))
    empty = worker.create("leader", SETUP, ())
    scripts.clear()
    joins = [Move("join", f"phone-{n}", {"name": [f"Pupil {n}"]}) for n in range(60)]
    with ThreadPoolExecutor(len(joins)) as pool:
        list(pool.map(lambda join: worker.act(empty, join), joins))
    assert len(scripts) == 2 * 60  # a load and a save each
    assert len(worker.store.load(empty.code).members) == 60


def test_every_script_of_a_mix_can_be_sent_twice(backend):
    lesson = Lesson(backend)
    lesson.do(lesson.worker(lambda: True), "leader", "split", size="4", mix="1")
    assert lesson.is_mixed_and_whole()


@pytest.mark.parametrize("seed", range(25))
def test_a_double_tapped_mix_a_latecomer_a_removal_and_visits_may_interleave_anyhow(backend, seed):
    lesson, dice, turns = Lesson(backend), Random(seed), getcurrent()
    removed, *staying = lesson.devices

    def task(work):
        return greenlet(lambda: work(lesson.worker(turns.switch)) and None)

    def visit(device):
        def thrice(worker):
            for _ in range(3):
                worker.seating.table_of(worker.store.load(lesson.code), device)

        return thrice

    works = [
        *[lambda worker: lesson.do(worker, "leader", "split", size="4", mix="1")] * 2,
        lambda worker: lesson.do(worker, "late", "join", name="Late"),
        lambda worker: lesson.do(worker, "leader", "remove", target="p1"),
        *map(visit, staying[:3]),
    ]
    tasks = [task(work) for work in works]
    while tasks := [each for each in tasks if not each.dead]:
        chosen = dice.choice(tasks)
        for _ in range(dice.choice([1, 1, 2, 9])):
            if not chosen.dead:
                chosen.switch(*[False] * bool(chosen))
    lesson.devices = [*staying, "late"]
    del lesson.points[removed]
    assert lesson.is_mixed_and_whole()


def test_tables_that_closed_are_collected_though_a_failover_lost_the_mix(backend):
    lesson = Lesson(backend)
    key = f"impostor:room:{{{lesson.code}}}"
    before = backend.client.hgetall(key)
    lesson.do(lesson.worker(), "leader", "split", size="4")
    backend.client.hset(key, mapping=before)
    group, rooms = lesson.worker().seating.tables(lesson.group)
    assert sum(len(found.room.players) for found in rooms) == 7
    assert Counter({member.device: member.points for member in group.members}) == lesson.points


def test_no_room_group_or_table_takes_the_code_of_another(backend):
    seed = Random().random()  # so that each draws the same codes in the same order
    lesson = Lesson(backend)
    first = lesson.worker().create("one", SETUP, (), once=str(seed))
    room = lesson.rooms.create(lambda code: open_room(code, "Maya", "maya", SETUP), str(seed)).room
    second = lesson.worker().create("other", SETUP, (), once=str(seed))
    taken = [first.code, room.code, second.code]
    dice = Random(str(seed))
    dice.shuffle = lambda people: None
    lesson.do(lesson.worker(dice=dice), "leader", "split", size="4")
    assert len({*taken, *(table.code for table in lesson.group.tables)}) == 5
    assert lesson.is_mixed_and_whole()
    assert (lesson.rooms.load(room.code).room, lesson.worker().store.load(first.code)) == (
        room,
        first,
    )
