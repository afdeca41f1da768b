"""Set-ups that take one tap. Clásico starts afresh; the others add up."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import asdict

from app.game.rules.refusals import N_
from app.game.rules.settings import Settings
from app.game.rules.setup import Setup
from app.game.words.word import Packs


class Preset(NamedTuple):
    icon: str
    label: str
    values: Mapping[str, Any]

    def is_in(self, settings: Settings) -> bool:
        return settings.but(**self.values) == settings


def presets(packs: Packs) -> dict[str, Preset]:
    plain = asdict(Setup.default("en", packs).settings)
    del plain["language"], plain["point_to_vote"]  # these follow the people and their phones
    simple = {name: plain[name] for name in ("elimination", "clues", "mode", "impostors")}
    offered = {
        "classic": Preset("🎭", N_("Classic"), plain),
        "elimination": Preset("🚪", N_("Elimination"), {"elimination": True}),
        "football": Preset("⚽", N_("Football"), {"categories": ("footballers",)}),
        "kids": Preset(
            "🧸", N_("Children"), {**simple, "categories": ("easy",), "discussion_seconds": 120}
        ),
        "remote": Preset(
            "💬",
            N_("Far apart"),
            {"clues": "written", "discussion_seconds": 0, "point_to_vote": False},
        ),
    }
    return {
        name: preset
        for name, preset in offered.items()
        if all(category in packs for category in preset.values.get("categories", ()))
    }
