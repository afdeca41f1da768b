"""Presets, the own list in each mode, and words that were played before."""

import pytest

from app.game.rules.move import Move
from app.game.rules.presets import presets
from app.game.rules.refusals import RoomRefusal
from app.game.views.options import options_of
from app.game.words.lists.reading import read_list
from app.game.words.packs import load_packs
from app.game.words.word import own_word
from tests.support.scenario import SEVEN, Scenario, phone, refused

BUILT_IN = load_packs()
PAIRS = "civil,impostor\nGato,León\nPapa,Papá\nFaro,"


def bring(scenario, text):
    return scenario.send(Move("words", phone("Maya"), {}, read_list(text, "es-ES")))


def notes(scenario):
    return [note.kind for note in options_of(scenario.room).list_panel.notes]


def words_of(scenario, rounds):
    dealt = []
    for _ in range(rounds):
        dealt.append((scenario.deal().round.word, scenario.round.decoy))
        scenario.do("Maya", "cancel")
    return dealt


@pytest.mark.parametrize("name", ["classic", "elimination", "football", "kids", "remote"])
def test_a_preset_is_set_and_can_be_played(name):
    scenario = Scenario(packs=BUILT_IN, mode="similar", rounds=9).do("Maya", "preset", preset=name)
    assert scenario.room.settings.but(**presets(BUILT_IN)[name]) == scenario.room.settings
    assert scenario.deal().round.word.pack in scenario.room.settings.categories


def test_presets_add_up_and_classic_is_the_owners_game_again():
    scenario = Scenario(packs=BUILT_IN, language="es-AR")
    plain = scenario.room.settings
    scenario.do("Maya", "preset", preset="football").do("Maya", "preset", preset="elimination")
    assert scenario.room.settings == plain.but(elimination=True, categories=("footballers",))
    assert scenario.upload("Faro").do("Maya", "preset", preset="classic").room.settings == plain
    assert scenario.room.setup.own_list.words


def test_a_preset_is_refused_in_a_round_from_a_player_and_without_its_pack():
    with refused(RoomRefusal.BETWEEN_ROUNDS):
        Scenario().deal().do("Maya", "preset", preset="classic")
    with refused(RoomRefusal.NOT_HOST):
        Scenario().do("Leo", "preset", preset="classic")
    with refused(RoomRefusal.BAD_CHOICE):
        Scenario().do("Maya", "preset", preset="football")


@pytest.mark.parametrize("mode", ["classic", "similar", "mixed"])
def test_a_new_list_is_played_alone_in_any_mode(mode):
    settings = bring(Scenario(mode=mode), PAIRS).room.settings
    assert (settings.categories, settings.mode) == (("custom",), mode)


def test_a_new_list_replaces_the_old_and_keeps_the_packs_mixed_with_it():
    scenario = Scenario().upload("Abuela").set(categories=["food", "custom"]).upload("Tío Paco")
    assert [word.text for word in scenario.room.setup.own_list.words] == ["Tío Paco"]
    assert scenario.room.settings.categories == ("food", "custom")


def test_a_list_with_no_similar_words_sets_classic_and_says_so():
    scenario = bring(Scenario(mode="similar"), "Faro\nNube")
    assert (scenario.room.settings.mode, notes(scenario)) == ("classic", ["set_classic"])
    assert notes(bring(scenario, "Faro\nNube")) == ["set_classic"]
    with refused(RoomRefusal.SIMILAR_OWN):
        scenario.set(mode="similar")
    assert notes(scenario.set(mode="similar", categories=["food"])) == []


def test_either_of_a_pair_may_be_the_civilians_and_rows_with_none_are_left_out_with_a_note():
    scenario = bring(Scenario(mode="similar"), PAIRS)
    assert (notes(scenario), scenario.room.setup.own_rows_in_play) == (["unpaired"], 2)
    dealt = [(word.text, decoy.text) for word, decoy in words_of(scenario, 30)]
    assert set(dealt) == {("Gato", "León"), ("León", "Gato"), ("Papa", "Papá"), ("Papá", "Papa")}
    assert set(dealt[0]) != set(dealt[1])


def test_in_classic_a_similar_word_is_never_dealt():
    assert {word.text for word, _ in words_of(bring(Scenario(), PAIRS), 9)} == {
        "Gato",
        "Papa",
        "Faro",
    }


@pytest.mark.parametrize(("mode", "meaning"), [("classic", "Maúlla"), ("mixed", "")])
def test_a_meaning_is_dealt_only_in_classic(mode, meaning):
    scenario = Scenario(*SEVEN, mode=mode, impostors=2)
    scenario.upload(own_word("Gato", meaning="Maúlla", similar="León"))
    assert {word.meaning for word, _ in words_of(scenario, 6)} == {meaning}


def test_guessing_ones_own_similar_word_is_wrong_even_if_it_is_one_letter_away():
    scenario = Scenario(mode="similar").upload(own_word("Cocinero", similar="Cocinera")).deal()
    (impostor,) = scenario.impostors
    assert (
        scenario.accuse(impostor).do(impostor, "guess", word=scenario.round.decoy.text).winner
        == "group"
    )


def test_a_preset_that_needs_similar_words_is_refused_for_a_list_with_none():
    with refused(RoomRefusal.SIMILAR_OWN):
        Scenario().upload("Faro", "Nube").do("Maya", "preset", preset="mr-white")


def test_a_stranger_who_inherits_a_room_without_its_pairs_can_still_deal():
    scenario = bring(Scenario("Maya", mode="similar"), PAIRS).set(categories=["films", "custom"])
    assert scenario.do("Maya", "leave").join("Leo", "Sara", "Alex").deal().phase == "reveal"


def test_bringing_hints_turns_them_on_but_editing_the_list_does_not():
    hinted = "palabra,pista\nFaro,Costa\nNube,Lluvia\nLuna,Noche"
    scenario = bring(Scenario(), hinted)
    assert (scenario.room.settings.hint, notes(scenario)) == ("word", ["hints_on"])
    assert notes(scenario.set(hint="none")) == []
    assert bring(scenario, f"{hinted}\nSol,Calor").room.settings.hint == "none"
    assert bring(scenario, "palabra,pista\nGato,Ovillo").room.settings.hint == "word"


def test_earlier_rooms_words_wait_for_the_others_and_none_repeats_in_this_room():
    for seed in range(10):
        scenario = Scenario(seed=seed).upload("Faro", "Nube", "Luna", "Sol")
        scenario.room = scenario.room.but(used_before=("faro", "nube"))
        dealt = [word.text for word, _ in words_of(scenario, 4)]
        assert (set(dealt[:2]), set(dealt[2:])) == ({"Luna", "Sol"}, {"Faro", "Nube"})


@pytest.mark.parametrize(
    "change",
    [
        lambda scenario: scenario.set(rounds=2),
        lambda scenario: scenario.upload("Faro"),
        lambda scenario: scenario.do("Maya", "preset", preset="remote"),
    ],
)
def test_a_saved_link_is_shown_until_the_setup_changes_and_the_next_is_another(change):
    scenario = Scenario().save_setup()
    first = scenario.room.saved
    assert scenario.set().save_setup().room.saved == first
    assert not change(scenario).room.saved
    assert scenario.save_setup().room.saved not in ("", first)
