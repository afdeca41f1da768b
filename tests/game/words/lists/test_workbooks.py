import subprocess
import sys
from datetime import date, time
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.xml.constants import REL_NS

from app.game.rules.refusals import RoomRefusal
from app.game.words.lists.refusals import Unreadable
from tests.support.lists import noted, read, refusal, shown, texts

SHEET = "xl/worksheets/sheet1.xml"


def saved(book):
    book.save(data := BytesIO())
    return data.getvalue()


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([row] if isinstance(row, str) else row)
    return book


def zipped(parts):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content, compress_type=0 if name == "mimetype" else None)
    return data.getvalue()


def altered(old, new, part=SHEET, data=None):
    archive = ZipFile(BytesIO(data or saved(workbook(Mar=["Faro"]))))
    parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


def open_document(rows):
    prefix = "urn:oasis:names:tc:opendocument:xmlns"
    content = f'<d xmlns="{prefix}:table:1.0" xmlns:t="{prefix}:table:1.0" '
    content += f'xmlns:x="{prefix}:text:1.0" xmlns:s="{prefix}:style:1.0">'
    content += '<s:style s:name="off"><s:table-properties t:display="false"/></s:style>'
    content += f'<table t:name="Mar">{rows}</table><table t:style-name="off">{rows}</table></d>'
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": mimetype, "content.xml": content})


@pytest.mark.parametrize(
    ("sheets", "words", "notes"),
    [
        ({"A": ["Yo, robot", 'El "Che"', "Oso\npolar"]}, 'Yo, robot, El "Che", Oso polar', ""),
        (
            {"A": [[], [None, "Palabra", None, "Pista"], [None, "Faro", None, "a, b"]]},
            "Faro ?a, b",
            "",
        ),
        ({"A": [["faro", "torre"], ["nube"]]}, "faro, nube", "ask_columns"),
        ({"Mar": ["Faro", "Ola"], "Vacía": [], "Cielo": ["Nube"]}, "Faro, Ola, Nube", ""),
        ({"Mar": ["MAR", "Ola"], "Cielo": ["Cielo", "Nube"]}, "Ola, Nube", "headings"),
        ({"Mar": ["Palabra", "Faro"], "Cielo": ["Palabra", "Nube"]}, "Faro, Nube", ""),
        (
            {
                "Mar": [["Tema", "Palabra", "Pista"], ["mar", "Faro", "Luz"]],
                "Cielo": [["Clue", "Word", "Meaning"], ["Gris", "Nube", "Vapor"]],
                "Más": ["Sol"],
            },
            "Faro ?Luz, Nube ?Gris =Vapor, Sol",
            "",
        ),
    ],
)
def test_a_workbook_has_one_sheet_or_one_a_theme(sheets, words, notes):
    own = read(saved(workbook(**sheets)))
    assert (shown(own), noted(own)) == (words, notes)
    assert read(own.source.replace("\n", "\r\n")) == own


def test_a_hidden_sheet_is_not_read():
    book = workbook(Mar=["Faro"], Soluciones=["Nube"])
    book["Soluciones"].sheet_state = "hidden"
    assert texts(saved(book)) == ["Faro"]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (1984.0, "General", "1984"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (-2.5, "0.00", "-2.50"),
        (20000, '#,##0 "leguas"', "20,000 leguas"),
        (5, r"#,##0.00\ [$€-C0A];[Red]0", "5.00 €"),
        (0.125, "0%", "13%"),
        (1.5, "# ?/?", "1 1/2"),
        (True, "General", "VERDADERO"),
        (date(2024, 5, 2), "mm-dd-yy", "02/05/2024"),
        (date(2024, 5, 2), "yyyy-mm-dd", "2024-05-02"),
        (date(2024, 5, 2), "d-mmm", "2-may"),
        (date(2024, 5, 2), r'[$-C0A]d\ "de"\ mmmm;@', "2 de mayo"),
        (time(15, 5), "h:mm AM/PM", "3:05 PM"),
    ],
)
def test_numbers_and_dates_are_as_the_sheet_shows_them(value, number_format, text):
    book = workbook(A=["Faro", [value]])
    book["A"]["A2"].number_format = number_format
    assert texts(saved(book)) == ["Faro", text]


def test_an_open_document_sheet_is_read_without_its_empty_expanse_or_a_hidden_sheet():
    rows = (
        "<table-row><table-cell><x:p>Oso<x:s/><x:span>polar</x:span></x:p></table-cell>"
        '<table-cell t:number-columns-repeated="16383"/></table-row>'
        '<table-row t:number-rows-repeated="1048000"><table-cell/></table-row>'
        "<table-row><table-cell><x:p>007</x:p></table-cell></table-row>"
    )
    assert read(open_document(rows)).source == "Oso polar\n\n007\n"


def test_a_cell_in_the_far_corner_is_read():
    book = workbook(Mar=["Faro"])
    book["Mar"]["XFD1048576"] = "Nube"
    assert read(saved(book)).source == "Faro\t\n\n\tNube\n"


def test_a_workbook_that_is_too_much_or_damaged_is_refused():
    end = b"</sheetData>"
    assert refusal(altered(end, b" " * 9_000_000 + end))[0] == Unreadable.LIST_UNPACKS
    assert refusal(altered(end, b"<row/>" * 200_000 + end))[0] == Unreadable.LIST_SPRAWLS
    assert refusal(altered(b'<row r="1"', b'<row r="99999999999"'))[0] == Unreadable.LIST_SPRAWLS
    assert refusal(altered(end, b""))[0] == Unreadable.LIST_WORKBOOK
    assert refusal(saved(workbook(Mar=["Faro"]))[:-30])[0] == Unreadable.LIST_WORKBOOK
    assert refusal(saved(workbook(Mar=["a" * 30_000] * 40)))[0] == RoomRefusal.TOO_BIG
    assert refusal(saved(workbook(Mar=[])))[0] == Unreadable.LIST_EMPTY


def test_a_workbook_that_lists_one_part_as_many_sheets_is_refused():
    heavy = altered(b"</sheetData>", b" " * 7_000_000 + b"</sheetData>")
    more = b'<sheet name="B" sheetId="2" r:id="rId1" xmlns:r="%s"/>' % REL_NS.encode()
    data = altered(b"</sheets>", more * 40 + b"</sheets>", "xl/workbook.xml", heavy)
    assert refusal(data)[0] == Unreadable.LIST_SPRAWLS


def test_a_workbook_that_understates_its_size_is_refused():
    data = bytearray(altered(b"</worksheet>", b"</worksheet>" + b" " * 9_000_000))
    size_at = data.rindex(SHEET.encode()) - 22  # in the archive's directory
    data[size_at : size_at + 4] = (2000).to_bytes(4, "little")
    assert refusal(bytes(data))[0] == Unreadable.LIST_WORKBOOK


def test_the_library_is_not_loaded_until_a_workbook_comes():
    code = "import sys, app.game.words.lists.reading; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
