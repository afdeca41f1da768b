"""The host chooses what will be played, and keeps it for another day."""

from hashlib import sha256

import msgspec

from app.game.rules.move import Move, World
from app.game.rules.options import one_of
from app.game.rules.presets import presets
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import IN_ROUND, Room
from app.game.rules.setup import Setup
from app.game.words.word import CUSTOM


def require_no_round(room: Room) -> None:
    require(room.phase not in IN_ROUND, RoomRefusal.BETWEEN_ROUNDS)


def _with_setup(room: Room, setup: Setup) -> Room:
    require_no_round(room)
    ends_the_game = setup.settings.rounds <= len(room.history) < room.settings.rounds
    require(not (ends_the_game and room.host_on_trial), RoomRefusal.ON_TRIAL)
    return room if setup == room.setup else room.but(setup=setup, saved="")


def change_settings(room: Room, move: Move, world: World) -> Room:
    """All of them or none; with `partly`, those that can be played."""
    require_no_round(room)
    setup, refusals = room.setup.changed_by(move.fields, world.packs)
    if refusals and not move.get("partly"):
        raise next(iter(refusals.values()))
    return _with_setup(room, setup)


def choose_preset(room: Room, move: Move, world: World) -> Room:
    offered = presets(world.packs)
    preset = offered[one_of(move.get("preset"), offered)]
    return _with_setup(room, room.setup.with_settings(**preset).checked_for_pairs(world.packs))


def replace_words(room: Room, move: Move, world: World) -> Room:
    known = {key for pack in world.packs.values() for key in pack.words(room.settings.words_in)}
    gone = room.setup.own_list.keys - move.own_list.keys - known
    used = tuple(key for key in room.used if key not in gone)
    return _with_setup(room, room.setup.with_list(move.own_list)).but(used=used)


def setup_to_keep(room: Room) -> Setup:
    """Without a list that is not on show, or the pointing that comes with having one phone."""
    setup = room.setup if CUSTOM in room.settings.categories else Setup(room.settings)
    return setup.with_settings(point_to_vote=False) if room.is_one_phone else setup


def setup_digest(room: Room) -> str:
    """Tells this room's set-up from any other, and is the same for both halves of a double tap."""
    setup = setup_to_keep(room)
    parts = [room.code, setup.settings, setup.own_list.digest]
    return sha256(msgspec.json.encode(parts)).hexdigest()


def note_saved(room: Room, move: Move, world: World) -> Room:
    """The set-up has been stored, unless it was changed meanwhile."""
    require_no_round(room)
    require(move.saved_digest == setup_digest(room), RoomRefusal.TOO_LATE)
    return room.but(saved=move.saved)
