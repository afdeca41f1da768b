"""Proposes how many rows at the top are no words. "Palabra" can also be just a word to play."""

from app.game.words.lists.column_names import name_of
from app.game.words.lists.limits import MAX_COLUMNS
from app.game.words.lists.separators import Row

_TOP = 6  # rows


def propose_skip(rows: list[Row]) -> int:
    """The rows down to a known header are skipped, and otherwise none."""
    top = range(min(len(rows), _TOP))
    headers = [at for at in top if _is_header(rows, at)]
    # A title such as "Palabras" looks like a header too, but the true one is wider.
    return max(headers, key=lambda at: len(rows[at].filled), default=-1) + 1


def _is_header(rows: list[Row], at: int) -> bool:
    names = [name_of(cell) for cell in rows[at].filled[:MAX_COLUMNS]]
    known = {(name.sense, name.language) for name in names if name.sense != "unknown"}
    says_word = any(name.sense == "word" and name.is_exact for name in names)
    if says_word and len(known) > 1:
        return True
    is_known = says_word or (len(known) > 1 and 2 * len(known) >= len(set(names)))
    is_known = is_known and (len(rows) > at + 1 or len(names) == 1)
    return (is_known or rows[at].is_header) and all(_is_title(rows, above) for above in range(at))


def _is_title(rows: list[Row], at: int) -> bool:
    """A title is alone on its row, and something tells it from the words under it."""
    row, below = rows[at], rows[at + 1 : at + _TOP]
    if row.note == "heading" or len(row.filled) > 1 or not below:
        return row.note == "heading"
    is_set_apart = below[0].line - row.line > 1
    return is_set_apart or _stands_out(row, below) or any(len(each.filled) > 1 for each in below)


def _stands_out(row: Row, below: list[Row]) -> bool:
    """A row stands out by more words, capitals or a number that no row under it has."""

    def looks(text: str) -> tuple[int, ...]:
        return len(text.split()), text.isupper(), text[0].isupper(), any(map(str.isdigit, text))

    traits = zip(*(looks(each.filled[0]) for each in (row, *below)), strict=True)
    return any(own > max(others) for own, *others in traits)


def may_start_with_a_title(rows: list[Row]) -> bool:
    top = [row for row in rows[: 2 * _TOP] if row.note != "heading"]
    if len(top) < 3:
        return False
    says_word = any(name_of(row.filled[0]).sense == "word" for row in top[:3])
    return says_word or _is_title(top, 0) or _stands_out(top[0], top[1:])


def note_later_headers(rows: list[Row], header: list[str]) -> None:
    """Notes each header under the first. Rows under one in another order are put in line."""
    names = [cell.casefold() for cell in header]
    order: list[int] = []
    for row in rows:
        own = [cell.casefold() for cell in row.cells]
        if row.is_header or (names and sorted(own) == sorted(names)):
            row.note = row.note if row.note == "skipped" else "heading"
            is_shuffled = own != names and sorted(own) == sorted(set(names))
            order = [own.index(name) for name in names] if is_shuffled else []
        elif order:
            row.cells = [row.cell(at) for at in order] + row.cells[len(order) :]
