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
_IN_LINK = re.compile(r"(?:/r/|code=)([a-z]{3}(?:-|%20|\+)?[a-z]{3})(?![a-z])")


def draw_code(dice: Random) -> str:
    while True:
        code = "".join(dice.choices(ALPHABET, k=6))
        if not _RUDE.search(code):
            return code


def read_code(typed: str) -> str | None:
    """The code in what was typed or pasted: any case, spaces, dashes, or a whole link."""
    if _CODE.fullmatch(typed):
        return typed
    text = plain(typed)
    link = _IN_LINK.search(text)
    code = re.sub(r"%20|[\W_]", "", link[1] if link else text).upper()
    return code if _CODE.fullmatch(code) else None
