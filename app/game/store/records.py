"""A room as the fields of a Redis hash: `format`, `version`, and a JSON value for each other."""

import logging

import msgspec

from app.game.rules.refusals import Refusal, Why, require
from app.game.rules.room import Room
from app.game.store.migrations import FORMAT, migrate

log = logging.getLogger(__name__)

_FIELDS = tuple(name for name in Room.__struct_fields__ if name not in ("format", "version"))
_decoder = msgspec.json.Decoder(Room)
_encoder = msgspec.json.Encoder()


def changed_fields(old: Room | None, new: Room) -> list[str | bytes]:
    """Names and values in turn, as HSET takes them: all of them, for a new or migrated room."""
    fields: list[str | bytes] = []
    for name in _FIELDS:
        value = getattr(new, name)
        if old is None or old.format != FORMAT or value is not getattr(old, name):
            fields += (name, _encoder.encode(value))
    return fields


def read(fields: dict[bytes, bytes]) -> Room:
    """Refuses whatever it cannot read whole, so that nothing is ever saved over it."""
    stored = b"{%b}" % b",".join(b'"%b":%b' % field for field in fields.items())
    try:
        stored_format = int(fields[b"format"])
        require(stored_format <= FORMAT, Why.LATER_FORMAT)
        if stored_format < 1:
            raise ValueError(stored_format)
        if stored_format < FORMAT:
            stored = _encoder.encode(migrate(msgspec.json.decode(stored), stored_format))
        return _decoder.decode(stored)
    except (msgspec.MsgspecError, LookupError, ValueError, TypeError, AttributeError) as error:
        # Its kind alone: the message may quote the room.
        log.warning("room_unreadable", extra={"error": type(error).__name__})
        raise Refusal(Why.UNREADABLE) from None
