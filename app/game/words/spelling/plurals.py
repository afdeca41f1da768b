"""Singular and plural. Some results are not words, which does no harm."""

from collections import defaultdict
from functools import cache

from app.game.words.spelling.grammar import Grammar

_LONGEST_REGULAR = 2  # letters that an ordinary plural adds


def inflections(part: str, grammar: Grammar, loose: bool) -> tuple[str, ...]:
    found = {part}
    if part.isalpha() and len(part) > 1:
        swaps = _swaps(grammar, loose)
        for cut in range(len(part)):
            found.update(part[:cut] + ending for ending in swaps.get(part[cut:], ()))
    return tuple(way for way in found if len(way) > 1 or way == part)


def stem(part: str, grammar: Grammar) -> str:
    """A start that all its inflections share, found without working them out."""
    return "" if part.endswith(_irregular(grammar)) else part[:-_LONGEST_REGULAR]


@cache
def _swaps(grammar: Grammar, loose: bool) -> dict[str, list[str]]:
    swaps = defaultdict(list)
    for singular, plural in grammar.plurals + (grammar.loose_plurals if loose else []):
        swaps[singular].append(plural)
        swaps[plural].append(singular)
    return dict(swaps)


@cache
def _irregular(grammar: Grammar) -> tuple[str, ...]:
    return tuple(
        ending
        for ending, others in _swaps(grammar, True).items()
        if not all(other.startswith(ending[:-_LONGEST_REGULAR]) for other in others)
    )
