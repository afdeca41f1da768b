"""The categories: those built in, and an operator's. docs/words.md describes them."""

from pathlib import Path

from app.game.words.packs.built_in import built_in_packs
from app.game.words.packs.listed import PackError, read_packs
from app.game.words.word import Pack
from app.terminal import _

__all__ = ["PackError", "load_packs"]


def load_packs(extra: Path | None = None) -> dict[str, Pack]:
    """General packs first. A file in `extra` replaces the built-in pack of the same name."""
    found: list[Pack] = [*built_in_packs(), *(read_packs(extra) if extra else ())]
    named = {pack.id.lower(): pack for pack in found}
    packs = sorted(named.values(), key=lambda pack: (not pack.default, pack.id))
    if not packs[0].default:
        raise PackError(_("no pack has the line '#default,yes', so a new room would have no words"))
    return {pack.id: pack for pack in packs}
