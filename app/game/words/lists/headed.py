"""Reads the rows under a header, and lines up tables that come one after another."""

import re
from collections.abc import Sequence

from app.game.words.lists.cells import read_rows, trimmed, with_rest_joined
from app.game.words.lists.column_names import DOWNLOAD_HEADINGS, name_of
from app.game.words.lists.header import RULER, Header, names_two_roles
from app.game.words.lists.plain import without_headings
from app.game.words.lists.table import Notes, Row, Table

_MAX_TITLE_LINES = 5
_MAX_TABLES = 200
_MAX_COLUMNS = 100


def read_headed(lines: list[str], header: Header, first_line: int, notes: Notes) -> Table:
    if tuple(header.headings) in DOWNLOAD_HEADINGS and "|" not in header.separator:
        rows = _rows(lines, header, first_line, notes)
        return Table(
            [row for row in rows if row.cells != header.headings],
            header.headings,
            markup="verbatim",
        )
    lines = [line if not RULER.fullmatch(line) else "" for line in lines]
    rows = _rows(without_headings(lines, first_line, notes), header, first_line, notes)
    tables: list[tuple[list[str], list[Row]]] = [(header.headings, [])]
    openings = {heading.lower() for heading in header.headings if heading}
    for row in rows:
        again = len(openings & {cell.lower() for cell in row.cells}) >= min(2, len(openings))
        if again and len(tables) < _MAX_TABLES and _is_header(row, header):
            tables.append((row.cells, []))
        else:
            tables[-1][1].append(row)
    table = lined_up([Table(rows, headings) for headings, rows in tables])
    if lines[header.at].lstrip().startswith("|"):  # the edge of a Markdown table is no column
        rows = [
            row._replace(cells=[cell.replace("\\|", "|") for cell in row.cells[not row.cells[0] :]])
            for row in table.rows
        ]
        return Table(rows, table.headings[1:])
    return table


def _is_header(row: Row, header: Header) -> bool:
    return row.cells == header.headings or names_two_roles(row.cells[:_MAX_COLUMNS])


def _rows(lines: list[str], header: Header, first_line: int, notes: Notes) -> list[Row]:
    separator, width = header.separator, len(header.headings)
    above = list(read_rows("\n".join(lines[: header.at]), separator, first_line))
    below = read_rows("\n".join(lines[header.at + 1 :]), separator, first_line + header.at + 1)
    if _is_title(above, header, first_line):
        for row in above:
            notes.add("headings", row.line, row.source.strip(" \t\n,;"))
        above = []
    prose_last = name_of(header.headings[-1]).sense != "word"
    edged = lines[header.at].lstrip().startswith("|")
    rows = []
    for row in (*above, *below):
        if is_misfit(row, separator) or (edged and "|" not in row.source):
            notes.add("misfits", row.line, row.source)
        elif header.typed and len(row.cells) > width:
            cells = re.split(separator, row.source.strip(), maxsplit=width - 1)
            rows.append(row._replace(cells=cells))
        else:
            rows.append(with_rest_joined(row, width, separator) if prose_last else row)
    return rows


def is_misfit(row: Row, separator: str) -> bool:
    """Whether a row is separated in another way than its table."""
    return (
        len(row.cells) == 1
        and bool(re.search(r"[,;\t](?!\d)", row.cells[0]))
        and not re.search(rf'"|{separator}', row.source)
    )


def _is_title(above: list[Row], header: Header, first_line: int) -> bool:
    """Sorting a sheet leaves its header among the words, and those are no title."""
    if not above or len(above) > _MAX_TITLE_LINES:
        return False
    set_apart = first_line + header.at - above[-1].line > 1
    tight = rf'[\w"](?:{header.separator})[\w"]'
    return set_apart or not all(re.search(tight, row.source) for row in above)


def lined_up(tables: Sequence[Table]) -> Table:
    """One table of several. Columns with the same name, or else in the same place, are one."""
    if len(tables) == 1:
        return tables[0]
    headings = list(next((table.headings for table in tables if table.headings), ()))
    known = [_identity(heading) for heading in headings[:_MAX_COLUMNS]]
    rows: list[Row] = []
    for table in tables:
        if not table.headings and table.width == 1 and "word" in known:
            places = [known.index("word")]
        elif table.headings and list(table.headings) != headings[: len(table.headings)]:
            places = _places(table.headings, headings, known)
        else:
            places = []
        rows += (_moved(row, places, len(known)) for row in table.rows)
    return Table(rows, headings, glossed=all(table.glossed for table in tables))


def _places(own: Sequence[str], headings: list[str], known: list[str]) -> list[int]:
    """Where each of a table's columns goes. Adds those that are new to `headings` and `known`."""
    places: list[int] = []
    for heading in own[:_MAX_COLUMNS]:
        identity = _identity(heading)
        is_new = identity not in known or known.index(identity) in places
        if is_new and len(known) < _MAX_COLUMNS:
            headings.append(heading)
            known.append(identity)
            places.append(len(known) - 1)
        else:
            places.append(known.index(identity) if identity in known else len(known) - 1)
    return places


def _identity(heading: str) -> str:
    name = name_of(heading)
    if name.sense in ("aside", "unknown"):
        return heading.lower()
    return name.language if name.sense == "language" else name.sense.replace("subject", "word")


def _moved(row: Row, places: list[int], width: int) -> Row:
    if not places:
        return row
    cells = [""] * width
    for place, cell in zip(places, row.cells, strict=False):
        cells[place] = cell
    return row._replace(cells=trimmed(cells + row.cells[len(places) :]))
