"""Mixes of options to test with, whose number barely grows with each new option."""

from itertools import combinations, product

import pytest

from app.game.rules.options import Select, Switch
from app.game.rules.settings import OPTIONS

# Every switch and select, so that a new one is tested without being listed; and the timer.
# Three languages stand for all: a region, a translation, and one that the tests' packs lack.
CHOICES = {
    name: (False, True) if isinstance(option, Switch) else tuple(option.choices)
    for name, option in OPTIONS.items()
    if isinstance(option, Switch | Select)
} | {"discussion_seconds": (180, 0), "language": ("es-AR", "en", "de")}


def pairwise(choices):
    """A few mixes in which each value of each option meets each value of every other."""
    unmet = [
        pair
        for one, other in combinations(choices, 2)
        for pair in product(*([(name, v) for v in choices[name]] for name in (one, other)))
    ]
    mixes = []
    while unmet:
        mix = dict.fromkeys(choices) | dict(unmet[0])
        for name in (name for name in choices if mix[name] is None):
            mix[name] = max(choices[name], key=lambda v: len(_met(unmet, {**mix, name: v})))
        met = _met(unmet, mix)
        unmet = [pair for pair in unmet if pair not in met]
        mixes.append(mix)
    return mixes


def _met(pairs, mix):
    return {pair for pair in pairs if all(mix[name] == value for name, value in pair)}


def label(mix):
    return "-".join(name if v is True else str(v) for name, v in mix.items() if v is not False)


def slow_but(cases, *quick):
    return [pytest.param(case, marks=() if case in quick else pytest.mark.slow) for case in cases]
