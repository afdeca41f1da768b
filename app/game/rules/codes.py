"""Room codes: six consonants that are hard to misread and are rude in none of our languages."""

import re
from random import Random

from app.game.words.text import plain
from app.languages import LANGUAGES

ALPHABET = "BCDFGHJKMNPRSTXZ"
_RUDE = [run for language in LANGUAGES.values() for run in language.rude_in_codes.split()]
_CODE = re.compile(f"[{ALPHABET}]{{6}}")
_IN_LINK = re.compile(r"(?:/[rg]/|code=)([a-z]{3}(?:-|%20|\+)?[a-z]{3})(?![a-z])")
_IN_SENTENCE = re.compile(rf"\b[{ALPHABET}]{{3}}[\W_]*[{ALPHABET}]{{3}}\b", re.IGNORECASE)


def draw_code(dice: Random) -> str:
    while True:
        code = "".join(dice.choices(ALPHABET, k=6))
        if not any(run in code for run in _RUDE):
            return code


def read_code(typed: str) -> str | None:
    """The code in what was typed or pasted: any case, spaces, dashes, a link or a sentence."""
    if _CODE.fullmatch(typed):
        return typed
    text = plain(typed)
    link = _IN_LINK.search(text)
    found = link[1] if link else among[0] if (among := _IN_SENTENCE.search(text)) else text
    code = re.sub(r"%20|[\W_]", "", found).upper()
    return code if _CODE.fullmatch(code) else None
