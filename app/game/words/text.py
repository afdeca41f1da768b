"""Typed text: making it harmless, counting it as people do, and comparing it."""

import unicodedata

import regex

_SPACE = regex.compile(r"[\s\x1c-\x1f\u2800]+")
# Joiners, variation selectors and flag tags build emoji and some scripts, so they may stay.
_GLUE = r"\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f"
_INVISIBLE = regex.compile(rf"(?V1)[[\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{DI}}\ufff9-\ufffc]--[{_GLUE}]]")
_LOOSE_GLUE = regex.compile(rf"(?<![^ ])[\p{{M}}{_GLUE}]+|[\u200c\u200d]+(?![^ ])")
# Normalising and trimming take quadratic time on a run of these, so runs are cut short first.
_RUN = regex.compile(rf"([\p{{M}}{_GLUE}]{{16}})[\p{{M}}{_GLUE}]+")
_TOWER = regex.compile(rf"((?:[\p{{Mn}}\p{{Me}}][{_GLUE}]*+){{5}})[\p{{M}}{_GLUE}]+")
_CHARACTER = regex.compile(r"\X")
# Latin, Greek and Cyrillic accents, and the vowel points that Hebrew and Arabic mostly leave out.
_ACCENT = regex.compile(r"[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u0640\u064b-\u0655\p{DI}]")
_STROKES = str.maketrans("øłđħı", "oldhi")  # Unicode does not split these into letter and accent
_PIECE = regex.compile(r"[\p{L}\p{N}\p{M}]+")
_SYMBOL = regex.compile(r"\p{So}+")
_LONGEST_EMOJI = 10


def clean(typed: str) -> str:
    """One line, without controls, direction overrides, invisibles or towers of accents."""
    text = _RUN.sub(r"\1", _INVISIBLE.sub("", _SPACE.sub(" ", typed)))
    text = _TOWER.sub(r"\1", unicodedata.normalize("NFC", text))
    return " ".join(_LOOSE_GLUE.sub("", text).split())


def length(text: str) -> int:
    """Visible characters: a family emoji is one, but an endless chain of joiners is not."""
    return sum(-(-len(character) // _LONGEST_EMOJI) for character in _CHARACTER.findall(text))


def plain(text: str) -> str:
    """Without case or accents."""
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_STROKES)


def pieces(text: str) -> list[str]:
    """The plain words of a text; its emoji, if it has nothing else."""
    bare = plain(text)
    return _PIECE.findall(bare) or _SYMBOL.findall(bare)


def fold(text: str) -> str:
    """Without case, accents, spacing or punctuation."""
    return "".join(pieces(text))
