"""A worker that follows a room acts on its own copy, which may be behind, as may its clock."""

import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.store.room_store import Snapshot, key
from tests.support.scenario import Scenario, refused
from tests.support.stored import age, move, plant


def recall(rooms, code, seconds_off=0):
    room, now, _ = rooms.load(code)
    return Snapshot(room, now + seconds_off * 1000, is_recalled=True)


def ready(room):
    return {player.name for player in room.players if player.ready}


def test_a_move_from_memory_keeps_one_that_the_worker_had_not_heard_of(worker):
    rooms, other = worker(), worker()
    code = plant(rooms.store, Scenario())
    recalled = recall(rooms, code)
    other.act(other.load(code), move(recalled.room, "Sara", "ready"))
    rooms.act(recalled, move(recalled.room, "Leo", "ready"))
    assert ready(other.load(code).room) >= {"Leo", "Sara"}


def test_what_looks_like_a_repeat_in_memory_is_tried_on_the_real_room(worker):
    rooms, other = worker(), worker()
    code = plant(rooms.store, Scenario().do("Leo", "ready"))
    recalled = recall(rooms, code)
    other.act(other.load(code), move(recalled.room, "Leo", "unready"))
    rooms.act(recalled, move(recalled.room, "Leo", "ready"))
    assert "Leo" in ready(other.load(code).room)


def test_what_memory_would_refuse_is_tried_on_the_real_room(worker):
    rooms, other = worker(), worker()
    scenario = Scenario().deal().to_discussion()
    code = plant(rooms.store, scenario)
    recalled = recall(rooms, code)
    other.act(other.load(code), move(recalled.room, "Maya", "call-vote"))
    saved = rooms.act(recalled, move(recalled.room, "Leo", "vote", target=scenario.ids["Sara"]))
    assert len(saved.room.current.poll.ballots) == 1


def test_a_deadline_passes_on_the_stores_clock_though_the_workers_is_slow(worker):
    rooms = worker()
    code = plant(rooms.store, Scenario().deal("Faro", impostor="Alex").accuse("Alex"))
    age(rooms.store, code, 32)
    room, now, _ = rooms.store.load(code)  # not settled
    with refused(RoomRefusal.TOO_LATE):
        rooms.act(Snapshot(room, now - 5000, True), move(room, "Alex", "guess", word="Faro"))
    assert rooms.store.load(code).room.current.ending == "timed_out"


def test_a_guess_in_time_counts_though_the_workers_clock_is_fast(worker):
    rooms = worker()
    scenario = Scenario().deal("Faro", impostor="Alex").accuse("Alex")
    recalled = recall(rooms, plant(rooms.store, scenario), 60)
    saved = rooms.act(recalled, move(recalled.room, "Alex", "guess", word="Faro"))
    assert saved.room.current.ending == "guessed"


@pytest.mark.parametrize("seconds_off", [-60, 60])
def test_timers_are_paused_and_started_on_the_stores_clock(worker, seconds_off):
    rooms = worker()
    code = plant(rooms.store, Scenario().deal().to_discussion())
    running = rooms.load(code)
    paused = rooms.act(recall(rooms, code, seconds_off), move(running.room, "Maya", "pause"))
    left, timer = paused.room.timer.remaining(0), running.room.timer
    assert timer.remaining(paused.now) <= left <= timer.remaining(running.now)
    resumed = rooms.act(recall(rooms, code, seconds_off), move(running.room, "Maya", "resume"))
    assert paused.now <= resumed.room.timer.ends_at - left <= resumed.now


def test_a_room_now_in_a_later_format_is_not_saved_over_from_memory(worker, backend):
    rooms = worker()
    recalled = recall(rooms, plant(rooms.store, Scenario()))
    backend.client.hincrby(key(recalled.room.code), "format")
    with refused(RoomRefusal.LATER_FORMAT):
        rooms.act(recalled, move(recalled.room, "Leo", "ready"))


def test_a_room_that_expired_is_not_brought_back_from_memory(worker, backend):
    rooms = worker()
    recalled = recall(rooms, plant(rooms.store, Scenario()))
    backend.client.delete(key(recalled.room.code))
    with refused(RoomRefusal.NO_ROOM):
        rooms.act(recalled, move(recalled.room, "Leo", "ready"))
    assert not backend.client.exists(key(recalled.room.code))
