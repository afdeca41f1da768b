"""Writes the report as CSV in which a spreadsheet takes all that people typed for text."""

import csv
import io

from app.game.words.lists.cells import guarded
from app.groups.views.report import Report
from app.web.render.translation import gettext as _


def as_csv(report: Report) -> bytes:
    """The words come first, then an empty row, then the people."""
    words = [
        (
            r.word.text,
            r.word.meaning,
            r.rounds,
            r.impostor_wins,
            r.unknown_to,
            " | ".join(r.guesses),
        )
        for r in report.words
    ]
    rows: list[tuple[str | int, ...]] = [
        (
            _("Word"),
            _("Meaning"),
            _("Rounds"),
            _("Impostor won"),
            _("Did not know it"),
            _("Guesses"),
        ),
        *map(_as_text, words),
        (),
        (_("Name"), _("Points"), _("Rounds")),
        *(_as_text((member.name, member.points, member.rounds)) for member in report.members),
    ]
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode(
        "utf-8-sig"
    )  # Excel takes a file without the mark for Windows-1252


def _as_text(row: tuple[str | int, ...]) -> tuple[str | int, ...]:
    return tuple(guarded(cell) if cell and isinstance(cell, str) else cell for cell in row)
