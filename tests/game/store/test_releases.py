"""releases/COMMIT holds what that commit's own server stored, and what its players saw.

Phones played over HTTP, once on its file and once on a Redis. Never edit those files.
"""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from app import Config, create_app
from app.game.rooms import Rooms
from app.game.store import entries, played
from app.game.store.file_url import url_of
from app.game.store.key_file import Entry
from app.game.store.migrations import FORMAT
from app.game.store.room_store import key
from app.game.store.setup_scripts import TOTAL
from app.game.store.setups import Setups
from app.game.store.urls import connect
from app.game.words.packs import load_packs
from tests.game.rules.players import next_move
from tests.support.classes import Pupil
from tests.support.phones import Phone
from tests.support.processes import RedisServer
from tests.support.stored import store_of

RELEASE = Path(__file__).parent / "releases/fe16a9a"
OWN_WORDS = [
    ("Faro", "Costa", "Torre con luz"),
    ("Ñandú", "Pampa", "Ave que corre"),
    ("Nube", "Cielo", "Agua que flota"),
]
_WIND_TIMER = """
local timer = redis.call('HGET', KEYS[1], 'timer')
local function wound(at) return string.format('"ends_at":%.0f', at + ARGV[1]) end
redis.call('HSET', KEYS[1], 'timer', (string.gsub(timer, '"ends_at":(%d+)', wound)))
"""


def read(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def restore_file(folder, late):
    path = Path(shutil.copy(RELEASE / "rooms.sqlite3", folder))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE keys SET expires_at = expires_at + ?", [late])
    return url_of(path)


def restore_redis(url, late):
    with closing(connect(url)) as backend:
        for name, (kind, expires_at, fields) in read("redis-keys.json").items():
            stored = {field.encode(): value.encode() for field, value in fields.items()}
            entries.put(backend.run, name, Entry(kind, expires_at and expires_at + late, stored))
    return url


@pytest.fixture(params=[pytest.param("file", marks=pytest.mark.slow), "redis"])
def upgraded(request, tmp_path):
    """Gives today's app on that data, with its clocks wound to now, and what had been seen."""
    seen = read(f"{request.param}-seen.json")
    late = int(time.time() * 1000) - seen["written_at"]
    with RedisServer(tmp_path / "redis") as redis:
        is_file = request.param == "file"
        url = restore_file(tmp_path, late) if is_file else restore_redis(redis.url, late)
        app = create_app(Config(redis_url=url, rate_limits=False))
        with closing(store_of(app).backend) as backend:
            for code in seen["rooms"]:
                backend.run(_WIND_TIMER, [key(code)], late)
            yield app, seen


def own_words(setup):
    return [(word.text, word.hint, word.meaning) for word in setup.own_list.words]


def play_a_round(rooms, code):
    dice, loaded = Random(0), rooms.load(code)
    for _ in range(200):
        before = loaded.room
        rooms.act(loaded, next_move(before, dice))
        loaded = rooms.load(code)
        if len(loaded.room.history) > len(before.history):
            return loaded.room
    raise AssertionError("no round came to its end")


def test_all_that_the_last_release_stored_opens_whole_and_plays_on(upgraded):
    app, seen = upgraded
    store = store_of(app)
    for code, room in seen["rooms"].items():
        for name, had in room["phones"].items():
            phone = Phone(app, name)
            phone.code, phone.http.cookies["device"] = code, had["cookie"]
            page = phone.look()
            assert (page.phase, page.word) == (room["phase"], had["word"])
        assert page.scores == room["scores"]
    leader = Pupil(app, "", seen["group"]["code"])
    leader.http.cookies["device"] = seen["group"]["leader"]
    members = leader.visit().html.select("[data-member]")
    assert {m["data-name"]: int(m["data-score"]) for m in members} == seen["group"]["scores"]
    assert own_words(Setups(store.backend, 0).load(seen["setup"])) == OWN_WORDS
    assert played.recall(store.backend, seen["played"]) == store.load(seen["played"]).room.used

    rooms = Rooms(store, load_packs(None))
    assert {play_a_round(rooms, code).format for code in seen["rooms"]} == {FORMAT}
    assert own_words(store_of(app).load(seen["own_list"]).room.setup) == OWN_WORDS
    (table,) = leader.ask("split", size=8).html.select("[data-table]")
    assert own_words(store.load(table["data-table"]).room.setup) == OWN_WORDS


def test_the_last_releases_setup_has_no_owner_and_its_copy_is_counted_until_deleted(upgraded):
    app, seen = upgraded
    phone, link = Phone(app), f"/s/{seen['setup']}"

    def total():
        return int(store_of(app).backend.run("return redis.call('GET', KEYS[1])", [TOTAL]))

    before = total()
    assert phone.post(f"{link}/title", {"title": "Mine"}).status == 403
    copy = phone.tap("copy", on=phone.get(link))
    assert "Ave que corre" in copy.words_in("[name=text]")
    mended = phone.tap("words", on=copy, text="Faro\nNube")
    assert total() > before
    phone.tap("delete", on=mended)
    assert (total(), phone.get(link).status) == (before, 200)
