"""Presets, the own list in each mode, and words that were played before."""

import pytest

from app.game.lists.reading import read_table
from app.game.packs import load_packs
from app.game.rules.move import Move
from app.game.rules.presets import presets
from app.game.rules.refusals import Why
from app.game.rules.word import own_word
from app.game.views.options import options_of
from tests.support.table import SEVEN, Table, phone, refused

BUILT_IN = load_packs()
PAIRS = "civil,impostor\nGato,León\nPapa,Papá\nFaro,"


def bring(table, text):
    return table.send(Move("words", phone("Maya"), {}, read_table(text, ["auto"], "es-ES")))


def notes(table):
    return [note.kind for note in options_of(table.room).list_panel.notes]


def words_of(table, rounds):
    dealt = []
    for _ in range(rounds):
        dealt.append((table.deal().round.word, table.round.decoy))
        table.do("Maya", "cancel")
    return dealt


@pytest.mark.parametrize("name", ["classic", "elimination", "football", "kids", "remote"])
def test_a_preset_can_be_played_and_shows_as_chosen(name):
    table = Table(packs=BUILT_IN, mode="similar", rounds=9).do("Maya", "preset", preset=name)
    assert presets(BUILT_IN)[name].is_in(table.room.settings)
    assert table.deal().round.word.pack in table.room.settings.categories


def test_presets_add_up_and_classic_is_the_owners_game_again():
    table = Table(packs=BUILT_IN, language="es-AR")
    plain = table.room.settings
    table.do("Maya", "preset", preset="football").do("Maya", "preset", preset="elimination")
    assert table.room.settings == plain.but(elimination=True, categories=("footballers",))
    assert table.upload("Faro").do("Maya", "preset", preset="classic").room.settings == plain
    assert table.room.setup.own_list.words


def test_a_preset_is_refused_in_a_round_from_a_player_and_without_its_pack():
    with refused(Why.BETWEEN_ROUNDS):
        Table().deal().do("Maya", "preset", preset="classic")
    with refused(Why.NOT_HOST):
        Table().do("Leo", "preset", preset="classic")
    with refused(Why.BAD_CHOICE):
        Table().do("Maya", "preset", preset="football")


@pytest.mark.parametrize("mode", ["classic", "similar", "mixed"])
def test_a_new_list_is_played_alone_in_any_mode(mode):
    settings = bring(Table(mode=mode), PAIRS).room.settings
    assert (settings.categories, settings.mode) == (("custom",), mode)


def test_a_new_list_replaces_the_old_and_keeps_the_packs_mixed_with_it():
    table = Table().upload("Abuela").set(categories=["food", "custom"]).upload("Tío Paco")
    assert [word.text for word in table.room.setup.own_list.words] == ["Tío Paco"]
    assert table.room.settings.categories == ("food", "custom")


def test_a_list_with_no_similar_words_sets_classic_and_says_so():
    table = bring(Table(mode="similar"), "Faro\nNube")
    assert (table.room.settings.mode, notes(table)) == ("classic", ["set_classic"])
    assert notes(bring(table, "Faro\nNube")) == ["set_classic"]
    with refused(Why.SIMILAR_OWN):
        table.set(mode="similar")
    assert notes(table.set(mode="similar", categories=["food"])) == []


def test_either_of_a_pair_may_be_the_civilians_and_rows_with_none_are_left_out_with_a_note():
    table = bring(Table(mode="similar"), PAIRS)
    assert (notes(table), table.room.setup.own_rows_in_play) == (["unpaired"], 2)
    dealt = [(word.text, decoy.text) for word, decoy in words_of(table, 30)]
    assert set(dealt) == {("Gato", "León"), ("León", "Gato"), ("Papa", "Papá"), ("Papá", "Papa")}
    assert set(dealt[0]) != set(dealt[1])


def test_in_classic_a_similar_word_is_never_dealt():
    assert {word.text for word, _ in words_of(bring(Table(), PAIRS), 9)} == {"Gato", "Papa", "Faro"}


@pytest.mark.parametrize(("mode", "meaning"), [("classic", "Maúlla"), ("mixed", "")])
def test_a_meaning_is_dealt_only_in_classic(mode, meaning):
    table = Table(*SEVEN, mode=mode, impostors=2)
    table.upload(own_word("Gato", meaning="Maúlla", similar="León"))
    assert {word.meaning for word, _ in words_of(table, 6)} == {meaning}


def test_guessing_ones_own_similar_word_is_wrong_even_if_it_is_one_letter_away():
    table = Table(mode="similar").upload(own_word("Cocinero", similar="Cocinera")).deal()
    (impostor,) = table.impostors
    assert (
        table.accuse(impostor).do(impostor, "guess", word=table.round.decoy.text).winner == "group"
    )


def test_bringing_hints_turns_them_on_but_editing_the_list_does_not():
    hinted = "palabra,pista\nFaro,Costa\nNube,Lluvia\nLuna,Noche"
    table = bring(Table(), hinted)
    assert (table.room.settings.hint, notes(table)) == ("word", ["hints_on"])
    assert notes(table.set(hint="none")) == []
    assert bring(table, f"{hinted}\nSol,Calor").room.settings.hint == "none"
    assert bring(table, "palabra,pista\nGato,Ovillo").room.settings.hint == "word"


def test_earlier_rooms_words_wait_for_the_others_and_none_repeats_in_this_room():
    for seed in range(10):
        table = Table(seed=seed).upload("Faro", "Nube", "Luna", "Sol")
        table.room = table.room.but(used_before=("faro", "nube"))
        dealt = [word.text for word, _ in words_of(table, 4)]
        assert (set(dealt[:2]), set(dealt[2:])) == ({"Luna", "Sol"}, {"Faro", "Nube"})


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.set(rounds=2),
        lambda table: table.upload("Faro"),
        lambda table: table.do("Maya", "preset", preset="remote"),
    ],
)
def test_a_saved_link_is_shown_until_the_setup_changes_and_the_next_is_another(change):
    table = Table().save_setup()
    first = table.room.saved
    assert table.set().save_setup().room.saved == first
    assert not change(table).room.saved
    assert table.save_setup().room.saved not in ("", first)
