"""A room as the fields of a Redis hash: `format`, `version`, and a JSON value for each other.

Its own list is apart from the rest of its set-up, in `list`, so that an action need not read it.
"""

import logging

import msgspec

from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Room
from app.game.rules.setup import Setup
from app.game.store.migrations import FORMAT, migrate

log = logging.getLogger(__name__)

DAMAGE = (msgspec.MsgspecError, LookupError, ValueError, TypeError, AttributeError)

_FIELDS = tuple(name for name in Room.__struct_fields__ if name not in ("format", "version"))
_decoder = msgspec.json.Decoder(Room)
_encoder = msgspec.json.Encoder()


def changed_fields(old: Room | None, new: Room) -> list[str | bytes]:
    """Names and values in turn, as HSET takes them: all of them, for a new or migrated room."""
    if old and old.format != FORMAT:
        old = None
    fields: list[str | bytes] = []
    for name in _FIELDS:
        value = getattr(new, name)
        if old is None or value is not getattr(old, name):
            fields += (name, _encoder.encode(Setup(value.settings) if name == "setup" else value))
    own = new.setup.own_list
    if old is None or own is not old.setup.own_list:
        fields += ("list", _encoder.encode(own))
        fields += ("list_digest", _encoder.encode(own.digest if own.words else ""))
    return fields


def list_digest(fields: dict[bytes, bytes]) -> str:
    """Empty if the room has no list, or is in a format that has it with the rest."""
    return fields.get(b"list_digest", b"").strip(b'"').decode(errors="replace")


def read(fields: dict[bytes, bytes], own: OwnList | None) -> Room:
    """Refuses whatever it cannot read whole, so that nothing is ever saved over it.

    `own` is its list, if that is known already.
    """
    apart = (b"list", b"list_digest")
    stored = b"{%b}" % b",".join(b'"%b":%b' % f for f in fields.items() if f[0] not in apart)
    try:
        stored_format = int(fields[b"format"])
        require(stored_format <= FORMAT, RoomRefusal.LATER_FORMAT)
        if stored_format < 1:
            raise ValueError(stored_format)
        if stored_format < FORMAT:
            stored = _encoder.encode(migrate(msgspec.json.decode(stored), stored_format))
        room = _decoder.decode(stored)
        if not list_digest(fields):
            return room
        own = own or msgspec.json.decode(fields[b"list"], type=OwnList)
        return room.but(setup=room.setup.but(own_list=own))
    except DAMAGE as error:
        # Its kind alone: the message may quote the room.
        log.warning("room_unreadable", extra={"error": type(error).__name__})
        raise Refusal(RoomRefusal.UNREADABLE) from None
