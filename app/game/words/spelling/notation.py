"""One entry of a word list may write several forms, as textbooks and dictionaries do."""

import re

from app.game.words.spelling.grammar import Grammar

_REMARK = re.compile(r" ?\([^()]*\)")
_OR = re.compile(r"; ?| / |(?<=[^\W\d]{3})/(?=[^\W\d]{3}|(?:el|la) )")  # not AC/DC, km/h or 24/7
_ENDING = re.compile(r"""/(?=a$)|, ?[¨" ]*[-–][¨"]?""")  # the dots stand for an umlaut


def without_remark(text: str) -> str:
    return _REMARK.sub("", text).strip()


def forms_within(text: str, grammar: Grammar) -> set[str]:
    """Returns what "coche / auto", "alto, -a" and "Mercurio (planeta)" may be guessed as."""
    entry = without_remark(text)
    if entry.partition("/")[0].lower() in grammar.separable:
        return {entry}
    forms = set()
    for alternative in _OR.split(entry):
        base, *endings = _ENDING.split(alternative)
        forms.update([base, *(_with_ending(base, ending) for ending in endings)])
    return forms


def _with_ending(base: str, ending: str) -> str:
    """An ending that starts with a vowel takes the place of a last o or e."""
    return re.sub("[oe]$", "", base) + ending if re.match("[aeiou]", ending) else base + ending
