"""What is kept of a group, and for how long."""

import json
from contextlib import closing

import pytest

from app import Config, create_app
from app.command.closing import close_room
from app.game.store.file_url import url_of
from app.game.store.migrations import FORMAT
from app.game.store.room_store import LIFETIME_MS, key
from app.groups.rules.state import Group
from tests.support.classes import Class, Pupil
from tests.support.formats import FORMATS, shape_of
from tests.support.stored import store_of, token_of


def test_what_a_group_stores_does_not_change_without_a_new_format():
    assert shape_of(Group) == (FORMATS / str(FORMAT) / "groups/shape.txt").read_text()


@pytest.mark.parametrize("path", sorted(FORMATS.glob("*/groups/*.json")), ids=lambda p: p.parts[-3])
def test_a_stored_group_opens_whole_and_plays_on(path):
    app = create_app(Config(rate_limits=False))
    for code, fields in json.loads(path.read_text(encoding="utf-8")).items():
        stored = {name: json.dumps(value) for name, value in fields.items()}
        store_of(app).backend.client.hset(key(code), mapping=stored)
    leader, ana = (Pupil(app, name, path.stem) for name in ("Leader", "Ana"))
    for phone in (leader, ana):
        phone.http.cookies["device"] = token_of(phone.name)
    board = leader.visit()
    assert len(board.html.select("[data-table]")) == 2
    assert all((board.offers("resume"), board.offers("approve"), board.one(".masked")))
    assert sum(int(member["data-score"]) for member in board.html.select("[data-member]")) == 24
    reported = leader.get(f"/g/{path.stem}/report").html.select("#words b")
    assert {word.get_text() for word in reported} >= {"Faro", "Nube"}
    leader.ask("split", size=8)
    assert ana.visit().one('[data-own-words-in-play="3"]')
    assert sum(int(m["data-score"]) for m in leader.ask("end").html.select("[data-member]")) == 24


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"format": FORMAT + 1}, "newer version"),
        ({"format": "one"}, "cannot read"),
        ({"group": '{"code": 5'}, "cannot read"),
        ({"group": '{"helpers": []}'}, "cannot read"),
    ],
    ids=str,
)
def test_a_group_that_cannot_be_read_is_refused_and_left_as_it_is(app, damage, cause):
    group, backend = Class(app, 3), store_of(app).backend
    backend.client.hset(key(group.code), mapping={**damage, "version": 1})
    before = backend.client.hgetall(key(group.code))
    for page in (group.board(), group.stranger().enter(), group.leader.ask("end")):
        assert page.status == 503
        assert cause in page.alert
    assert backend.client.hgetall(key(group.code)) == before
    assert close_room(backend, group.code)


def test_a_group_lives_as_long_as_a_table_plays(app):
    group, client = Class(app, 3), store_of(app).backend.client
    (table,) = group.split()
    client.pexpire(key(group.code), 60_000)
    table.deal()
    assert client.pttl(key(group.code)) > LIFETIME_MS


@pytest.mark.parametrize("then", ["looks", "ends"])
def test_a_table_that_was_idle_for_a_day_keeps_its_points_while_its_group_lives(app, then):
    group = Class(app, 4)
    (table,) = group.split()
    points = table.play_a_round()
    store_of(app).backend.client.delete(key(table.code))
    if then == "looks":
        assert table.host.visit().phase == "lobby"
        assert group.scores == points
    assert group.leader.ask("end").words_in("#words") == table.word
    assert group.scores == points


def test_the_operator_closes_a_group_with_its_tables(app):
    group = Class(app, 8)
    tables = group.split()
    assert close_room(store_of(app).backend, group.code)
    assert {group.board().status, *(table.host.look().status for table in tables)} == {404}


@pytest.mark.slow
def test_a_group_in_the_data_file_outlasts_a_restart(tmp_path):
    config = Config(redis_url=url_of(tmp_path / "rooms.db"))
    first, second = create_app(config), create_app(config)
    with closing(store_of(first).backend), closing(store_of(second).backend):
        group = Class(first, 4)
        points = group.split()[0].play_a_round()
        cookies, group.leader = group.leader.http.cookies, Pupil(second, "", group.code)
        group.leader.http.cookies = cookies
        group.tap("split", size=4)
        assert group.scores == points
