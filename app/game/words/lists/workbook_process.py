"""The program that `workbooks.py` runs: a workbook comes in, and its visible sheets go out."""

import json
import os
import re
import sys
import time
from datetime import date, datetime
from datetime import time as time_of_day
from io import BytesIO
from threading import Thread
from typing import Any

import psutil
from babel.dates import format_date
from babel.numbers import get_decimal_symbol
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

TOO_BIG = 3

_NEEDS_QUOTES = re.compile(r'[,;|"“«，、；،؛]|\A[\[{<=]')


def main(job: dict[str, Any]) -> None:
    Thread(target=_watch_memory, args=(job["max_memory"],), daemon=True).start()
    book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            if sheet.height * sheet.width > job["max_cells"]:
                sys.exit(TOO_BIG)
            if text := _sheet_text(sheet.to_python(), job):
                sheets[" ".join(about.name.split())] = text
    named = [f"=== {name} ===\n{text}" for name, text in sheets.items()]
    output = "\n\n".join(named if len(sheets) > 1 else sheets.values()).encode()
    if len(output) > job["max_bytes"]:
        sys.exit(TOO_BIG)
    sys.stdout.buffer.write(output)


def _watch_memory(most: int) -> None:
    """`resource` could set a limit on Linux, but not on Windows or macOS."""
    while psutil.Process().memory_info().rss < most:
        time.sleep(0.01)
    os._exit(TOO_BIG)


def _sheet_text(rows: list[list[Any]], job: dict[str, Any]) -> str:
    """Empty columns are closed up, and a run of empty rows is one."""
    filled = sorted({at for row in rows for at, value in enumerate(row) if value != ""})
    lines = ("\t".join(_quoted(_shown(row[at], job)) for at in filled) for row in rows)
    text = "\n".join(line if line.strip() else "" for line in lines)
    return re.sub(r"\n{3,}", "\n\n", text).strip("\n")


def _shown(value: object, job: dict[str, Any]) -> str:
    match value:
        case bool():
            return str(job["truths"][value])
        case float() if not value.is_integer():
            return f"{value:.15g}".replace(".", get_decimal_symbol(job["locale"]))
        case float():
            return f"{value:.15g}"
        case datetime():
            return f"{_shown(value.date(), job)} {_shown(value.time(), job)}"
        case date():
            return format_date(value, "long", job["locale"])
        case time_of_day():
            return value.isoformat("seconds" if value.second else "minutes")
    return " ".join(str(value).split())


def _quoted(cell: str) -> str:
    """`csv` would quote only a tab, and the text must not look as if commas separate it."""
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
