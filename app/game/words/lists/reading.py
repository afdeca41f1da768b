"""Reads a host's own list: to text, to a table, to the columns' roles, to words."""

from collections.abc import Sequence

from app.game.rules.list_notes import ListNote, NoteKind
from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.words.lists import workbooks
from app.game.words.lists.decoding import require_text_format, to_text
from app.game.words.lists.entries import MAX_WORDS, read_words
from app.game.words.lists.layout import find_table
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.roles import chosen_roles, describe, guess_roles, wish_of
from app.game.words.lists.table import MAX_KB, Notes
from app.game.words.word import LONGEST_WORD, Dialect

__all__ = ["MAX_KB", "MAX_WORDS", "read_table"]

_CAUSES: dict[NoteKind, Unreadable] = {
    "too_long": Unreadable.LIST_WORD_LONG,
    "garbled": Unreadable.LIST_GARBLED,
    "open_quotes": Unreadable.LIST_QUOTE,
    "misfits": Unreadable.LIST_COLUMNS,
    "no_word": Unreadable.LIST_NO_WORD,
}


def read_table(source: str | bytes, columns: Sequence[str], language: Dialect) -> OwnList:
    """`columns` is the posted field. Raises a Refusal that names the cause and the line."""
    wish, notes = wish_of(columns), Notes()
    text = _text(source, language)
    # A lone "word" asks for no columns, so it does not cut a plain list into some.
    table = find_table(text, "auto" if list(columns) == ["word"] else wish, notes)
    if table.loose is not None:
        roles = {}
    elif wish == "roles":
        roles = chosen_roles(columns)
    else:
        roles = guess_roles(table, language, notes)
    described = describe(table, roles)
    if wish == "roles" and (table.rows or table.loose):
        require(columns.index("word") < max(table.width, 1), Unreadable.LIST_ROLE_NO_WORD)
    words = read_words(table, roles, notes)
    if not words:
        raise _nothing_to_play(notes.all())
    if len(words) == 1 and not described and words[0].text.count(" ") > 1:
        notes.add("one_word", 0, words[0].text)
    return OwnList(
        words,
        text,
        described,
        by_cells=bool(described) and table.loose is not None,
        roles_chosen=bool(described) and wish in ("roles", "cells"),
        notes=notes.all(),
    )


def _text(source: str | bytes, language: Dialect) -> str:
    if isinstance(source, bytes):
        require(len(source) <= MAX_KB * 1024, RoomRefusal.TOO_BIG, most=MAX_KB)
        if workbooks.is_workbook(source):
            source = workbooks.as_text(source, language)
        else:
            require_text_format(source)
    require(len(source) <= 2 * MAX_KB * 1024, RoomRefusal.TOO_BIG, most=MAX_KB)
    # The limit is on the text as it is kept, so that whatever was read can be read again.
    data = to_text(source).encode(errors="replace")
    require_text_format(data)
    require(len(data) <= MAX_KB * 1024, RoomRefusal.TOO_BIG, most=MAX_KB)
    return data.decode()


def _nothing_to_play(notes: tuple[ListNote, ...]) -> Refusal:
    faults = [note for note in notes if note.kind in _CAUSES]
    if not (worst := max(faults, key=lambda note: note.count, default=None)):
        return Refusal(Unreadable.LIST_EMPTY)
    line, start = min(worst.lines, default=1), worst.examples[0].removesuffix("…")
    return Refusal(_CAUSES[worst.kind], line=line, start=start, most=LONGEST_WORD)
