"""The cells of an Excel or an OpenDocument workbook, read as a stream."""

from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse
from openpyxl import load_workbook

from app.game.rules.refusals import require
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.sheet_values import shown
from app.game.words.lists.table import MAX_SHEETS
from app.game.words.word import Dialect

_MAX_PLACES = 2_500_000  # rows and cells gone through, even empty ones
_MAX_REPEATS = 100
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


class SheetRow(NamedTuple):
    sheet: str
    number: int
    cells: dict[int, str]  # by column; none is empty


def excel_rows(file: BytesIO, language: Dialect) -> Iterator[SheetRow]:
    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    require(len(book.worksheets) <= MAX_SHEETS, Unreadable.LIST_SPRAWLS)
    places = 0
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        sheet.reset_dimensions()  # a file may misstate them
        for number, row in enumerate(sheet.iter_rows()):
            places += 1 + len(row)
            require(places <= _MAX_PLACES, Unreadable.LIST_SPRAWLS)
            if row:
                cells = {
                    at: shown(cell.value, cell.number_format or "", language)
                    for at, cell in enumerate(row)
                    if cell.value is not None
                }
                yield SheetRow(sheet.title, number, cells)


def open_document_rows(file: BytesIO) -> Iterator[SheetRow]:
    """Such a file keeps each cell's text as it is shown."""
    sheet, number, visible, hidden_styles = "", 0, True, set()
    for event, element in iterparse(BytesIO(ZipFile(file).read("content.xml")), ("start", "end")):
        if event == "end" and element.tag == f"{_STYLE}style":
            if any(each.get(f"{_TABLE}display") == "false" for each in element):
                hidden_styles.add(element.get(f"{_STYLE}name", ""))
        elif event == "start" and element.tag == f"{_TABLE}table":
            sheet, number = element.get(f"{_TABLE}name", ""), 0
            visible = element.get(f"{_TABLE}style-name") not in hidden_styles
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            repeats, cells = int(element.get(f"{_TABLE}number-rows-repeated", 1)), _cells(element)
            for again in range(min(repeats, _MAX_REPEATS) if cells and visible else 0):
                yield SheetRow(sheet, number + again, cells)
            number += repeats
            element.clear()


def _cells(row: Element) -> dict[int, str]:
    cells, at = {}, 0
    for cell in row:
        repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if text := " ".join(map(_text, cell.findall(f"{_TEXT}p"))):
            cells.update(dict.fromkeys(range(at, at + min(repeats, _MAX_REPEATS)), text))
            require(len(cells) <= 10 * _MAX_REPEATS, Unreadable.LIST_SPRAWLS)
        at += repeats
    return cells


def _text(paragraph: Element) -> str:
    for space in paragraph.iter():
        if space.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
            space.text = " "
    return "".join(paragraph.itertext())
