"""Set-ups by name, for the `preset` action. `classic` starts afresh; the others add up."""

from typing import Any

from msgspec.structs import asdict

from app.game.rules.game_cards import GAME_CARDS
from app.game.rules.setup import Setup
from app.game.words.word import Packs

Preset = dict[str, Any]  # the settings that it changes


def presets(packs: Packs) -> dict[str, Preset]:
    plain = asdict(Setup.default("en", packs).settings)
    # These follow the people and their phones.
    del plain["language"], plain["point_to_vote"], plain["audience"]
    simple = {name: plain[name] for name in ("elimination", "clues", "mode", "impostors")}
    offered: dict[str, Preset] = {
        **{name: {**card.marks, **card.brings} for name, card in GAME_CARDS.items()},
        "classic": plain,
        "elimination": {"elimination": True},
        "football": {"categories": ("footballers",)},
        "kids": {**simple, "categories": ("easy",), "discussion_seconds": 120},
        "audience": {"audience": True},
        "no-audience": {"audience": False},
    }
    return {
        name: preset
        for name, preset in offered.items()
        if all(category in packs for category in preset.get("categories", ()))
    }
