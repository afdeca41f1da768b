"""From a post to a move. Two actions have work to do before their rule: a list, and a save."""

from collections.abc import Callable
from functools import partial

import gevent
from flask import request
from msgspec.structs import replace

from app.game.rules.actions import ACTIONS, authorise
from app.game.rules.move import Move
from app.game.rules.options import Fields
from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal
from app.game.rules.room import Room
from app.game.rules.seats.choosing import require_no_round, setup_id, setup_to_keep
from app.game.store.setups import size_of
from app.game.words.lists.reading import MAX_KB
from app.game.words.lists.upload import bring, is_news
from app.web.services import services
from app.web.visitor import visitor

_QUICK_BYTES = 10_000


def move_of(room: Room, action: str, fields: Fields) -> Move | None:
    """None if the post turns out to ask for nothing."""
    who = visitor()
    if ACTIONS[action].is_entry:
        who.accept_entry_form()
    move = Move(action, who.device, fields, dialect=who.locale.dialect)
    if not ACTIONS[action].prepares:
        return move
    authorise(room, move)
    require_no_round(room)
    if ACTIONS[action].prepares == "link":
        return replace(move, saved=_save(room, who.device))
    own_list = _read(room, move)
    return None if own_list is None else replace(move, own_list=own_list)


def _read(room: Room, move: Move) -> OwnList | None:
    old, language, upload = room.setup.own_list, room.settings.language, request.files.get("file")
    typed = move.get("text") if "text" in move.fields else None
    file = upload.read() if upload and upload.filename else None
    # Without JavaScript, closing the sheet sends it, whether or not anything was typed.
    if move.get("done") and file is None and not is_news(typed or "", old, language):
        return None
    is_workbook = file and file.startswith(b"PK")  # which may unpack to any size
    size = MAX_KB * 1024 if is_workbook else len(file or "") + len(typed or old.source)
    services().limits.list_brought(size)
    columns = " ".join(move.fields.get("columns", ())).replace(",", " ").split()
    reading = partial(bring, old, typed, file, columns, language)
    return _in_a_thread(reading) if size > _QUICK_BYTES else reading()


def _in_a_thread(reading: Callable[[], OwnList]) -> OwnList:
    """A full list takes half a second to read, and the worker's other rooms must not stand."""

    def caught() -> OwnList | Refusal:
        try:
            return reading()
        except Refusal as refusal:  # gevent would log it as a crash
            return refusal

    read: OwnList | Refusal = gevent.get_hub().threadpool.apply(caught)
    if isinstance(read, Refusal):
        raise read
    return read


def _save(room: Room, device: str) -> str:
    saved = setup_id(room, device)
    if saved != room.saved:
        setup = setup_to_keep(room)
        services().limits.setup_saved(size_of(setup))
        services().setups.save(saved, setup)
    return saved
