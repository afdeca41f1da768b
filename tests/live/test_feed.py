import gevent

from app.game.rooms import Rooms
from app.game.store.room_store import Snapshot
from app.live.feed import Feed
from tests.support.scenario import PACKS, Scenario
from tests.support.stored import age, plant


def test_open_pages_get_a_clock_no_longer_than_its_length_when_the_time_is_set_back(store):
    code = plant(store, Scenario().deal(impostor="Alex").accuse("Alex"))
    age(store, code, -3600)
    room, now = store.load(code)
    feed = Feed(Rooms(store, PACKS), Snapshot(room, now + 3_600_000))
    feed.start()
    feed.hear(b"tick %d %d" % (room.version, now))
    with gevent.Timeout(20):
        while feed.shared.room.version == room.version:
            gevent.sleep(0.01)
    feed.stop()
    assert feed.shared.room.phase == "guess"
    assert feed.shared.room.timer.remaining(feed.now() + 1000) <= 30_000
