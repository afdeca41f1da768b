"""Which list a host's form brings: the box, a file, both, or the last one with other columns."""

from collections.abc import Sequence
from contextlib import suppress

from app.game.rules.list_notes import ListNote
from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal
from app.game.words.lists.export import as_csv
from app.game.words.lists.reading import read_table
from app.game.words.word import Dialect


def box_text(own: OwnList, language: Dialect) -> str:
    if own.source or not own.words:
        return own.source
    return as_csv(own.words, language)


def is_news(typed: str, old: OwnList, language: Dialect) -> bool:
    """Whether the box holds anything but the list that it was drawn with."""
    return typed.strip().splitlines() not in ([], box_text(old, language).strip().splitlines())


def bring(
    old: OwnList, typed: str | None, file: bytes | None, columns: Sequence[str], language: Dialect
) -> OwnList:
    if file is None:
        text = typed if typed is not None else box_text(old, language) if columns else ""
        return _read(text, old, columns, language)
    filed = _read(file, old, columns, language)
    if typed and is_news(typed, old, language):
        return _joined(filed, _read(typed, old, columns, language), columns, language)
    return filed


def _read(source: str | bytes, old: OwnList, columns: Sequence[str], language: Dialect) -> OwnList:
    """A list that has only been edited keeps the roles of its columns."""
    new = read_table(source, columns, language)
    is_same_table = len(new.columns) == len(old.columns) and old.is_mostly_in(new.source)
    # Under the same headings they can differ only because the room's language has changed.
    headings = [[column.heading for column in own.columns] for own in (old, new)]
    has_same_header = any(headings[0]) and headings[0] == headings[1]
    are_kept = old.roles_chosen or (has_same_header and _roles(old) != _roles(new))
    if list(columns) == ["auto"] and is_same_table and are_kept:
        return read_table(new.source, _roles(old), language)
    return new


def _roles(own: OwnList) -> list[str]:
    return ["cells"] if own.by_cells else [column.role for column in own.columns]


def _joined(filed: OwnList, typed: OwnList, columns: Sequence[str], language: Dialect) -> OwnList:
    """As one text if that changes no word, which keeps the unused columns; else by their words."""
    words, both = filed.words + typed.words, None
    with suppress(Refusal):
        both = read_table(f"{filed.source.rstrip()}\n{typed.source}", columns, language)
    if both is None or both.words != words:
        both = read_table(box_text(OwnList(words), language), ["auto"], language)
        notes = {note.kind: note for note in (*filed.notes, *typed.notes, *both.notes)}
        notes.pop("ask_columns", None)
        both = both.but(notes=tuple(notes.values()))
    return both.but(notes=(ListNote("box_and_file"), *both.notes))
