"""Changing the settings and the room's own words."""

from collections.abc import Collection

from app.game.rules import text
from app.game.rules.move import Move, World
from app.game.rules.refusals import Why, require
from app.game.rules.room import IN_ROUND, Room
from app.game.rules.round.deck import families, pool
from app.game.rules.word import CUSTOM, DIALECTS


def change_settings(room: Room, move: Move, world: World) -> Room:
    require(room.phase not in IN_ROUND, Why.BETWEEN_ROUNDS)
    old = room.settings
    new = old.but(
        rounds=_number(move, "rounds", old.rounds, range(1, 100), Why.BAD_ROUNDS),
        discussion_seconds=_number(
            move, "discussion_seconds", old.discussion_seconds, range(30, 901), Why.BAD_SECONDS
        ),
        language=_choice(move, "language", old.language, DIALECTS),
        hint=_choice(move, "hint", old.hint, ("none", "category", "word")),
        mode=_choice(move, "mode", old.mode, ("classic", "similar")),
        impostors=int(_choice(move, "impostors", str(old.impostors), ("1", "2"))),
        guess=_ticked(move, "guess"),
        share_turns=_ticked(move, "share_turns"),
        point_to_vote=_ticked(move, "point_to_vote"),
        categories=_categories(move, [*world.packs, CUSTOM]),
    )
    room = room.but(settings=new)
    if CUSTOM in new.categories:
        require(room.own_words, Why.NO_OWN_WORDS)
        require(new.mode != "similar", Why.SIMILAR_OWN)
    if new.mode == "similar":
        require(families(pool(room, world.packs)), Why.NO_FAMILIES)
    return room


def _number(move: Move, field: str, old: int, allowed: range, why: Why) -> int:
    if field not in move.fields:
        return old
    typed = move.get(field).strip()
    require(typed.isdecimal() and len(typed) < 9 and int(typed) in allowed, why)
    return int(typed)


def _choice(move: Move, field: str, old: str, allowed: Collection[str]) -> str:
    return _one_of(move.get(field), allowed) if field in move.fields else old


def _one_of(value: str, allowed: Collection[str]) -> str:
    require(value in allowed, Why.BAD_CHOICE, value=text.clean(value[:40]))
    return value


def _ticked(move: Move, field: str) -> bool:
    return move.get(field).lower() not in ("", "off", "0", "false")


def _categories(move: Move, known: list[str]) -> tuple[str, ...]:
    ticked = {_one_of(value, known) for value in move.fields.get("categories", ())}
    require(ticked, Why.NO_CATEGORY)
    return tuple(category for category in known if category in ticked)


def replace_words(room: Room, move: Move, world: World) -> Room:
    require(room.phase not in IN_ROUND, Why.BETWEEN_ROUNDS)
    settings = room.settings
    if CUSTOM not in settings.categories and settings.mode == "classic":
        # Whoever brings a list expects to play it, not to meet it once in a hundred rounds.
        settings = settings.but(categories=(CUSTOM,))
    known = {word.key for pack in world.packs.values() for word in pack.words}
    known.update(word.key for word in move.words)
    used = tuple(key for key in room.used if key in known)
    return room.but(own_words=move.words, settings=settings, used=used)
