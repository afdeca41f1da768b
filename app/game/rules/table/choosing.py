"""The host chooses what will be played."""

from app.game.rules.move import Move, World
from app.game.rules.refusals import Why, require
from app.game.rules.room import IN_ROUND, Room


def change_settings(room: Room, move: Move, world: World) -> Room:
    require(room.phase not in IN_ROUND, Why.BETWEEN_ROUNDS)
    return room.but(setup=room.setup.changed_by(move.fields, world.packs))


def replace_words(room: Room, move: Move, world: World) -> Room:
    require(room.phase not in IN_ROUND, Why.BETWEEN_ROUNDS)
    known = {word.key for pack in world.packs.values() for word in pack.words}
    known.update(word.key for word in move.words)
    used = tuple(key for key in room.used if key in known)
    return room.but(setup=room.setup.with_own_words(move.words), used=used)
