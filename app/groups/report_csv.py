"""Writes the report as CSV in which a spreadsheet takes all that people typed for text."""

import csv
import io
from collections.abc import Iterator

from app.game.words.lists.cells import as_sheet_text
from app.groups.views.report import Report
from app.web.render.translation import gettext as _

_ENCODING = "utf-8-sig"  # Excel takes a file without the mark for Windows-1252


def as_csv(report: Report) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in _rows(report):
        writer.writerow(as_sheet_text(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode(_ENCODING)


def _rows(report: Report) -> Iterator[tuple[str | int, ...]]:
    """The words come first, then an empty row, then the people."""
    counts = _("Rounds"), _("Impostor won"), _("Did not know it")
    yield _("Word"), _("Meaning"), *counts, _("Guesses")
    for row in report.words:
        word, guesses = row.word, " | ".join(row.guesses)
        yield word.text, word.meaning, row.rounds, row.impostor_wins, row.unknown_to, guesses
    yield ()
    yield _("Name"), _("Points"), _("Rounds")
    for member in report.members:
        yield member.name, member.points, member.rounds
