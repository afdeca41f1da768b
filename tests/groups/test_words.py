"""Each table's share of the words, not knowing one, and the one copy of a group's list."""

from random import Random

import pytest

from app import Config, create_app
from app.game.rules.move import World
from app.game.rules.own_list import OwnList
from app.game.rules.round.deck import draw
from app.game.rules.setup import Setup
from app.game.store.room_store import key
from app.game.words.packs import load_packs
from app.game.words.word import own_word
from app.groups.rules.dealing import place
from app.groups.rules.door import open_group
from app.groups.rules.following import empty_room
from app.groups.rules.state import Member
from tests.support.classes import Class, saved_list
from tests.support.stored import store_of

PACKS = load_packs()
USUAL = Setup.default("es-ES", PACKS)
TEN = USUAL.with_list(OwnList(tuple(own_word(f"w{n}", similar=f"s{n}") for n in range(10))))


def draws(setup, seed, count, used=()):
    """Returns the keys that each of four tables is dealt in its first rounds."""
    world = World(0, Random(seed), PACKS)
    members = tuple(Member(n, f"Pupil {n}", f"phone-{n}") for n in range(16))
    group = open_group("BCDFGH", "leader", setup, world.dice)
    group = place(group.but(members=members, mix=1, size=4, used=used), (), world.dice)
    dealt = []
    for table in group.tables:
        room, keys = empty_room(group, table, setup), []
        for _ in range(count):
            room, *words = draw(room, world)
            keys += [word.key for word in words if word]
        dealt.append(keys)
    return dealt


@pytest.mark.parametrize("mode", ["classic", "similar"])
@pytest.mark.parametrize("setup", [TEN, USUAL], ids=["own", "packs"])
def test_no_two_tables_start_with_the_same_words(setup, mode):
    for seed in range(12):
        keys = [key for table in draws(setup.with_settings(mode=mode), seed, 2) for key in table]
        assert len(keys) == len(set(keys))


def test_the_words_that_earlier_mixes_left_are_spread_over_the_tables():
    for seed in range(12):
        first = {key for (key,) in draws(TEN, seed, 1, used=tuple(f"w{n}" for n in range(7)))}
        assert len(first) == 4
        assert first > {"w7", "w8", "w9"}


def test_a_table_goes_on_to_the_other_words_once_it_has_played_its_share():
    assert [len(set(keys)) for keys in draws(TEN, 0, 10)] == [10] * 4


@pytest.mark.parametrize("count", [9, 10])
def test_not_knowing_the_word_changes_it_with_a_list_of_ten_or_more(app, count):
    (table,) = Class(app, 3, setup=saved_list(app, count)).split()
    first, *others = table.deal().phones
    assert {bool(phone.look().offers("redeal")) for phone in table.phones} == {count == 10}
    assert (first.send("redeal").status == 200) == (count == 10)
    for phone in (first, *others):
        phone.send("confirm", deal=1)
    assert (table.civilians[0].look().word != table.word) == (count == 10)


def test_a_table_calls_the_list_its_leaders(app):
    (table,) = Class(app, 3, setup=saved_list(app, 3)).split()
    told = table.host.look().words_in("[data-own-words-in-play]")
    assert told == "The leader’s list is in play: 3 words."


def test_a_group_holds_its_list_once_and_any_worker_finds_it(redis):
    one, other = (create_app(Config(redis_url=redis.url, rate_limits=False)) for _ in range(2))
    group = Class(one, 8, setup=saved_list(one, 40))
    tables = group.split() + group.split()
    client = store_of(one).backend.client
    stored = [repr(client.hgetall(key(each.code))) for each in (group, *tables)]
    assert [text.count("Word 39") for text in stored] == [1, 0, 0, 0, 0]
    assert len(store_of(other).load(tables[-1].code).room.setup.own_list.words) == 40
    for app in (one, other):
        store_of(app).backend.close()


@pytest.mark.slow
def test_five_classes_behind_one_address_meet_no_limit_with_the_longest_list():
    app = create_app(Config())
    for teacher in "ABCDE":
        setup = saved_list(app, 5000, teacher)
        group = Class(app, 30, setup=setup)
        for _ in range(6):
            assert len(group.tap("split", size=4, setup=setup).html.select("[data-table]")) == 8
