"""formats/N/setups holds set-ups as format N stored them. Every release must open them."""

import json
import secrets

import pytest
from msgspec.structs import asdict

from app.game.rules.own_list import OwnList
from app.game.rules.refusals import RoomRefusal
from app.game.store.migrations import FORMAT
from app.game.store.setup_scripts import LEDGER, TOTAL, key
from app.game.store.setups import LIFETIME_MS, Setups, size_of
from app.game.words.word import own_word
from tests.support.formats import FORMATS, as_json, holds
from tests.support.scenario import Scenario, refused

SETUP = Scenario(rounds=3).upload(own_word("Faro", "Costa", meaning="Torre")).room.setup


def new_id():
    return secrets.token_hex(12)


def total(backend):
    return int(backend.client.get(TOTAL) or 0)


@pytest.fixture
def owner():
    return new_id()


@pytest.fixture
def saved(backend, owner):
    return Setups(backend, 10**9).add(SETUP, "Unidad 3", owner, "once")


def test_a_link_gives_the_options_and_words_but_not_what_was_pasted(backend, owner):
    pasted = SETUP.but(own_list=SETUP.own_list.but(source="Faro,Costa,Torre,nota de Ana: 4"))
    store = Setups(backend, 10**9)
    setup_id = store.add(pasted, "Unidad 3", owner, "once")
    assert store.load(setup_id) == SETUP.but(own_list=OwnList(SETUP.own_list.words))
    assert store.cover(setup_id) == (SETUP.settings, 1, "Unidad 3", 1)


@pytest.mark.parametrize("use", [Setups.load, Setups.cover])
def test_it_lasts_400_days_from_its_last_use(backend, saved, use):
    backend.client.pexpire(key(saved), 1000_000)
    use(Setups(backend, 0), saved)
    assert LIFETIME_MS - 60_000 < backend.client.pttl(key(saved)) <= 400 * 86_400_000


def test_a_repeat_takes_no_space_and_past_the_total_nothing_new_is_saved(backend, saved, owner):
    full = Setups(backend, total(backend) + size_of(SETUP) - 1)
    before = total(backend)
    assert full.add(SETUP, "Unidad 3", owner, "once") == saved
    with refused(RoomRefusal.SETUPS_FULL):
        full.add(SETUP, "Unidad 4", owner, "again")
    assert (total(backend), full.load(saved).settings) == (before, SETUP.settings)
    assert [listed.id for listed in full.owned_by(owner)] == [saved]


def test_the_space_of_an_expired_setup_is_free_again(backend, saved):
    before = total(backend)
    backend.client.delete(key(saved))
    backend.client.zadd(LEDGER, {f"{saved} {size_of(SETUP)}": 1}, xx=True)
    Setups(backend, before).add(SETUP, "", new_id(), "once")
    assert total(backend) == before


def test_edits_and_a_deletion_keep_the_total_right(backend, saved):
    store, others = Setups(backend, 10**9), total(backend) - size_of(SETUP)
    for count in (40, 3, 3, 90):
        edited = Scenario().upload(*(f"Cosa {n}" for n in range(count))).room.setup
        store.replace(store.open(saved).but(setup=edited))
        assert total(backend) == others + size_of(edited)
    last = store.open(saved)
    for _ in range(2):
        store.delete(last)
        assert total(backend) == others
    assert not [entry for entry in backend.client.zrange(LEDGER, 0, -1) if saved.encode() in entry]


def test_on_a_full_server_a_setup_can_shrink_but_not_grow(backend, saved):
    full = Setups(backend, 0)
    with refused(RoomRefusal.SETUPS_FULL):
        full.replace(full.open(saved).but(setup=Scenario().upload(*"BCDFGHJKL").room.setup))
    full.replace(full.open(saved).but(setup=SETUP.but(own_list=OwnList())))
    assert not full.open(saved).setup.own_list.words


def test_an_old_version_can_neither_replace_nor_delete_nor_bring_back(backend, saved):
    store = Setups(backend, 10**9)
    seen = store.open(saved)
    store.replace(seen.but(title="First"))
    for late in (store.replace, store.delete):
        with refused(RoomRefusal.SETUP_CHANGED):
            late(seen)
    store.delete(last := store.open(saved))
    with refused(RoomRefusal.SETUP_CHANGED):
        store.replace(last)
    assert last.title == "First"


def test_saving_the_same_again_leaves_an_edited_setup_alone(backend, saved, owner):
    store = Setups(backend, 10**9)
    store.replace(store.open(saved).but(title="Mended"))
    again = {store.add(SETUP, "Unidad 3", owner, "once") for _ in range(2)}
    titles = {listed.id: listed.cover.title for listed in store.owned_by(owner)}
    assert titles == {saved: "Mended", again.pop(): "Unidad 3"}


def test_a_list_of_setups_says_when_each_was_used_and_uses_none(backend, saved, owner):
    store, day = Setups(backend, 10**9), 86_400_000
    newer = store.add(SETUP, "", owner, "again")
    backend.client.pexpire(key(saved), LIFETIME_MS - 3 * day)
    for _ in range(2):
        first, second = store.owned_by(owner)
        assert (first.id, round((first.used_at - second.used_at) / day)) == (newer, 3)


def test_a_deleted_setup_leaves_every_owners_list_and_its_key_opens_no_other(backend, saved, owner):
    store, colleague = Setups(backend, 10**9), new_id()
    store.add_owner(colleague, store.open(saved))
    assert store.is_owner(colleague, store.open(saved))
    store.delete(store.open(saved))
    assert store.owned_by(owner) == []
    assert store.add(SETUP, "Unidad 3", owner, "once") == saved
    assert not store.is_owner(colleague, store.open(saved))
    assert store.owned_by(colleague) == []


def test_a_device_owns_only_so_many(backend, saved, owner, monkeypatch):
    monkeypatch.setattr("app.game.store.setups.MAX_OWNED", 1)
    with refused(RoomRefusal.TOO_MANY_OWNED):
        Setups(backend, 10**9).add(SETUP, "", owner, "again")


@pytest.mark.parametrize(
    "damage", [{"format": FORMAT + 1}, {"words": "["}, {"settings": '{"colour": 1}'}], ids=str
)
def test_what_cannot_be_read_is_refused_and_left_as_it_is(backend, saved, damage):
    backend.client.hset(key(saved), mapping=damage)
    before = backend.client.hgetall(key(saved))
    with refused(RoomRefusal.SETUP_UNREADABLE):
        Setups(backend, 0).load(saved)
    assert backend.client.hgetall(key(saved)) == before


@pytest.mark.parametrize("number", range(2, FORMAT + 1))
def test_a_setup_of_any_format_opens_whole(backend, number):
    fields = json.loads((FORMATS / f"{number}/setups/everything.json").read_text(encoding="utf-8"))
    setup_id = new_id()
    backend.client.hset(key(setup_id), mapping={k: json.dumps(v) for k, v in fields.items()})
    setup = Setups(backend, 0).load(setup_id)
    assert holds(as_json(asdict(setup.settings)), fields["settings"])
    assert holds(as_json(setup.own_list.words), fields["words"])
    assert Setups(backend, 0).cover(setup_id).word_count == fields["word_count"]


def test_a_setup_that_was_saved_without_shared_turns_stays_without_them(backend):
    fields = json.loads((FORMATS / "2/setups/everything.json").read_text(encoding="utf-8"))
    del fields["settings"]["share_turns"]
    setup_id = new_id()
    backend.client.hset(key(setup_id), mapping={k: json.dumps(v) for k, v in fields.items()})
    assert not Setups(backend, 0).load(setup_id).settings.share_turns
