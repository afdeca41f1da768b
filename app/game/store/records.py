"""A room as the fields of a Redis hash: `format`, and one JSON value for each part of `Room`."""

import msgspec

from app.game.rules.refusals import Why, require
from app.game.rules.room import Room

FORMAT = 1

_PARTS = tuple(part for part in Room.__struct_fields__ if part != "version")
_decoder = msgspec.json.Decoder(Room)
_encoder = msgspec.json.Encoder()


def changed_fields(old: Room | None, new: Room) -> list[str | bytes]:
    """Names and values in turn, as HSET takes them. The save script adds `version`."""
    fields: list[str | bytes] = ["format", str(FORMAT)] if old is None else []
    for part in _PARTS:
        value = getattr(new, part)
        if old is None or value is not getattr(old, part):
            fields += (part, _encoder.encode(value))
    return fields


def read(fields: dict[bytes, bytes]) -> Room:
    """A later format gets its migration here, and a fixture in tests/game/store/formats."""
    require(fields.get(b"format") == b"%d" % FORMAT, Why.LATER_FORMAT)
    return _decoder.decode(b"{%b}" % b",".join(b'"%b":%b' % field for field in fields.items()))
