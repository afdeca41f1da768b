"""Reads the list that a `words` form brings, without holding up the worker's other rooms."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import gevent
from flask import request
from gevent.lock import BoundedSemaphore

from app.game.rules.list_preview import Choices
from app.game.rules.options import Fields
from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.setup import Setup
from app.game.words.lists.choices import CHOICE_FIELDS, posted_choices
from app.game.words.lists.decoding import Decoded, decode
from app.game.words.lists.limits import MAX_KB
from app.game.words.lists.upload import box_text, bring, is_news
from app.game.words.lists.workbooks import is_archive, workbook_text
from app.game.words.word import Dialect
from app.web.services import services

Result = TypeVar("Result")

_QUICK_BYTES = 10_000
_open_workbooks = BoundedSemaphore(2)  # each is a process, with memory of its own


def posted_list(setup: Setup, fields: Fields) -> OwnList | None:
    """Returns None if the form asks for no change."""
    old, language = setup.own_list, setup.settings.language
    typed, choices = fields.get("text", [""])[0], posted_choices(fields)
    upload = request.files.get("file")
    data = upload.read() if upload and upload.filename else None
    # Closing the sheet and downloading both send the box, whether or not anything was typed.
    if fields.keys() & {"done", "download"} and data is None and not is_news(typed, old, language):
        return None
    # The box of a long list is empty until it has been fetched.
    is_unsent = "text" not in fields or (not typed and choices != Choices())
    if is_unsent and data is None and fields.keys() & CHOICE_FIELDS:
        typed = box_text(old, language)
    # A workbook may unpack to any size.
    size = MAX_KB * 1024 if data and is_archive(data) else len(data or typed)
    services().limits.list_brought(size)
    file = None if data is None else _file_text(data, language)
    reading = partial(bring, old, typed, file, choices, language)
    return _in_a_thread(reading) if size + len(typed) > _QUICK_BYTES else reading()


def _file_text(data: bytes, language: Dialect) -> Decoded:
    require(len(data) <= MAX_KB * 1024, RoomRefusal.TOO_BIG, most=MAX_KB)
    if not is_archive(data):
        return _in_a_thread(partial(decode, data))
    with _open_workbooks:
        return Decoded(workbook_text(data, language))


def _in_a_thread(work: Callable[[], Result]) -> Result:
    def caught() -> Result | Refusal:
        try:
            return work()
        except Refusal as refusal:  # gevent would log it as a crash
            return refusal

    result: Result | Refusal = gevent.get_hub().threadpool.apply(caught)
    if isinstance(result, Refusal):
        raise result
    return result
