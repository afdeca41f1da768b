"""Reaches behind the interface, to age a stored room or to plant one."""

import re
from hashlib import sha256
from random import Random

import msgspec

from app.game.rules.codes import draw_code
from app.game.rules.move import Move
from app.game.rules.room import Room
from app.game.store.room_store import Store
from app.game.store.urls import connect


def store_of(site):
    """`site` is a Redis URL or an in-process app."""
    return (
        Store(connect(site)) if isinstance(site, str) else site.extensions["impostor"].rooms.store
    )


def shifted(room, ms):
    def shift(timed):
        return timed.but(ends_at=timed.ends_at + ms) if timed and timed.ends_at else timed

    petitions = (
        shift(p).but(
            asked_at=p.asked_at and p.asked_at + ms, heard_at=p.heard_at and p.heard_at + ms
        )
        for p in room.petitions
    )
    return room.but(timer=shift(room.timer), petitions=tuple(petitions))


def age(store, code, seconds):
    """As if that much time had passed."""
    while True:
        room = store.load(code).room
        if store.save(room, shifted(room, -round(seconds * 1000)), renew=False):
            return


def move(room, name, action, **fields):
    device = next(player.device for player in room.players if player.name == name)
    return Move(action, device, {field: [value] for field, value in fields.items()})


def token_of(name):
    """The `device` cookie of someone at a planted room."""
    return sha256(name.encode()).hexdigest()[:22]


def device_of(token):
    return sha256(token.encode()).hexdigest()[:32]


def with_real_devices(room):
    """A `Scenario`'s room, whose devices are those that `token_of` opens."""

    def device(found):
        return device_of(token_of(found[1]))

    text = re.sub(r'phone-of-([^"]+)', device, msgspec.json.encode(room).decode())
    return msgspec.json.decode(text, type=Room)


def plant(store, scenario):
    """Stores a `Scenario` as a live room, and returns its code."""
    room, saved = with_real_devices(scenario.room), None
    while not saved:  # the code may be taken
        room = room.but(code=draw_code(Random()))
        saved = store.save(None, room.but(timer=None, petitions=()))
    timed = shifted(room, saved.now - scenario.world.now)
    assert store.save(saved.room, timed.but(version=saved.room.version))
    return room.code
