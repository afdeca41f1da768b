from datetime import date, time
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from app.game.words.lists import workbooks
from app.game.words.lists.refusals import Unreadable
from tests.support.lists import read, refusal, shown, tap, texts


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


def test_a_sheet_becomes_text_that_reads_the_same_again():
    rows = [[], [None, "Palabra", None, "Pista"], [None, "Yo, robot", None, 'El "Che"'], [], []]
    own = read(saved(workbook(Cine=[*rows, [None, "Oso_x000D_\npolar"]])))
    assert shown(own) == 'Yo, robot ?El "Che", Oso polar'
    assert read(own.source.replace("\n", "\r\n")) == own


def test_the_first_sheet_is_read_and_the_other_visible_ones_can_be_chosen():
    book = workbook(Mar=["Faro"], Vacía=[], Cielo=["Palabra", "Nube"], Soluciones=["Sol"])
    book["Soluciones"].sheet_state = "hidden"
    own = read(saved(book))
    assert (shown(own), own.preview.sheets) == ("Faro", ("Mar", "Cielo"))
    assert shown(tap(own, sheet="Cielo")) == "Nube"
    assert refusal(own.source, sheet="Soluciones")[0] == Unreadable.LIST_NO_SHEET
    both = tap(own, sheet=["Mar", "Cielo"])
    assert shown(both) == "Faro, Nube"
    assert shown(read(f"{both.source}\nLuna", old=both)) == "Faro, Nube, Luna"


def test_another_sheet_loses_no_word_unnoticed_to_the_first_ones_title():
    header = ["Cosa", "Dónde"]
    book = workbook(
        A=["Tema 1", header, ["Faro", "mar"]],
        B=[header, ["Nube", "cielo"]],
        C=["Tema 3", ["Bicho", "Casa"], ["Oso", "cueva"]],
    )
    own = tap(tap(read(saved(book)), skip_rows=2), sheet="A/B/C")
    assert shown(own) == "Faro, Nube, Oso"
    assert [row.cells[0] for row in own.preview.rows if row.sentence] == ["Cosa", "Tema 3", "Bicho"]


def test_numbers_and_dates_are_written_in_the_rooms_language():
    values = {
        1984.0: "1984",
        0.1 + 0.2: "0,3",
        True: "VERDADERO",
        date(2024, 5, 2): "2 de mayo de 2024",
        time(15, 5): "15:05",
    }
    book = workbook(A=[*([value] for value in values), "#N/A"])
    assert texts(saved(book)) == list(values.values())


def test_an_open_document_sheet_is_read_without_its_empty_expanse():
    prefix = "urn:oasis:names:tc:opendocument:xmlns"
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    spaces = " ".join(f'xmlns:{name}="{prefix}:{name}:1.0"' for name in ("office", "table", "text"))
    content = (
        f'<office:document-content {spaces}><table:table table:name="Mar">'
        f"<table:table-row>{cell.format('Faro')}"
        '<table:table-cell table:number-columns-repeated="16383"/></table:table-row>'
        f"<table:table-row>{cell.format('007')}</table:table-row>"
        '<table:table-row table:number-rows-repeated="1048000">'
        "<table:table-cell/></table:table-row>"
        "</table:table></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    parts = {"mimetype": mimetype, "META-INF/manifest.xml": "<m/>", "content.xml": content}
    assert texts(zipped(parts)) == ["Faro", "007"]


def test_a_damaged_workbook_is_refused():
    assert refusal(saved(workbook(Mar=["Faro"]))[:-30])[0] == Unreadable.LIST_WORKBOOK


@pytest.mark.slow
def test_five_thousand_rows_of_twenty_columns_are_read():
    rows = [[f"Cosa {n}", *["algo"] * 19] for n in range(5000)]
    assert len(texts(saved(workbook(A=rows)))) == 5000


@pytest.mark.slow
@pytest.mark.parametrize("far_cell", ["T100000", "CL1000000", "XFD1048576"])
def test_a_small_workbook_that_is_huge_once_opened_is_refused(far_cell):
    book = workbook(Mar=["Faro"])
    book["Mar"][far_cell] = "Nube"
    assert refusal(saved(book))[0] == Unreadable.LIST_WORKBOOK_HUGE


@pytest.mark.slow
def test_a_workbook_with_too_much_text_is_refused():
    assert refusal(saved(workbook(Mar=["a" * 30_000] * 40)))[0] == Unreadable.LIST_WORKBOOK_HUGE


@pytest.mark.parametrize(("cap", "low"), [("MAX_MEMORY_MB", 1), ("TIMEOUT_SECONDS", 0.001)])
def test_a_workbook_is_given_only_so_much_memory_and_time(monkeypatch, cap, low):
    monkeypatch.setattr(workbooks, cap, low)
    book = workbook(Mar=["Faro"])
    book["Mar"]["B200000"] = "Nube"
    assert refusal(saved(book))[0] == Unreadable.LIST_WORKBOOK_HUGE
