import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.rules.refusals import RoomRefusal
from app.game.words.text import clean
from tests.support.scenario import NAMES, Scenario, refused

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def seated_as(typed):
    return Scenario("Maya").do("newcomer", "join", name=typed).names[-1]


@pytest.mark.parametrize(
    "name",
    [
        "X", "José María", "O'Neil", "<b>Ana</b>", "007", "?", "Наташа", "Ελένη", "李雷", "さくら",
        "민준", "محمد", "שָׂרָה", "प्रिया", "น้ำผึ้ง", "Nguyễn", "လွှို့", "علی\u200cرضا", "🦊", "🇦🇷",
        "👍🏽", "❤\ufe0f", "1\ufe0f\u20e3", "🏳\ufe0f\u200d🌈", FAMILY, SCOTLAND,
    ],
)  # fmt: skip
def test_a_name_in_any_script_or_in_emoji_is_kept_as_typed(name):
    assert seated_as(name) == unicodedata.normalize("NFC", name)


@pytest.mark.parametrize("character", ["a", "ñ", "李", "कि", "👍🏽", "🇦🇷", FAMILY, SCOTLAND])
def test_a_name_has_at_most_twenty_visible_characters(character):
    assert seated_as(f"  {character * 20}\u200b ") == character * 20
    with refused(RoomRefusal.NAME_LONG):
        seated_as(character * 21)


@pytest.mark.parametrize(
    "typed",
    [
        None, "", "   ", "\t\r\n", "\x00", "\u00a0", "\u00ad", "\u200b", "\u200d\u200c", "\u202e",
        "\u2800", "\u3164", "\u115f\u1160", "\uffa0", "\ufe0f", "\ufeff", "\u0301", "\U000e0041",
    ],
)  # fmt: skip
def test_a_name_with_nothing_visible_is_refused(typed):
    with refused(RoomRefusal.NAME_BLANK):
        seated_as(typed)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ana   Paz ", "Ana Paz"),
        ("Ana\r\nPaz", "Ana Paz"),
        ("Ana\u2028\x85Paz", "Ana Paz"),
        ("\u202eAna\u202c", "Ana"),
        ("\u2067Ana\u2069\u200f", "Ana"),
        ("A\x00n\u200ba\x1b", "Ana"),
        ("\u200dAna\u200d", "Ana"),
        ("Ana\ud800", "Ana"),
        ("Jose\u0301", "José"),
    ],
)
def test_controls_overrides_and_invisibles_are_dropped(typed, shown):
    assert seated_as(typed) == shown


@pytest.mark.parametrize("storey", ["\u0301", "\u0301\u0323", "\u0301\u0301\u200d", "\u20dd"])
def test_a_tower_of_accents_is_cut_down(storey):
    name = seated_as("x" + storey * 30)
    assert sum(unicodedata.category(point).startswith("M") for point in name) == 5


def test_joiners_cannot_smuggle_in_an_endless_name():
    assert len(seated_as("a" + "\u200d" * 2000 + "b")) < 20
    with refused(RoomRefusal.NAME_LONG):
        seated_as("👩\u200d" * 200)


@pytest.mark.parametrize(
    ("seated", "typed"),
    [
        ("José", " jose "), ("José", "JOSÉ"), ("José", "Jose\u0301"), ("José", "J o s é"),
        ("José", "Jo\u200dsé"), ("José", "José\U000e0041"), ("José", "\u202eJosé"),
        ("José", "Ｊｏｓｅ"), ("José", "𝐉𝐨𝐬𝐞"), ("Ana Paz", "anapaz"), ("Toño", "tono"),
        ("Weiß", "WEISS"), ("Søren", "Soren"), ("Łukasz", "lukasz"), ("Işık", "IŞIK"),
        ("Νίκος", "ΝΙΚΟΣ"), ("Алёна", "алена"), ("مُحَمَّد", "محمد"), ("שָׂרָה", "שרה"),
        ("❤\ufe0f", "❤"),
    ],
)  # fmt: skip
def test_a_name_is_taken_whatever_its_case_accents_or_spacing(seated, typed):
    scenario = Scenario(seated)
    with refused(RoomRefusal.NAME_TAKEN) as refusal:
        scenario.do("newcomer", "join", name=typed)
    assert refusal.value.details == {"name": scenario.names[0], "seat": scenario.room.host}
    with refused(RoomRefusal.NAME_TAKEN):
        scenario.do(seated, "add-guest", name=typed)


@pytest.mark.parametrize(
    "names",
    [("Ana", "Ana 2"), ("Ana 🦊", "Ana 🐼"), ("🦊", "🐼"), ("कमल", "कोमल"), ("カキ", "カギ")],
)
def test_names_that_read_differently_can_sit_together(names):
    assert Scenario(*names).names == list(names)


def test_a_seated_name_offers_its_seat_even_in_a_full_or_locked_room():
    for scenario in (Scenario(*NAMES), Scenario().do("Maya", "lock")):
        with refused(RoomRefusal.NAME_TAKEN):
            scenario.do("new phone", "join", name="leo")


def test_a_name_is_free_again_once_its_owner_is_removed():
    scenario = Scenario().do("Maya", "remove", target="Leo").do("another Leo", "join", name="LEO")
    assert scenario.names == ["Maya", "Sara", "Alex", "LEO"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(st.characters() | st.sampled_from("a \n\u0301\u200d\u202e\ufe0f\ud800👩")))
def test_cleaned_text_is_one_harmless_line_that_needs_no_second_cleaning(typed):
    text = clean(typed)
    assert clean(text) == text == text.strip()
    assert not {unicodedata.category(point) for point in text} & {"Cc", "Cs", "Zl", "Zp"}
    assert not {unicodedata.bidirectional(point) for point in text} & {"RLO", "LRO", "RLE", "RLI"}


def test_outside_a_round_anyone_renames_themselves_and_the_host_anyone():
    scenario = Scenario("Maay", "Leo", "Sara").do("Maay", "rename", name=" Maya ")
    scenario.do("Leo", "rename", name="LEO").do("Maay", "rename", name="Sarita", target="Sara")
    assert scenario.names == ["Maya", "LEO", "Sarita"]


@pytest.mark.parametrize(
    ("reach", "fields", "why"),
    [
        (Scenario.rig, {"name": "sara"}, RoomRefusal.NAME_TAKEN),
        (Scenario.rig, {"name": " "}, RoomRefusal.NAME_BLANK),
        (Scenario.rig, {"name": "Otra", "target": "Sara"}, RoomRefusal.NOT_HOST),
        (Scenario.deal, {"name": "Otro"}, RoomRefusal.BETWEEN_ROUNDS),
    ],
)
def test_a_new_name_is_refused_with_its_reason(reach, fields, why):
    with refused(why):
        reach(Scenario()).do("Leo", "rename", **fields)


def test_a_new_name_is_also_on_the_result_and_in_the_past_rounds():
    scenario = Scenario().deal(impostor="Alex").accuse("Leo").do("Alex", "rename", name="Álex B")
    assert (scenario.impostors, scenario.room.history[0].impostors[0].name) == (
        ["Álex B"],
        "Álex B",
    )
