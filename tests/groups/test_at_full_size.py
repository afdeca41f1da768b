"""120 people on real workers, one of which is killed in the middle of a mix."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from threading import Barrier

import httpx
import pytest

from app.groups.store import GroupStore
from tests.support.classes import Class, Seated
from tests.support.cluster import three_masters
from tests.support.processes import Game, RedisServer
from tests.support.stored import store_of

pytestmark = pytest.mark.slow


@pytest.fixture(params=["one server", "cluster"])
def url(request, tmp_path):
    if request.param == "cluster":
        with three_masters(tmp_path) as nodes:
            yield f"redis+cluster://127.0.0.1:{nodes[0].port}"
        return
    with RedisServer(tmp_path / "redis") as server:
        yield server.url


def all_at_once(people, work):
    together = Barrier(len(people))
    with ThreadPoolExecutor(len(people)) as pool:
        return list(pool.map(lambda each: (together.wait(), work(each))[1], people))


def visit(pupil):
    """As the page does, it asks again while the server says that it is too busy."""
    pages = (pupil.visit() for _ in range(20))
    return next(page for page in pages if page.status != 503)


def tables_of(group):
    pages = all_at_once(group.pupils, visit)
    by_code = {}
    for pupil, page in zip(group.pupils, pages, strict=True):
        by_code.setdefault(pupil.code, {})[pupil] = page
    for seen in by_code.values():
        for page in seen.values():
            assert {*page.ids} == {pupil.name for pupil in seen}, (page.status, page.alert)
    return [Seated(list(seen)) for seen in by_code.values()]


def mix_and_kill(game, group, stored):
    """Every worker, so the one that is dealing too, once the intent is saved."""
    workers = game.workers
    with ThreadPoolExecutor(1) as pool:
        tap = pool.submit(group.leader.ask, "split", size=8, mix=1)
        while stored.load(group.code).mix == 1 and not tap.done():
            pass
        for worker in workers:
            worker.kill()
        with suppress(httpx.TransportError):
            tap.result()


def test_120_join_at_once_play_are_mixed_and_finish_with_every_point(tmp_path, url):
    with Game(tmp_path, REDIS_URL=url) as game, closing(store_of(url).backend) as backend:
        group, points = Class(game.url), Counter()
        group.pupils = [group.stranger(f"Pupil {number}") for number in range(120)]
        assert {page.status for page in all_at_once(group.pupils, lambda p: p.enter())} == {200}
        group.tap("show-names")
        group.tap("split", size=4)
        for count in (30, 15):
            tables = tables_of(group)
            assert len(tables) == count
            for scores in all_at_once(tables, Seated.play_a_round):
                points.update(scores)
            if count == 30:
                mix_and_kill(game, group, GroupStore(backend))
        group.tap("end")
        assert group.scores == points
        assert all(all_at_once(group.pupils, lambda pupil: pupil.look().one("#own-place")))
