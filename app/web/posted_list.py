"""Reads the list that a `words` form brings, without holding up the worker's other rooms."""

from flask import request
from gevent.lock import BoundedSemaphore

from app.game.rules.list_preview import Choices
from app.game.rules.options import Fields
from app.game.rules.own_list import OwnList
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.setup import Setup
from app.game.words.lists.choices import CHOICE_FIELDS, posted_choices
from app.game.words.lists.decoding import Decoded, decode
from app.game.words.lists.limits import MAX_KB
from app.game.words.lists.upload import box_text, bring, is_news
from app.game.words.lists.workbooks import is_archive, workbook_text
from app.game.words.word import Dialect
from app.web.services import services
from app.web.threads import in_a_thread

_open_workbooks = BoundedSemaphore(2)  # each is a process, with memory of its own


def posted_list(setup: Setup, fields: Fields) -> OwnList | None:
    """Returns None if the form asks for no change."""
    old, language = setup.own_list, setup.settings.language
    typed, choices = fields.get("text", [""])[0], posted_choices(fields)
    upload = request.files.get("file")
    data = upload.read() if upload and upload.filename else None
    # Closing the sheet and downloading both send the box, whether or not anything was typed.
    may_be_unchanged = fields.keys() & {"done", "download"} and data is None
    if may_be_unchanged and not in_a_thread(is_news, typed, old, language):
        return None
    # The box of a long list is empty until it has been fetched.
    is_unsent = "text" not in fields or (not typed and choices != Choices())
    if is_unsent and data is None and fields.keys() & CHOICE_FIELDS:
        typed = text_for_box(old, language)
    # A workbook may unpack to any size.
    size = MAX_KB * 1024 if data and is_archive(data) else len(data or typed)
    services().limits.list_brought(size)
    file = None if data is None else _file_text(data, language)
    new = in_a_thread(bring, old, typed, file, choices, language)
    in_a_thread(lambda: new.pairs)  # the rules need them next, and the list keeps them
    return new


def text_for_box(own: OwnList, language: Dialect) -> str:
    """A saved set-up keeps only its words, and writing thousands out takes long."""
    return in_a_thread(box_text, own, language) if own.is_long else box_text(own, language)


def _file_text(data: bytes, language: Dialect) -> Decoded:
    require(len(data) <= MAX_KB * 1024, RoomRefusal.TOO_BIG, most=MAX_KB)
    if not is_archive(data):
        return in_a_thread(decode, data)
    with _open_workbooks:
        return Decoded(workbook_text(data, language))
