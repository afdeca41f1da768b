"""formats/N holds rooms as format N stored them. Never edit those: every release must open them."""

import json
from pathlib import Path
from random import Random
from typing import get_args

import msgspec
import pytest

from app.game.rules.codes import draw_code
from app.game.rules.refusals import Why
from app.game.rules.room import Phase
from app.game.store.hashes import key
from tests.support.phones import Phone
from tests.support.stored import plant, store_of, token_of
from tests.support.table import Table, refused

FORMAT_1 = Path(__file__).parent / "formats" / "1"


def restore(backend, phase):
    """Puts the stored hash back, under a new code and with its clocks wound to now."""
    fields = json.loads((FORMAT_1 / f"{phase}.json").read_text(encoding="utf-8"))
    code = fields["code"] = draw_code(Random())
    late = backend.client.time()[0] * 1000 - fields["version"]
    for timed in (fields["timer"], *fields["requests"]):
        if timed and "ends_at" in timed:
            timed["ends_at"] += late
    backend.client.hset(key(code), mapping={k: json.dumps(v) for k, v in fields.items()})
    return code, fields


@pytest.mark.parametrize("phase", get_args(Phase))
def test_a_room_of_format_1_opens_whole(worker, backend, phase):
    code, fields = restore(backend, phase)
    room = worker().load(code).room
    assert room.phase == phase
    del fields["format"]
    assert {part: json.loads(msgspec.json.encode(getattr(room, part))) for part in fields} == fields


def test_a_vote_stored_in_format_1_is_played_to_its_result(app):
    code, _ = restore(store_of(app).backend, "vote")
    phones = {name: Phone(app, name) for name in ("Maya", "Leo", "Sara", "Alex")}
    for name, phone in phones.items():
        phone.code = code
        phone.http.cookies["device"] = token_of(name)
    ids = phones["Maya"].look().ids
    assert phones["Maya"].look().word == "Palomitas"
    phones["Maya"].tap("vote", target=ids["Alex"])
    phones["Alex"].tap("vote", target=ids["Maya"])
    assert phones["Alex"].tap("guess", word="pochoclo").winner == "impostor"


def test_a_later_format_is_refused_and_left_as_it_is(worker, backend):
    rooms = worker()
    code = plant(rooms.store, Table())
    backend.client.hset(key(code), mapping={"format": 2, "players": "something new"})
    before = backend.client.hgetall(key(code))
    with refused(Why.LATER_FORMAT):
        rooms.load(code)
    assert backend.client.hgetall(key(code)) == before


def test_players_are_told_of_a_later_format(app):
    phone = Phone(app, "Maya").create()
    store_of(app).backend.client.hset(key(phone.code), "format", 2)
    for page in (phone.look(), phone.send("lock")):
        assert page.status == 503
        assert "newer version" in page.alert
