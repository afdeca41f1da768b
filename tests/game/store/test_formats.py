"""formats/N holds rooms as format N stored them. Never edit those: every release must open them."""

import json
from random import Random

import pytest

from app.game.rules.codes import draw_code
from app.game.rules.move import Move
from app.game.rules.refusals import RoomRefusal
from app.game.rules.room import PHASES, Room
from app.game.store.migrations import FORMAT
from app.game.store.room_store import key
from tests.game.rules.invariants import check_step
from tests.game.rules.players import next_move
from tests.support.formats import FORMATS, as_json, holds, shape_of
from tests.support.lists import read
from tests.support.phones import Phone
from tests.support.scenario import Scenario, refused
from tests.support.stored import plant, store_of, token_of


@pytest.fixture
def backend(store):
    """Migrations are the same on every backend, so these tests use only the quickest."""
    return store.backend


def rooms_in(pattern):
    paths = sorted(FORMATS.glob(f"{pattern}/*.json"))
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}-{p.stem}")


def restore(backend, path):
    """Puts the stored hash back, under a new code and with its clocks wound to now."""
    fields = json.loads(path.read_text(encoding="utf-8"))
    code = fields["code"] = draw_code(Random())
    late = backend.client.time()[0] * 1000 - fields["version"]
    for timed in (fields["timer"], *fields.get("requests", ()), *fields.get("petitions", ())):
        if timed and "ends_at" in timed:
            timed["ends_at"] += late
    backend.client.hset(key(code), mapping={k: json.dumps(v) for k, v in fields.items()})
    return code, fields


def word_of_format_1(word):
    if word is None:
        return None
    spanish, english = (word.said_in(language, {}) or word for language in ("es", "en"))
    forms = spanish.forms | ({"en": english.text} if english.text != spanish.text else {})
    hint = {"es": spanish.hint, "en": english.hint}
    return as_json(word) | {"es": spanish.text, "forms": forms, "hint": hint}


def in_the_terms_of_format_2(fields):
    """Turns were not shared unless it said so, and a round knew only of its last accused."""
    for holder in filter(None, (fields, fields["setup"], fields["round"])):
        holder.get("settings", {}).setdefault("share_turns", True)
    for recap in fields["history"]:
        recap["scapegoat"] = recap.get("accused", [None])[-1]
    return fields


def in_the_terms_of_format_1(room):
    fields = {name: as_json(getattr(room, name)) for name in Room.__struct_fields__}
    fields |= {"requests": fields["petitions"]}
    fields["own_words"] = [word_of_format_1(word) for word in room.setup.own_list.words]
    fields["settings"] = as_json(room.settings)
    in_the_terms_of_format_2(fields)
    for recap, past in zip(fields["history"], room.history, strict=True):
        recap["word"] = past.word.form(past.language)
    if round_ := room.round:
        poll = round_.poll
        fields["round"] |= {
            "ballots": poll.ballots,
            "vote_closed": poll.closed,
            "chosen": poll.chosen,
            "word": word_of_format_1(round_.word),
            "decoy": word_of_format_1(round_.decoy),
        }
        fields["round"] |= {"cast": as_json(round_.faces), "impostors": sorted(round_.impostors)}
    return fields


@rooms_in(1)
def test_a_room_of_format_1_opens_whole_and_a_look_does_not_change_it(worker, backend, path):
    code, fields = restore(backend, path)
    stored = backend.client.hgetall(key(code))
    room = worker().load(code).room
    if fields["round"]:
        fields["round"]["impostors"].sort()
        cards = {part.role: room.current.word_of(part) for part in room.current.parts}
        round_ = fields["round"]
        assert holds(word_of_format_1(cards["civilian"]), round_["word"])
        assert holds(word_of_format_1(cards["impostor"]), round_.get("decoy"))
    assert holds(in_the_terms_of_format_1(room), fields)
    assert backend.client.hgetall(key(code)) == stored


@rooms_in(2)
def test_a_room_of_format_2_opens_whole_and_a_look_does_not_change_it(worker, backend, path):
    code, fields = restore(backend, path)
    stored = backend.client.hgetall(key(code))
    room = worker().store.load(code).room
    own, _ = fields.pop("list"), fields.pop("list_digest")
    assert holds(as_json(room.setup.own_list.words), own.get("words", []))
    assert room.setup.own_list.source == own.get("source", "")
    assert holds(
        in_the_terms_of_format_2({name: as_json(getattr(room, name)) for name in fields}), fields
    )
    assert room.settings.share_turns == fields["setup"]["settings"].get("share_turns", False)
    assert room.finalists == tuple(p.face for p in room.players if room.phase == "final")
    assert backend.client.hgetall(key(code)) == stored


def test_a_list_of_format_2_is_read_again_with_the_sheets_and_roles_that_it_had(worker, backend):
    code, _ = restore(backend, FORMATS / "2" / "lobby-saved.json")
    stored = {
        "words": [{"key": "luz", "text": "luz"}, {"key": "dia", "text": "día"}],
        "source": "=== Mar ===\nFaro\tluz\n=== Cielo ===\nSol\tdía",
        "columns": [{"role": "skip"}, {"role": "word"}],
        "roles_chosen": True,
    }
    backend.client.hset(key(code), "list", json.dumps(stored))
    own = worker().load(code).room.setup.own_list
    assert read(own.source, old=own).words == own.words


@rooms_in("*")
def test_a_stored_room_plays_on_until_another_round_has_counted(worker, backend, path):
    code, _ = restore(backend, path)
    dice, counted = Random(0), False
    for _ in range(1000):
        before = worker().load(code)
        after = worker().act(before, next_move(before.room, dice))
        check_step(before.room, after.room)
        if counted := len(after.room.history) > len(before.room.history):
            break
    assert counted


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_each_format_has_a_room_in_every_phase_that_it_knew(number):
    stored = {path.stem.partition("-")[0] for path in FORMATS.glob(f"{number}/*.json")}
    assert stored >= (set(PHASES) if number == FORMAT else {"lobby", "vote", "result"})


def test_those_whom_format_1_dealt_in_are_witnesses_and_those_gone_still_count(worker, backend):
    code, fields = restore(backend, FORMATS / "1" / "vote-two-impostors-one-gone.json")
    room = worker().load(code).room
    assert {player["device"] for player in fields["players"]} < set(room.current.witnesses)
    assert (len(room.current.witnesses), room.witnesses) == (7, room.current.witnesses)


def test_a_migrated_room_is_written_back_whole_and_keeps_its_expiry(worker, backend):
    code, _ = restore(backend, FORMATS / "1" / "discussion.json")
    backend.client.pexpire(key(code), 500_000)
    store = worker().store
    migrated = store.load(code).room
    saved = store.save(migrated, migrated.but(locked=False), renew=False).room
    fields = backend.client.hgetall(key(code))
    assert {name.decode() for name in fields} == {*Room.__struct_fields__, "list", "list_digest"}
    assert int(fields[b"format"]) == FORMAT
    assert worker().load(code).room == saved
    assert 0 < backend.client.pttl(key(code)) <= 500_000


def test_a_move_that_an_older_worker_saved_meanwhile_is_kept(worker, backend):
    code, fields = restore(backend, FORMATS / "1" / "lobby.json")
    rooms = worker()
    loaded = rooms.load(code)
    backend.client.hset(key(code), mapping={"serial": 99, "version": fields["version"] + 1})
    room = rooms.act(loaded, Move("rest", loaded.room.players[1].device)).room
    assert (room.serial, room.players[1].resting, room.format) == (99, True, FORMAT)


def test_what_a_room_stores_does_not_change_without_a_new_format():
    assert shape_of(Room) == (FORMATS / str(FORMAT) / "shape.txt").read_text(), (
        "extend the last step in store/migrations, then run: python -m tests.support.formats"
    )


@pytest.mark.parametrize("stored_format", [1, FORMAT])
@pytest.mark.parametrize(
    ("damage", "why"),
    [
        ({"format": FORMAT + 1, "players": "something new"}, RoomRefusal.LATER_FORMAT),
        ({"phase": '"encore"'}, RoomRefusal.UNREADABLE),
        ({"spectators": "[]"}, RoomRefusal.UNREADABLE),
        ({"timer": '{"ends_at": 5, "speed": 2}'}, RoomRefusal.UNREADABLE),
        ({"round": "[1]"}, RoomRefusal.UNREADABLE),
        ({"players": "[{"}, RoomRefusal.UNREADABLE),
        ({"code": b'"\xff"'}, RoomRefusal.UNREADABLE),
        ({"format": "one"}, RoomRefusal.UNREADABLE),
        ({"format": 0}, RoomRefusal.UNREADABLE),
    ],
    ids=str,
)
def test_what_cannot_be_read_is_refused_and_left_as_it_is(
    worker, backend, stored_format, damage, why
):
    code, _ = restore(backend, FORMATS / str(stored_format) / "vote.json")
    backend.client.hset(key(code), mapping=damage)
    before = backend.client.hgetall(key(code))
    with refused(why):
        worker().load(code)
    assert backend.client.hgetall(key(code)) == before


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [("format", FORMAT + 1, "newer version"), ("phase", '"encore"', "cannot read")],
)
def test_players_are_told_why_and_their_room_is_not_forgotten(app, field, value, cause):
    phone, client = Phone(app, "Maya").create(), store_of(app).backend.client
    client.hset(key(phone.code), mapping={field: value, "version": 1})
    for page in (phone.look(), phone.send("lock")):
        assert page.status == 503
        assert cause in page.alert
    phone.get("/")
    assert phone.http.cookies["room"] == phone.code


@pytest.mark.slow
def test_a_stream_of_a_room_that_a_later_release_saved_is_not_told_to_stop(game, store):
    maya = Phone(game.url, "Maya", Cookie=f"device={token_of('Maya')}")
    maya.code = plant(store, Scenario())
    with maya.listen() as events:
        events.phase("lobby")
        later = store.load(maya.code).room.version + 1
        store.backend.client.hset(key(maya.code), mapping={"format": FORMAT + 1, "version": later})
        assert {name for name, _ in iter(events.next, (None, None))} <= {"tick"}
