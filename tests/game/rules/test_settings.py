from typing import get_args, get_type_hints

import pytest
from msgspec.structs import asdict

from app.game.rules.options import Select
from app.game.rules.own_list import OwnList
from app.game.rules.refusals import RoomRefusal
from app.game.rules.seats.games import open_room
from app.game.rules.settings import OPTIONS, Settings
from app.game.rules.setup import Setup
from app.game.words.word import own_word
from tests.support.mixes import CHOICES, label, pairwise
from tests.support.scenario import PACKS, Scenario, pack_of, refused


def test_a_new_room_has_the_default_settings_and_the_hosts_language():
    room = open_room("BCDFGH", "Maya", "phone", Setup.default("es-AR", PACKS))
    assert asdict(room.settings) == {
        "rounds": 5,
        "discussion_seconds": 180,
        "guess": True,
        "guess_seconds": 30,
        "skip_hard": False,
        "language": "es-AR",
        "categories": ("places", "food"),
        "hint": "none",
        "mode": "classic",
        "impostors": 1,
        "share_turns": True,
        "point_to_vote": False,
        "elimination": False,
        "tie": "impostor",
        "partners": False,
        "surprise": False,
        "clues": "spoken",
        "audience": False,
    }


@pytest.mark.parametrize(
    ("setting", "values"),
    {
        "rounds": [1, 99],
        "discussion_seconds": [30, 0, 900],
        "guess": [False, True],
        "guess_seconds": [60, 120, 30],
        "language": ["es-MX", "es-AR", "en", "es-ES"],
        "categories": [("films",), ("places", "food", "films")],
        "hint": ["category", "word", "none"],
        "mode": ["similar", "mixed", "classic"],
        "impostors": [2, 3, 1],
        "tie": ["revote", "impostor"],
        "clues": ["written", "drawn", "answers", "spoken"],
        **{switch: [True, False] for switch in ("elimination", "partners", "surprise")},
        "share_turns": [True, False],
        "point_to_vote": [True, False],
    }.items(),
)
def test_each_setting_takes_its_listed_values(setting, values):
    scenario = Scenario()
    assert [getattr(scenario.set(**{setting: v}).room.settings, setting) for v in values] == values


@pytest.mark.parametrize(
    ("setting", "values", "why"),
    [
        ("rounds", [0, 100, -1, "", "dos", "2.5", "²", "9" * 5000], RoomRefusal.BAD_ROUNDS),
        ("discussion_seconds", [29, 901, "1e2", "3:00"], RoomRefusal.BAD_SECONDS),
        ("language", ["ja", "es", ""], RoomRefusal.BAD_CHOICE),
        ("categories", [("places", "planets")], RoomRefusal.BAD_CHOICE),
        ("categories", [()], RoomRefusal.NO_CATEGORY),
        ("categories", [("custom",)], RoomRefusal.NO_OWN_WORDS),
        ("guess_seconds", [0, 45, ""], RoomRefusal.BAD_CHOICE),
        ("hint", ["all"], RoomRefusal.BAD_CHOICE),
        ("mode", ["Classic"], RoomRefusal.BAD_CHOICE),
        ("impostors", [0, 4, "two"], RoomRefusal.BAD_CHOICE),
    ],
)
def test_any_other_value_is_refused_with_its_reason(setting, values, why):
    for value in values:
        with refused(why):
            Scenario().set(**{setting: value})


def test_a_missing_checkbox_is_off_and_any_other_missing_field_keeps_its_value():
    scenario = Scenario(rounds=9, hint="word", share_turns=True, point_to_vote=True)
    before = scenario.room.settings
    scenario.do("Maya", "settings", categories="food")
    assert scenario.room.settings == before.but(
        categories=("food",), guess=False, share_turns=False, point_to_vote=False
    )


def test_changing_settings_clears_neither_listo_nor_the_scores():
    scenario = Scenario().everyone("ready").set(rounds=3)
    assert scenario.awaited == []
    scenario.deal(impostor="Alex").accuse("Leo").set(guess=False)
    assert scenario.scores["Alex"] == 3
    assert scenario.deal(impostor="Sara").accuse("Sara").winner == "group"


@pytest.mark.parametrize(
    "reach",
    [
        Scenario.rig,
        Scenario.to_discussion,
        Scenario.to_vote,
        lambda scenario: scenario.accuse("Alex"),
    ],
)
def test_settings_and_words_cannot_change_during_a_round(reach):
    scenario = reach(Scenario().deal(impostor="Alex"))
    with refused(RoomRefusal.BETWEEN_ROUNDS):
        scenario.set(rounds=1)
    with refused(RoomRefusal.BETWEEN_ROUNDS):
        scenario.upload("Abuela")


def test_the_result_on_show_keeps_the_settings_it_was_played_with():
    scenario = Scenario().deal(impostor="Alex").accuse("Leo").set(language="en")
    assert scenario.round.settings.language == "es-ES"


def test_lowering_the_rounds_below_those_played_makes_this_one_the_last():
    scenario = Scenario().deal(impostor="Alex").accuse("Leo").deal(impostor="Alex").accuse("Leo")
    assert scenario.set(rounds=1).do("Maya", "next").phase == "final"


def test_similar_word_needs_a_pack_with_related_words():
    with refused(RoomRefusal.NO_FAMILIES):
        Scenario().set(mode="similar", categories=["films"])


def test_a_room_whose_only_pack_was_withdrawn_is_told_to_choose_another():
    gone = pack_of("gone", (), ("Ovni", "", ("", ""), {}, ()), default=False)
    scenario = Scenario()
    scenario.room = Scenario(packs={**PACKS, "gone": gone}, categories=["gone"]).room
    with refused(RoomRefusal.NO_WORDS):
        scenario.deal()
    assert scenario.set(categories=["food"]).deal().round.word.pack == "food"


def test_a_setup_is_checked_without_a_room_and_names_each_field_that_it_refuses():
    setup = Setup.default("en", PACKS).with_list(OwnList((own_word("Abuela"),)))
    form = {"categories": ["custom"], "rounds": ["200"], "mode": ["similar"], "tie": ["revote"]}
    changed, refusals = setup.changed_by(form, PACKS)
    assert {name: refusal.why for name, refusal in refusals.items()} == {
        "rounds": RoomRefusal.BAD_ROUNDS,
        "mode": RoomRefusal.SIMILAR_OWN,
    }
    assert changed.settings == setup.settings.but(tie="revote", guess=False, share_turns=False)


def test_one_bad_value_refuses_the_whole_form_unless_it_asks_for_the_rest():
    scenario = Scenario()
    with refused(RoomRefusal.NO_CATEGORY):
        scenario.set(categories=[], rounds=9)
    assert scenario.room.settings.rounds == 5
    settings = scenario.set(categories=[], rounds=9, partly=1).room.settings
    assert (settings.rounds, settings.categories) == (9, ("places", "food"))


@pytest.mark.parametrize("mix", pairwise(CHOICES), ids=label)
def test_settings_read_back_from_their_own_form(mix):
    setup = Scenario(**mix).room.setup
    assert Setup.default("en", PACKS).changed_by(setup.settings.as_form(), PACKS) == (setup, {})


def test_a_select_offers_just_the_values_that_its_setting_can_store():
    types = get_type_hints(Settings)
    selects = {name: option for name, option in OPTIONS.items() if isinstance(option, Select)}
    assert {name: tuple(select.choices) for name, select in selects.items()} == {
        name: get_args(types[name]) for name in selects
    } | {
        "language": ("es-ES", "es-MX", "es-AR", "en", "ca", "de", "fr", "it", "pt-BR"),
        "clues": ("spoken", "written", "drawn", "answers"),
    }
