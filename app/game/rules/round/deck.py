"""Drawing words, so that none comes back until the chosen packs are used up."""

from collections.abc import Iterable

from app.game.rules.move import World
from app.game.rules.refusals import Why, require
from app.game.rules.room import Room
from app.game.rules.settings import Settings
from app.game.rules.setup import families
from app.game.rules.word import Word


def draw(room: Room, world: World) -> tuple[Room, Word, Word | None]:
    """The room with the draw noted, the word, and in similar-word mode the impostors' word."""
    words = room.setup.words(world.packs)
    drawn = _pick(words, room.used, room.settings, world)
    if not drawn:
        # Used up: start over, though not with what was just played if there is any choice.
        last = room.used[-2:] if room.settings.mode != "classic" else room.used[-1:]
        drawn = _pick(words, last, room.settings, world) or _pick(words, (), room.settings, world)
        keys = {word.key for word in words}
        room = room.but(used=tuple(key for key in room.used if key not in keys))
    require(drawn, Why.NO_WORDS)
    room = room.but(used=(*room.used, *(word.key for word in drawn)))
    return room, drawn[0], drawn[1] if len(drawn) > 1 else None


def _pick(words: list[Word], used: Iterable[str], settings: Settings, world: World) -> list[Word]:
    spent = set(used)
    fresh = [word for word in words if word.key not in spent]
    if settings.mode == "classic":
        return [world.dice.choice(fresh)] if fresh else []
    # Both are fresh: a word seen before would tell its holder that they are the impostor.
    groups = families(fresh)
    if not groups:
        return []
    (family,) = world.dice.choices(groups, weights=[len(group) for group in groups])
    return world.dice.sample(family, 2)
