"""Rounds for the secrecy tests, which play two that differ only in a secret."""

import pytest

from tests.support.lines import line
from tests.support.mixes import CHOICES, label, pairwise
from tests.support.scenario import SEVEN, Scenario

HOST, GUEST, LATE = "Maya", "Inés", "Teo"

# A hint is meant to depend on the word, so it has its own tests.
_VARIED = {name: CHOICES[name] for name in CHOICES if name not in ("hint", "language", "guess")}
# So have questions: the civilians' is shown early, and the impostors are not told.
_VARIED["clues"] = tuple(kind for kind in CHOICES["clues"] if kind != "answers")
VARIANTS = pairwise({**_VARIED, "impostors": (1, 2), "guests": (False, True)})
PLAIN = {"impostors": 1, "guests": False}


def variants(**given):
    chosen = {label({**v, **given}): {**v, **given} for v in VARIANTS}
    each = [
        pytest.param(variant, id=name, marks=pytest.mark.slow if n >= 1 else ())
        for n, (name, variant) in enumerate(chosen.items())
    ]
    return pytest.mark.parametrize("variant", each)


def dealt(variant, word, impostors, decoy=None, **more):
    settings = {name: value for name, value in variant.items() if name != "guests"}
    scenario = Scenario(*SEVEN[:-1], **settings, **more)
    scenario.add_guest(GUEST, carrier="Hugo") if variant["guests"] else scenario.join(GUEST)
    return scenario.deal(word, impostor=impostors[: variant["impostors"]], decoy=decoy).join(LATE)


def asked(variant, impostors, kind, number=0, *, swapped=False):
    return dealt({**variant, "clues": "answers"}, None, impostors).ask(
        kind, number, swapped=swapped
    )


def steps(scenario, suspect):
    """Plays a round, stopping after each move. With elimination Sara goes first."""
    yield
    for name in scenario.awaited:
        yield scenario.read_card(name)
    first = ["Sara", "Nora"][: scenario.round.impostor_count]
    for each in [*first, suspect] if scenario.round.settings.elimination else [suspect]:
        if scenario.phase != "result":
            yield from lap(scenario, each)
    if scenario.phase == "guess":
        yield scenario.do(scenario.chosen, "begin-guess")


def lap(scenario, suspect):
    if scenario.phase == "verdict":
        yield scenario.do(HOST, "next")
    while scenario.phase == "clues":
        (name,) = scenario.awaited
        action, *_ = scenario.round.settings.clue_kind.actions
        yield scenario.do(name, action, text=f"De {name}", points=line(name, 3))
    for action in ("pause", "resume") if scenario.room.timer else ():
        yield scenario.do(HOST, action)
    yield scenario.do(HOST, "call-vote")
    if scenario.round.settings.point_to_vote:
        yield scenario.do(HOST, "point", target=suspect)
    else:
        yield scenario.do(HOST, "continue")
        for name in scenario.awaited:
            yield scenario.do(name, "vote", target="Hugo" if name == suspect else suspect)
