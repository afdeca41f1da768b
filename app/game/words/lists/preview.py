"""Picks the rows that the host is shown, with their cells as they will be played."""

from collections import Counter
from collections.abc import Sequence

from app.game.rules.list_notes import LEFT_OUT, RowNote
from app.game.rules.list_preview import ColumnRole, PreviewRow
from app.game.words.lists.cells import cell_text, excerpt
from app.game.words.lists.entries import playable
from app.game.words.lists.separators import Row
from app.game.words.word import LONGEST_WORD

_FIRST, _LAST = 5, 1
_OF_EACH_NOTE = 3


def preview_rows(rows: list[Row], roles: Sequence[ColumnRole]) -> tuple[PreviewRow, ...]:
    totals = Counter(row.note for row in rows)
    seen: Counter[RowNote | None] = Counter()
    shown, last_shown = [], -1
    for at, row in enumerate(rows):
        seen[row.note] += 1
        most = _OF_EACH_NOTE if row.note else _FIRST
        if seen[row.note] <= most or (not row.note and at >= len(rows) - _LAST):
            more = totals[row.note] - most if row.note and seen[row.note] == most else 0
            shown.append(
                PreviewRow(row.line, _cells(row, roles), row.note, more, at > last_shown + 1)
            )
            last_shown = at
    return tuple(shown)


def _cells(row: Row, roles: Sequence[ColumnRole]) -> tuple[str, ...]:
    played = {} if row.note in LEFT_OUT else playable(row, roles)[0]._asdict()
    texts = (played.get(role, cell_text(row.cell(at))) for at, role in enumerate(roles))
    return tuple(excerpt(text, LONGEST_WORD) for text in texts)
