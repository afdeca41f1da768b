"""Numbers in words, in Roman numerals and in figures."""

import re
from collections.abc import Sequence

from app.game.words.spelling.grammar import Grammar

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# Up to 39: with L, C, D and M, too many ordinary words would be numbers.
ROMAN = {"x" * (n // 10) + _ROMAN_UNITS[n % 10]: n for n in range(1, 40)}
_FIGURES = re.compile(r"\d+")


def in_figures(parts: Sequence[str], grammar: Grammar) -> tuple[str, ...]:
    if grammar.numerals.keys().isdisjoint(parts) and ROMAN.keys().isdisjoint(parts):
        return tuple(parts)
    parts, at = _joined(parts, grammar), 0
    found: list[str] = []
    while at < len(parts):
        if parts[at] in grammar.numerals:
            value, at = _number(parts, at, grammar)
            found.append(str(value))
        else:
            found.append(str(ROMAN.get(parts[at], parts[at])) if at else parts[at])
            at += 1
    return tuple(found)


def _joined(parts: Sequence[str], grammar: Grammar) -> list[str]:
    """Makes one part of a numeral that has hyphens, as dix-sept does."""
    joined: list[str] = []
    for part in parts:
        if joined and joined[-1] in grammar.numerals and joined[-1] + part in grammar.numerals:
            joined[-1] += part
        else:
            joined.append(part)
    return joined


def _number(parts: Sequence[str], start: int, grammar: Grammar) -> tuple[int, int]:
    """The longest number that begins at `start`, and where it ends."""
    total, end = grammar.numerals[parts[start]], start + 1
    for at in range(end, len(parts)):
        if at == end and parts[at] == grammar.numeral_link:
            continue
        value = grammar.numerals.get(parts[at], 0)
        last = total % 1000
        if at == end and value in (100, 1000) and 0 < last < value:
            total += last * (value - 1)  # two hundred
        elif value and total >= 20 and total % 10 ** len(str(value)) == 0:
            total += value  # twenty-two
        else:
            break
        end = at + 1
    return total, end


def numbers_differ(one: Sequence[str], other: Sequence[str], grammar: Grammar) -> bool:
    """Whether a number was changed, added or dropped. A mistyped "three" is none of those."""
    these, those = (_FIGURES.findall(" ".join(in_figures(p, grammar))) for p in (one, other))
    if "".join(these) == "".join(those):  # 20.000 is in two parts
        return False
    return len(these) == len(those) or _unmistakable(one) != _unmistakable(other)


def ends_in_number(parts: Sequence[str]) -> bool:
    return len(parts) > 1 and (parts[-1].isdigit() or parts[-1] in ROMAN)


def _unmistakable(parts: Sequence[str]) -> list[str]:
    """Figures, and a Roman numeral at the end."""
    return _FIGURES.findall(" ".join(parts)) + [part for part in parts[1:][-1:] if part in ROMAN]
