"""What the screens promise before a deal is what that deal gives, whatever the options."""

from random import Random

import pytest

from app.game.rules.settings import OPTIONS
from app.game.views.base import Viewer
from app.game.views.card import card_of
from tests.support.mixes import CHOICES, slow_but
from tests.support.phones import Phone
from tests.support.scenario import NAMES, PACKS, Scenario
from tests.support.stored import plant, store_of

SAYINGS = {
    "two impostors": "Two impostors",
    "three impostors": "Three impostors",
    "similar word": "The impostor has a similar word",
    "Mr White": "Mr White has no word",
    "hint": "gets a distant hint",
    "category": "is told the category",
    "partners": "know each other",
    "surprise": "everyone is the impostor",
}


def promised(words):
    return {name for name, saying in SAYINGS.items() if saying in words}


def given(scenario):
    """Reads the cards of a round, and asks whether the one after it could be a surprise."""
    round_ = scenario.deal().round
    cards = [card_of(round_, player, Viewer(), PACKS) for player in round_.impostors]
    has_word = {bool(card.word) for card in cards if not card.prompt}
    scenario.accuse(scenario.civilians[0])
    while scenario.phase != "result":
        scenario.accuse(next(name for name in scenario.civilians if name not in scenario.out))
    facts = {
        "two impostors": len(cards) == 2,
        "three impostors": len(cards) == 3,
        "similar word": has_word == {True},
        "Mr White": has_word == {True, False},
        "hint": any(card.hint for card in cards),
        "category": any(card.category for card in cards),
        "partners": any(card.partners for card in cards),
        "surprise": scenario.deal().round.may_surprise,
    }
    return {name for name, is_so in facts.items() if is_so}


def check(app, look, players, **settings):
    scenario = Scenario(*NAMES[:players], **settings)
    chosen, host, guest = scenario.room.settings, look(scenario, "Maya"), look(scenario, "Leo")
    rules = Phone(app).get(f"/rules?room={plant(store_of(app), scenario)}")
    dealt = given(scenario)
    for words in (guest.words_in("#terms"), rules.words_in("#room-rules") or ""):
        assert promised(words) == dealt
    for tile in (host.one("#sheet-game > summary"), guest.one(".setup > p")):
        if tile.select_one(".lacking"):  # it names the game that was picked, and what that needs
            assert (chosen.mode, "Mr White" in dealt) == ("mixed", False)
            continue
        labels = ("2 impostors", "3 impostors", "Similar", "Mr White")
        shown = [label in tile.text for label in labels]
        assert shown == [name in dealt for name in list(SAYINGS)[:4]]
    in_effect = {
        "partners": "partners" in dealt,
        "surprise": "surprise" in dealt,
        "hint": bool(dealt & {"hint", "category"}),
    }
    for name, is_in_effect in in_effect.items():
        is_chosen = bool(OPTIONS[name].tells(getattr(chosen, name)))
        is_offered = host.one(f"#field-{name}") and not host.one(f"#ruled-out-{name}")
        assert bool(is_chosen and is_offered) == is_in_effect


@pytest.mark.parametrize(
    "settings", [{"partners": True, "surprise": True}, {"mode": "mixed", "hint": "word"}], ids=str
)
def test_five_players_who_ask_for_two_impostors_are_told_what_one_brings(app, look, settings):
    check(app, look, 5, impostors=2, **settings)


@pytest.mark.parametrize("seed", slow_but(range(8), 0))
def test_the_tiles_sheets_summary_and_rules_promise_what_is_dealt(app, look, seed):
    dice = Random(seed)
    for _ in range(12):
        settings = {name: dice.choice(values) for name, values in CHOICES.items()}
        check(app, look, dice.randint(3, 12), **settings | {"language": "en"})
