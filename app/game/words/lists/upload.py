"""Decides which list a form brings: the box, a file, both, or the last one with other choices."""

from contextlib import suppress

from app.game.rules.list_notes import ListNote
from app.game.rules.list_preview import Choices
from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal, require
from app.game.words.lists.decoding import Decoded, with_newlines
from app.game.words.lists.export import as_csv
from app.game.words.lists.reading import NO_CHOICES, read_list
from app.game.words.lists.refusals import Unreadable
from app.game.words.word import Dialect


def box_text(own: OwnList, language: Dialect) -> str:
    if own.source or not own.words:
        return own.source
    return as_csv(own.words, language, all_columns=False)


def is_news(typed: str, old: OwnList, language: Dialect) -> bool:
    """The box has news if it holds anything but the list that it was drawn with."""
    return typed.strip().splitlines() not in ([], box_text(old, language).strip().splitlines())


def bring(
    old: OwnList, typed: str, file: Decoded | None, posted: Choices, language: Dialect
) -> OwnList:
    if file:
        new = read_list(file.text, language, posted)
    else:
        new = _read_box(typed, old, posted, language)
    there = new.preview.sheets if new.preview else ()
    for name in posted.sheets if there else ():
        require(name in there, Unreadable.LIST_NO_SHEET, value=name)
    if not file:
        return new
    if is_news(typed, old, language):
        new = _joined(new, _read_box(typed, old, NO_CHOICES, language), language)
    doubts = [word.text for word in new.words if file.is_guess and not word.text.isascii()]
    return new.but(notes=new.notes + ListNote.about("check_accents", doubts))


def _read_box(typed: str, old: OwnList, posted: Choices, language: Dialect) -> OwnList:
    """Choices belong to a list: they outlast an edit of it, and another list starts afresh."""
    typed = with_newlines(typed)
    if not (typed == old.source or old.is_mostly_in(typed)):
        return read_list(typed, language, posted)
    chosen, shown = _still_valid(old, typed, posted)
    if posted != NO_CHOICES:
        return read_list(typed, language, posted.over(chosen), shown)
    try:
        return read_list(typed, language, chosen, shown)
    except Refusal:  # the edit may have taken away the column that was chosen
        return read_list(typed, language)


def _still_valid(old: OwnList, text: str, posted: Choices) -> tuple[Choices, Choices]:
    """Returns what was chosen, and what was on show, less whatever the post puts in doubt."""
    if not old.preview:
        return old.chosen, NO_CHOICES
    chosen, used = old.chosen, old.preview.used
    only_sheets = Choices(used.sheets)
    top = max([1, *(row.line for row in old.preview.rows if row.note == "skipped")])
    if posted.sheets and posted.sheets[:1] != used.sheets[:1]:
        return NO_CHOICES, NO_CHOICES
    if posted.separator not in ("", used.separator):
        return chosen.but(columns=()), only_sheets
    if text.split("\n")[:top] != old.source.split("\n")[:top]:
        return chosen.but(skip_rows=None), only_sheets
    if len(old.preview.columns) == 1:  # what is added may be the first line with a separator
        return chosen, only_sheets
    # Another header may name other roles.
    columns = used.columns if posted.skip_rows is None else ()
    return chosen, Choices(used.sheets, used.separator, columns=columns)


def _joined(filed: OwnList, typed: OwnList, language: Dialect) -> OwnList:
    """Joins their texts if that changes no word, which keeps unused columns; else their words."""
    words, both = filed.words + typed.words, None
    with suppress(Refusal):
        both = read_list(f"{filed.source.rstrip()}\n{typed.source}", language, filed.chosen)
    if both is None or both.words != words:
        both = read_list(box_text(OwnList(words), language), language)
    return both.but(notes=(ListNote("box_and_file"), *both.notes))
