"""formats/N/setups holds set-ups as format N stored them. Every release must open them."""

import json
import secrets

import pytest
from msgspec.structs import asdict

from app.game.rules.own_list import OwnList
from app.game.rules.refusals import RoomRefusal
from app.game.store import setups
from app.game.store.migrations import FORMAT
from app.game.store.setups import LEDGER, LIFETIME_MS, TOTAL, Setups, size_of
from app.game.words.word import own_word
from tests.support.formats import FORMATS, as_json, holds
from tests.support.scenario import Scenario, refused

SETUP = Scenario(rounds=3).upload(own_word("Faro", "Costa", meaning="Torre")).room.setup


def new_id():
    return secrets.token_hex(12)


def total(backend):
    return int(backend.client.get(TOTAL) or 0)


@pytest.fixture
def saved(backend):
    setup_id = new_id()
    Setups(backend, 10**9).save(setup_id, SETUP)
    return setup_id


def test_a_setup_keeps_its_options_and_words_but_not_what_was_pasted(backend):
    pasted = SETUP.but(own_list=SETUP.own_list.but(source="Faro,Costa,Torre,nota de Ana: 4"))
    store, setup_id = Setups(backend, 10**9), new_id()
    store.save(setup_id, pasted)
    assert store.load(setup_id) == SETUP.but(own_list=OwnList(SETUP.own_list.words))
    assert store.cover(setup_id) == (SETUP.settings, 1)


@pytest.mark.parametrize("use", [Setups.load, Setups.cover])
def test_it_lasts_400_days_from_its_last_use(backend, saved, use):
    backend.client.pexpire(setups.key(saved), 1000_000)
    use(Setups(backend, 0), saved)
    assert LIFETIME_MS - 60_000 < backend.client.pttl(setups.key(saved)) <= 400 * 86_400_000


def test_a_repeat_takes_no_more_space_and_past_the_total_nothing_new_is_saved(backend, saved):
    full = Setups(backend, total(backend) + size_of(SETUP) - 1)
    before = total(backend)
    full.save(saved, SETUP)
    with refused(RoomRefusal.SETUPS_FULL):
        full.save(extra := new_id(), SETUP)
    assert (total(backend), full.load(saved).settings) == (before, SETUP.settings)
    with refused(RoomRefusal.NO_SETUP):
        full.load(extra)


def test_the_space_of_an_expired_setup_is_free_again(backend, saved):
    before = total(backend)
    backend.client.delete(setups.key(saved))
    backend.client.zadd(LEDGER, {f"{saved} {size_of(SETUP)}": 1}, xx=True)
    Setups(backend, before).save(new_id(), SETUP)
    assert total(backend) == before


@pytest.mark.parametrize(
    "damage", [{"format": FORMAT + 1}, {"words": "["}, {"settings": '{"colour": 1}'}], ids=str
)
def test_what_cannot_be_read_is_refused_and_left_as_it_is(backend, saved, damage):
    backend.client.hset(setups.key(saved), mapping=damage)
    before = backend.client.hgetall(setups.key(saved))
    with refused(RoomRefusal.SETUP_UNREADABLE):
        Setups(backend, 0).load(saved)
    assert backend.client.hgetall(setups.key(saved)) == before


@pytest.mark.parametrize("number", range(2, FORMAT + 1))
def test_a_setup_of_any_format_opens_whole(backend, number):
    fields = json.loads((FORMATS / f"{number}/setups/everything.json").read_text(encoding="utf-8"))
    setup_id = new_id()
    backend.client.hset(setups.key(setup_id), mapping={k: json.dumps(v) for k, v in fields.items()})
    setup = Setups(backend, 0).load(setup_id)
    assert holds(as_json(asdict(setup.settings)), fields["settings"])
    assert holds(as_json(setup.own_list.words), fields["words"])
    assert Setups(backend, 0).cover(setup_id).word_count == fields["word_count"]


def test_a_setup_that_was_saved_without_shared_turns_stays_without_them(backend):
    fields = json.loads((FORMATS / "2/setups/everything.json").read_text(encoding="utf-8"))
    del fields["settings"]["share_turns"]
    setup_id = new_id()
    backend.client.hset(setups.key(setup_id), mapping={k: json.dumps(v) for k, v in fields.items()})
    assert not Setups(backend, 0).load(setup_id).settings.share_turns
