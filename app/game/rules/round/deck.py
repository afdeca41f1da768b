"""Drawing words, so that none comes back until the chosen packs are used up."""

from collections.abc import Iterable, Sequence
from itertools import chain

from app.game.rules.move import World
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Room
from app.game.rules.round.shares import neighbours_words
from app.game.rules.setup import Setup, families
from app.game.words.word import Word


def draw(room: Room, world: World) -> tuple[Room, Word, Word | None]:
    """Returns the room with the draw noted, the word, and the impostors' word if they have one."""
    setup = room.setup.as_played
    drawn = _pick_unused(room, neighbours_words(room, world.packs), world)
    drawn = drawn or _pick_unused(room, (), world)
    if not drawn:
        # Used up: start over, though not with what was just played if there is any choice.
        last = room.used[-2:] if setup.settings.deals_pairs else room.used[-1:]
        drawn = _pick(setup, last, world) or _pick(setup, (), world)
        others = chain(setup.own_cards, *setup.pairs)
        keys = {*setup.pack_words(world.packs), *(word.key for word in others)}
        room = room.but(used=tuple(key for key in room.used if key not in keys))
    require(drawn, RoomRefusal.NO_WORDS)
    room = room.but(used=(*room.used, *(word.key for word in drawn)))
    return room, drawn[0], drawn[1] if len(drawn) > 1 else None


def _pick_unused(room: Room, left_out: Iterable[str], world: World) -> list[Word]:
    """Prefers a word that was not played in the rooms before this one either."""
    setup, spent = room.setup.as_played, (*left_out, *room.used)
    return _pick(setup, room.used_before + spent, world) or _pick(setup, spent, world)


def _pick(setup: Setup, used: Iterable[str], world: World) -> list[Word]:
    spent = set(used)
    fresh, is_classic = setup.pack_words(world.packs), not setup.settings.deals_pairs
    if is_classic:
        fresh.update({word.key: word for word in setup.own_cards})
    for key in spent:
        fresh.pop(key, None)
    if is_classic:
        return [world.dice.choice(list(fresh.values()))] if fresh else []
    # Both are fresh: a word seen before would tell its holder that they are the impostor.
    groups: list[Sequence[Word]] = [*families(fresh.values())]
    groups += [p for p in setup.pairs if p[0].key not in spent and p[1].key not in spent]
    if not groups:
        return []
    (family,) = world.dice.choices(groups, weights=[len(group) for group in groups])
    return world.dice.sample(family, 2)
