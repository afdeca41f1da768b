"""A list as CSV that a spreadsheet opens as text, and that reads back the same."""

import csv
import io
import re
from collections.abc import Iterable

from app.game.words.lists.numbering import MONTHS
from app.game.words.word import Word
from app.languages import LANGUAGES, language_of

# What a spreadsheet would make a formula, a number, a date, a time or a truth value.
_FORMULA = r"[=+\-@＝＋－＠]"
_MONTH = "|".join([*MONTHS, "sept", *sorted({month[:3] for month in MONTHS})])
_VALUE = rf"(?=\D*+\d)(?:[\d\s.,:/%$€£()+-]|[ap]\.? ?m\b|de\b|d['’]|(?:{_MONTH})\b|e(?=[\d+-]))++\Z"
_TRUTH = "|".join(truth for language in LANGUAGES.values() for truth in language.sheet_truths)
_RISK = rf"'*+(?:{_FORMULA}|{_VALUE}|(?:{_TRUTH})\Z|#[\w/]++[!?]?\Z)"
# Where lists are separated by semicolons, one of those starts a cell too.
_AT_RISK = re.compile(rf"(?i)\A(?={_RISK})|(?<=;)(?=['\"]*+{_FORMULA})")
_GUARD = re.compile(rf"(?i)\A'(?={_RISK})|(?<=;)'(?=['\"]*+{_FORMULA})")


def as_csv(words: Iterable[Word], language: str) -> str:
    """Aliases need no column: they are in the word's text."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\r\n")
    quoting = csv.writer(text, lineterminator="\r\n", quoting=csv.QUOTE_ALL)
    writer.writerow(language_of(language).list_headings)
    for word in words:
        texts = (word.text, word.hint, word.meaning, word.similar)
        cells = [_AT_RISK.sub("'", cell) for cell in texts]
        # Our reader, unlike `csv`, takes a phone's quotation marks for a cell's.
        (quoting if re.search("[“«;|]", "".join(cells)) else writer).writerow(cells)
    return text.getvalue()


def unguarded(cell: str) -> str:
    """Without the apostrophes that `as_csv` adds."""
    return _GUARD.sub("", cell) if "'" in cell else cell
