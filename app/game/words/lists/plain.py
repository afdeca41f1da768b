"""A plain list: every cell is a word, but for headings, labels and numbering."""

import re
from itertools import pairwise

from app.game.words.lists.cells import ANY_SEPARATOR, SEPARATORS, read_rows
from app.game.words.lists.numbering import MARKER, without_number_column
from app.game.words.lists.table import MAX_ROWS, Notes, Row

_HEADING = re.compile(rf"\s*+(?:#{{1,6}} ++[^{SEPARATORS}].*|[^\t\"]*:\**[ \t,;]*+)")
_UNDERLINE = re.compile(r"={3,}+")
_BULLETED = re.compile(rf"\s*+{MARKER}")
_LABEL = re.compile(rf'\s*+(?:{MARKER} )?\**([^\W\d][^:："{SEPARATORS}]{{0,40}})(?::\** |：)')
_NAMED = re.compile(r"(?i)\A(\s*+)(?:palabras|words) ?:")
_SEPARATED = re.compile(r"[,;，、；،؛](?!\d)")
_CHAIN = re.compile(r"(?<=\S) [-–—/·•] |(?<=[^\W\d])[/·•・](?=[^\W\d])")
_LONGEST_HEADING = 300
_SAMPLE = 200
_LONGEST_LABEL = 4  # words


def without_headings(lines: list[str], first_line: int, notes: Notes) -> list[str]:
    """Headings become blank lines, so that the others keep their numbers."""
    kept = list(lines)
    over_bullets = _over_bullets(lines)
    for at, line in enumerate(lines):
        if not line or len(line) > _LONGEST_HEADING:
            continue
        underlined = at + 1 < len(lines) and _UNDERLINE.fullmatch(lines[at + 1])
        marked = at in over_bullets or underlined or _HEADING.fullmatch(line)
        if marked and (line.startswith("#") or not re.search(r"\w[,;|\t]\w", line)):
            notes.add("headings", first_line + at, line.strip("#*,; \t"))
            kept[at] = ""
    return kept


def _over_bullets(lines: list[str]) -> set[int]:
    """The lines with no bullet, if there are few and each starts a run of bullets."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    bare = {at for at in filled if not _BULLETED.match(lines[at])}
    over = {at for at, below in pairwise(filled) if at in bare and below not in bare}
    return bare if bare == over and len(bare) * 2 < len(filled) and filled[0] in bare else set()


def is_by_themes(lines: list[str], headings: int) -> bool:
    """Whether the lines are lists of words, each under its heading or after its label."""
    filled = [line for line in lines if line.strip()][:_SAMPLE]
    if 1 < headings >= len(filled) / 2:
        return all(
            re.fullmatch(r"[^\t:(=–—]+", line) and " - " not in line and ", " in line
            for line in filled
        )
    lists = [line for line in filled if _labels_a_list(line)]
    # "Faro: luz, costa" is likelier a word and its meaning.
    themes = [
        line for line in lists if re.search(r"s\**:", line) or len(_SEPARATED.findall(line)) > 1
    ]
    return len(lists) * 2 >= len(filled) and (len(filled) == 1 or len(themes) * 2 >= len(lists))


def _labels_a_list(line: str) -> bool:
    """True of "Animales: perro, gato", and not of "Faro: torre alta, con una luz arriba"."""
    label = _LABEL.match(line)
    if not label or len(label[1].split()) > _LONGEST_LABEL:
        return False
    items = _SEPARATED.split(line[label.end() :].strip(" ,;"))
    return len(items) > 1 and sum(len(item.split()) for item in items) <= 2 * len(items)


def read_plain(lines: list[str], separator: str, first_line: int, notes: Notes) -> list[Row]:
    lines = _without_labels(lines, first_line, notes)
    text = _NAMED.sub(r"\1", "\n".join(lines))
    rows = list(read_rows(text, separator or _separator(lines), first_line))
    grid = without_number_column([[cell for cell in row.cells if cell] for row in rows])
    rows = [row._replace(cells=cells) for row, cells in zip(rows, grid, strict=True) if cells]
    split = [row for row in rows if len(row.cells) > 1]
    if len(split) * 2 < len(rows):
        for row in split:
            notes.add("split", row.line, row.source)
    return [_unchained(row, alone=len(rows) == 1) for row in _without_count(rows, notes)]


def _without_labels(lines: list[str], first_line: int, notes: Notes) -> list[str]:
    listing = {at for at, line in enumerate(lines) if line and _labels_a_list(line)}
    mostly = len(listing) * 2 >= sum(map(bool, lines))
    kept = list(lines)
    for at in range(len(lines)) if mostly else sorted(listing):
        if label := _LABEL.match(lines[at]):
            kept[at] = lines[at][label.end() :]
            if label[1].strip().lower() not in ("palabras", "words"):
                notes.add("headings", first_line + at, label[1].strip("*"))
    return kept


def _separator(lines: list[str]) -> str:
    """In a grid of tabs or semicolons, a comma is part of its cell."""
    filled = [line for line in lines if line.strip(" \t;")]
    for separator in "\t;":
        inside = any(separator in line.strip(" \t;") for line in filled)
        if len(filled) > 1 and inside and len({line.count(separator) for line in filled}) == 1:
            return separator
    return ANY_SEPARATOR


def _without_count(rows: list[Row], notes: Notes) -> list[Row]:
    """Some programs start a list with how many words it has, or with its unit's number."""
    if len(rows) < 3 or not re.fullmatch(r"[1-9]\d{0,3}", first := " ".join(rows[0].cells)):
        return rows
    set_apart = rows[1].line - rows[0].line > 1 and rows[2].line - rows[1].line == 1
    counts = int(first) == len(rows) - 1 or (set_apart and len(first) < 3)
    if not counts or any(row.cells[0].isdigit() for row in rows[1:]):
        return rows
    notes.add("headings", rows[0].line, first)
    return rows[1:]


def _unchained(row: Row, alone: bool) -> Row:
    """Among other lines, "coche / auto / carro" is one word. By itself it is a list."""
    if len(row.cells) > 1 or '"' in row.source:
        return row
    links = _CHAIN.split(row.cells[0], maxsplit=MAX_ROWS)
    return row._replace(cells=links) if len(links) >= (3 if alone else 5) else row
