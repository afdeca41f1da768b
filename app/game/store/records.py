"""A room, group or set-up is a Redis hash with a `format`, and each of its values is JSON.

A room has a field for each of `Room`'s. Its own list is apart, so that an action need not read it.
A group's table has only that list's digest, as the group holds the one copy.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import MsgspecError, Raw, json

from app.game.rules.own_list import NO_LIST, OwnList
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Room
from app.game.rules.table import GroupTable
from app.game.store.migrations import FORMAT, Kind, migrate
from app.game.words.word import Word

log = logging.getLogger(__name__)

Fields = dict[str, bytes]

_ROOM_FIELDS = tuple(name for name in Room.__struct_fields__ if name not in ("format", "version"))


@contextmanager
def reading(kind: Kind, fields: Fields) -> Iterator[Fields]:
    """Gives the fields in today's format. What cannot be read whole is refused, and left alone."""
    later, unreadable = RoomRefusal.LATER_FORMAT, RoomRefusal.UNREADABLE
    if kind == "setup":
        later = unreadable = RoomRefusal.SETUP_UNREADABLE
    try:
        stored_format = int(fields["format"])
        require(stored_format <= FORMAT, later)
        if stored_format < 1:
            raise ValueError(stored_format)
        if stored_format < FORMAT:
            stored = migrate(kind, {name: json.decode(value) for name, value in fields.items()})
            fields = {name: json.encode(value) for name, value in stored.items()}
        yield fields
    except (MsgspecError, LookupError, ValueError, TypeError, AttributeError) as error:
        # The message may quote a secret, so only the error's class is logged.
        log.warning(f"{kind}_unreadable", extra={"error": type(error).__name__})
        raise Refusal(unreadable) from None


def by_name(names: list[bytes], values: list[bytes]) -> Fields:
    return {name.decode(errors="replace"): value for name, value in zip(names, values, strict=True)}


def flat(fields: Fields) -> list[str | bytes]:
    """Returns names and values in turn, as HSET takes them."""
    return [part for name, value in fields.items() for part in (name, value)]


def changed_fields(old: Room | None, new: Room) -> Fields:
    """Returns the fields that a save must write: all of them, for a new or migrated room."""
    if old and old.format != FORMAT:
        old = None
    fields = {}
    for name in _ROOM_FIELDS:
        value = getattr(new, name)
        if old is None or value is not getattr(old, name):
            fields[name] = json.encode(value.but(own_list=NO_LIST) if name == "setup" else value)
    own = new.setup.own_list
    if old is None or own is not old.setup.own_list:
        if not new.table:
            fields["list"] = json.encode(own)
        fields["list_digest"] = json.encode(own.digest if own.words else "")
    return fields


def list_digest(fields: Fields) -> str:
    """The digest is empty if the room has no list."""
    return fields.get("list_digest", b"").strip(b'"').decode(errors="replace")


def group_of(fields: Fields) -> str:
    """Returns the code of the group whose table this is, if it is one."""
    with reading("room", fields) as current:
        mark = json.decode(current.get("table", b"null"), type=GroupTable | None)
        return mark.group if mark else ""


def read_group_list(fields: Fields) -> OwnList:
    with reading("group", fields) as current:
        return OwnList(json.decode(current["list"], type=tuple[Word, ...]))


def read_room(stored: Fields, own: OwnList | None) -> Room:
    """`own` is the room's list, for when the field `list` was not loaded."""
    with reading("room", stored) as fields:
        rest = {name: Raw(v) for name, v in fields.items() if name not in ("list", "list_digest")}
        room = json.decode(json.encode(rest), type=Room)
        if "list" in fields or (own is None and list_digest(fields)):
            own = json.decode(fields["list"], type=OwnList)
        return room.but(setup=room.setup.but(own_list=own)) if own else room
