"""Writes a workbook out as text, which is then read like any other list and can be edited."""

import re
import warnings
from collections.abc import Iterable
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.words.lists.cells import SEPARATORS
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.table import MAX_CELLS, MAX_KB, MAX_ROWS
from app.game.words.text import fold
from app.game.words.word import Dialect

if TYPE_CHECKING:
    from app.game.words.lists.sheets import SheetRow

MAX_UNPACKED_MB = 8

_OPEN_DOCUMENT = b"opendocument.spreadsheet"
_MAX_WORK = 180_000  # in XML elements, which is what takes time: 5,000 rows of seven columns fit
_MAX_PARTS = 500
_SPACE = re.compile(r"[\s\x00-\x1f]+")
_NEEDS_QUOTES = re.compile(rf'[{SEPARATORS}"“«]|\A[\[{{<]')


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and (
        b"xl/workbook.xml" in data or _OPEN_DOCUMENT in data[:200]
    )


def as_text(data: bytes, language: Dialect) -> str:
    # Only a worker that is sent a workbook pays for the library.
    from app.game.words.lists import sheets

    try:
        if _OPEN_DOCUMENT in data[:200]:
            return _written(sheets.open_document_rows(_unpacked(data)))
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl would not save
            return _written(sheets.excel_rows(_unpacked(data), language))
    except Refusal:
        raise
    except Exception as error:  # a damaged file raises nearly anything
        raise Refusal(Unreadable.LIST_WORKBOOK) from error


def _unpacked(data: bytes) -> BytesIO:
    """The same archive with no compression, once it is known to be small."""
    room, plain = MAX_UNPACKED_MB * 1024 * 1024, BytesIO()
    with ZipFile(BytesIO(data)) as packed, ZipFile(plain, "w") as archive:
        require(len(packed.infolist()) <= _MAX_PARTS, Unreadable.LIST_SPRAWLS)
        for name, part in {part.filename: part for part in packed.infolist()}.items():
            require(part.compress_type in (ZIP_STORED, ZIP_DEFLATED), Unreadable.LIST_WORKBOOK)
            room -= part.file_size
            require(room >= 0, Unreadable.LIST_UNPACKS, most=MAX_UNPACKED_MB)
            with packed.open(part) as stream:  # a part may be far bigger than it says
                archive.writestr(name, stream.read(part.file_size))
    require(_work(plain.getvalue()) <= _MAX_WORK, Unreadable.LIST_SPRAWLS)
    return _Metered(plain.getvalue())


def _work(xml: bytes) -> int:
    return xml.count(b"<") - xml.count(b"</") + len(xml) // 200


class _Metered(BytesIO):
    """A sheet may be read twice, but a workbook could list one part as a thousand sheets."""

    left = 2 * _MAX_WORK

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self.left -= _work(chunk) + 20
        require(self.left >= 0, Unreadable.LIST_SPRAWLS)
        return chunk


def _written(rows: Iterable["SheetRow"]) -> str:
    kept, size = [], 0
    for row in rows:
        size += sum(len(cell) + 1 for cell in row.cells.values())
        require(size <= MAX_KB * 1024, RoomRefusal.TOO_BIG, most=MAX_KB)
        cells = {at: text for at, c in row.cells.items() if (text := _SPACE.sub(" ", c).strip())}
        if cells:
            kept.append(row._replace(cells=cells))
            require(len(kept) <= MAX_ROWS, Unreadable.LIST_SPRAWLS)
    sheets = [(name, list(rows)) for name, rows in groupby(kept, key=lambda row: row.sheet)]
    if len(sheets) == 1:
        return _sheet(sheets[0][1])
    return "\n".join(f"=== {_title(name)} ===\n{_sheet(rows, name)}" for name, rows in sheets)


def _title(name: str) -> str:
    return _SPACE.sub(" ", name)[:40] or "-"


def _sheet(rows: list["SheetRow"], theme: str = "") -> str:
    """Empty columns are closed up, and a run of empty rows is one."""
    columns = sorted({at for row in rows for at in row.cells})
    require(len(columns) * len(rows) <= MAX_CELLS, Unreadable.LIST_SPRAWLS)
    lines, last = [], rows[0].number
    for row in rows:
        lines += [""] * (row.number > last + 1)
        lines.append("\t".join(_quoted(row.cells.get(at, "")) for at in columns))
        last = row.number
    if len(rows[0].cells) == 1 and len(rows) > 1 and fold(theme) == fold(lines[0][:100]) != "":
        lines[0] = f"# {lines[0].strip()}"
    return "\n".join(lines) + "\n"


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell
