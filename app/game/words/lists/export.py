"""Writes a list as CSV that a spreadsheet opens as text, and that reads back the same."""

import csv
import io
import re
from collections.abc import Sequence

from app.game.words.lists.cells import guarded
from app.game.words.word import Word
from app.languages import language_of

# `csv` quotes only its own delimiter, and the reader may take any of these for one.
_NEEDS_QUOTES = re.compile(r"[“«;|，、；،؛=(（→:/]| [-–—] |->")


def as_csv(words: Sequence[Word], language: str, *, all_columns: bool = True) -> str:
    """Aliases need no column: they are in the word's text."""
    rows = [(word.text, word.hint, word.meaning, word.similar) for word in words]
    used = [at for at in range(4) if all_columns or any(row[at] for row in rows)]
    text = io.StringIO()
    writer, quoting = csv.writer(text), csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(language_of(language).list_headings[at] for at in used)
    for row in rows:
        cells = [row[at] and guarded(row[at]) for at in used]
        (quoting if _NEEDS_QUOTES.search("".join(cells)) else writer).writerow(cells)
    return text.getvalue()
