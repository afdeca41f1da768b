"""Room codes: six consonants that are hard to misread and spell nothing rude."""

import re
from random import Random

from app.game.rules.text import plain

ALPHABET = "BCDFGHJKMNPRSTXZ"
_RUDE = re.compile(
    "KKK|HDP|PTM|HDSP|CSM|CTM|CSMR|PTH|PNDJ|PDJ|MRD|JDR|CHNG|HJP|HPT|MMG|MRC|PRR|ZRR|CBRN|PNCH|"
    "FCK|FKN|FKR|FKD|FFS|SHT|STF|GTF|CNT|KNT|DCK|CCK|BTCH|BCH|NGR|NGG|FGT|FGG|RTRD|KMS|XXX|SXX|"
    "PRN|BDSM|TTS|PSS|PNS|NZS|MFK|JZZ|CHTM|MRK|PTS|CHNK"
)
_CODE = re.compile(f"[{ALPHABET}]{{6}}")
_IN_LINK = re.compile(r"(?:/[rg]/|code=)([a-z]{3}(?:-|%20|\+)?[a-z]{3})(?![a-z])")
_IN_SENTENCE = re.compile(rf"\b[{ALPHABET}]{{3}}[\W_]*[{ALPHABET}]{{3}}\b", re.IGNORECASE)


def draw_code(dice: Random) -> str:
    while True:
        code = "".join(dice.choices(ALPHABET, k=6))
        if not _RUDE.search(code):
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
