"""Writes a workbook out as text, which is then read and edited like any other list."""

import json
import subprocess
import sys
from pathlib import Path

from app.game.rules.refusals import Refusal, require
from app.game.words.lists.limits import MAX_CELLS, MAX_KB
from app.game.words.lists.refusals import Unreadable
from app.game.words.word import Dialect
from app.languages import language_of

MAX_MEMORY_MB = 256
TIMEOUT_SECONDS = 15

_ARCHIVES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # today's Office files, and those before 2007
# These are archives too, and each is known by the name of a part.
_OTHER_ARCHIVES = {
    b"collection.anki2": Unreadable.LIST_ANKI,
    b"word/document": Unreadable.LIST_DOCUMENT,
    b"opendocument.text": Unreadable.LIST_DOCUMENT,
    "WordDocument".encode("utf-16-le"): Unreadable.LIST_DOCUMENT,
}
_PROGRAM = Path(__file__).with_name("workbook_process.py")
_CRASHED = 1  # how Python exits after an exception


def is_archive(data: bytes) -> bool:
    return data.startswith(_ARCHIVES)


def workbook_text(data: bytes, dialect: Dialect) -> str:
    """Another process opens it: a small workbook can ask for any amount of memory."""
    for part, why in _OTHER_ARCHIVES.items():
        require(part not in data, why)
    language = language_of(dialect)
    job = {
        "locale": language.locale,
        "truths": language.sheet_truths,
        "max_memory": MAX_MEMORY_MB * 2**20,
        "max_cells": 10 * MAX_CELLS,  # with empty ones
        "max_bytes": MAX_KB * 1024,
    }
    command = [sys.executable, "-P", str(_PROGRAM), json.dumps(job)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        raise Refusal(Unreadable.LIST_WORKBOOK_HUGE) from None
    # calamine has a limit of its own, and no class of error for it.
    is_damaged = done.returncode == _CRASHED and b"limit exceeded" not in done.stderr
    require(not is_damaged, Unreadable.LIST_WORKBOOK)
    require(done.returncode == 0, Unreadable.LIST_WORKBOOK_HUGE)
    return done.stdout.decode()
