"""Tells bullets and numbering from numbers that belong to a word: "1. Faro", "101 dálmatas"."""

import re

from app.languages import LANGUAGES

MONTHS = sorted({month for language in LANGUAGES.values() for month in language.months.split()})

_BULLET = (
    r"(?![-+]\d|\*\*\w|\*\w[^*]{0,60}\*)"  # not -5, **bold** or *italics*
    r"[-–—*+>•◦‣⁃∙·▪▫■□●○◆►▸➢➤→✓✔✅☐☑\uf0a7\uf0b7]\ufe0f?(?: \[[ xX]\])?"
)
_NUMBER = r"\(?(?!00)\d{1,4}(?:\.?\)|\.-|\.(?![\dºª°]))|\d\ufe0f?\u20e3"
_LETTER = r"\(?[A-Za-z]\)(?=\s)|[a-z]\.(?= [^.]{2})"
_MARKER = re.compile(rf" *+(?:{_BULLET} *+)?(?:{_NUMBER}|{_LETTER}|{_BULLET}) *+")
# "3 cerditos" starts like this too, so it is numbering only where the list counts with it.
_COUNTER = re.compile(rf"(?i) *#?(\d{{1,4}})(?:[º°:-] ?| [-–—] | (?!de |of |{'|'.join(MONTHS)}))")


def has_marker(text: str) -> bool:
    return bool(_MARKER.match(text))


def without_marker(text: str) -> str:
    return text[found.end() :] if (found := _MARKER.match(text)) else text


def may_start_a_count(text: str) -> bool:
    return bool((found := _COUNTER.match(text)) and int(found[1]) == 1)


def without_counting(lines: list[str]) -> list[str]:
    """Takes bare numbers off the lines if most have one, and they go 1, 2, 3…"""
    found = {at: match for at, line in enumerate(lines) if (match := _COUNTER.match(line))}
    bare = {at: lines[at][match.end() :] for at, match in found.items()}
    counts = all(int(match[1]) == place for place, match in enumerate(found.values(), 1))
    things = {text.rstrip("s") for text in bare.values()}  # "1 kilo", "2 kilos" are one thing
    if not counts or len(things) < 2 or 2 * len(found) <= sum(map(bool, lines)):
        return lines
    return [bare.get(at, line) for at, line in enumerate(lines)]
