import re
from random import Random

import pytest

from app.game.rules.codes import draw_code, read_code

RUDE = ("KKK", "HDP", "PTM", "CTM", "CSM", "MRD", "JDR", "FCK", "SHT", "CNT", "DCK", "NGR", "XXX")
RUDE += ("FDP", "NTM", "CZZ", "SS")  # Portuguese, French, Italian and German


def test_a_hundred_thousand_codes_are_six_clear_consonants_and_none_is_rude():
    dice = Random(0)
    codes = [draw_code(dice) for _ in range(100_000)]
    drawn = " ".join(codes)
    assert re.fullmatch(r"\w{6}( \w{6})*", drawn)
    assert set(drawn) == set("BCDFGHJKMNPRSTXZ ")
    assert [rude for rude in RUDE if rude in drawn] == []
    assert len(set(codes)) > 99_000


@pytest.mark.parametrize(
    "typed",
    [
        "BCDFGH",
        " bcd-fgh ",
        "Bcd Fgh\n",
        "b c d f g h",
        "BCD–FGH",
        "bcd\u00a0fgh.",
        "ＢＣＤＦＧＨ",
        "https://party.example/r/BCDFGH",
        "party.example/r/bcd-fgh/tv?lang=en",
        "https://party.example/join?code=BCD+FGH",
        "https://party.example/join?code=bcd%20fgh",
        "¡Únete! https://party.example/r/BCDFGH te esperamos",
        "Código: BCD FGH",
        "Ven a jugar a El Impostor. Sala bcd-fgh, a las 9",
        "Come and play El Impostor\nhttp://192.168.1.7:8000/r/BCDFGH",
    ],
)
def test_a_code_is_read_in_any_case_with_spaces_or_dashes_or_from_a_link(typed):
    assert read_code(typed) == "BCDFGH"


@pytest.mark.parametrize(
    "typed", ["", "BCDFG", "BCDFGHJ", "ABCDEF", "BCD123", "party.example/r/BCDFGHJ", "/r/"]
)
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None
