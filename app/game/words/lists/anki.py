"""Anki's plain-text export, which says how to read it in lines that start with #."""

import re

from app.game.words.lists.cells import read_rows
from app.game.words.lists.table import Table

_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column)"
    r":(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


def read_anki(lines: list[str]) -> Table | None:
    settings: dict[str, str] = {}
    start = 0
    for line in lines:
        if found := _SETTING.fullmatch(line.strip()):
            settings[found[1]] = found[2].strip("\t ")
        elif line.strip():
            break
        start += 1
    if not settings:
        return None
    text = "\n".join(lines[start:])
    named = settings.get("separator", "").lower()
    usual = next((each for each in "\t|;," if each in text), "\t")
    mark = named if named in _SEPARATORS.values() else _SEPARATORS.get(named.strip(",;"), usual)
    separator = "," if mark == "," else re.escape(mark)
    names = read_rows(settings.get("columns", ""), separator)
    headings = [cell for row in names for cell in row.cells]
    for name, value in settings.items():
        if name.endswith(" column") and (place := re.match(r"[1-9]\d?", value)):
            headings += [""] * (int(place[0]) - len(headings))
            headings[int(place[0]) - 1] = name.removesuffix(" column")
    rows, html = list(read_rows(text, separator, start + 1)), settings.get("html", "").lower()
    if html.startswith("false"):
        return Table(rows, headings, markup="none")
    return Table(rows, headings, markup="html" if html else "maybe")
