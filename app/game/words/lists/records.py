"""Lists that name each part, as chatbots and YAML do: "Palabra: Faro", then "Pista: Costa"."""

import re

from app.game.words.lists.cells import trimmed
from app.game.words.lists.column_names import name_of
from app.game.words.lists.header import names_two_roles
from app.game.words.lists.table import Notes, Row, Table

_KEY = re.compile(r"(?:^[\W\d]{0,8}| [-–—|/] |[,;] )\**([^\W\d]{3,12})(?::\**|\*\*:) ")
_MAX_KEYS = 8
_SAMPLE = 20


def read_records(lines: list[str], first_line: int, notes: Notes) -> Table | None:
    filled = [(first_line + at, line) for at, line in enumerate(lines) if line.strip()]
    named = [[key for key, _ in _fields(line)] for _, line in filled[:_SAMPLE]]
    keys = list(dict.fromkeys(key for each in named for key in each))[:_MAX_KEYS]
    if sum(map(bool, named)) * 2 <= len(named) or not names_two_roles(keys):
        return None
    records: list[tuple[int, dict[str, str]]] = []
    for number, line in filled:
        fields = _fields(line)
        if not fields or any(key not in keys for key, _ in fields):
            notes.add("misfits", number, line)
            continue
        for key, value in fields:
            if not records or key == keys[0] or key in records[-1][1]:
                records.append((number, {}))
            records[-1][1][key] = value
    rows = [Row(line, trimmed([record.get(key, "") for key in keys])) for line, record in records]
    return Table(rows, keys)


def _fields(line: str) -> list[tuple[str, str]]:
    before, *parts = _KEY.split(line, maxsplit=_MAX_KEYS)
    fields = [
        (key.lower(), text.strip()) for key, text in zip(parts[::2], parts[1::2], strict=True)
    ]
    known = not before and all(name_of(key).sense != "unknown" for key, _ in fields)
    return fields if known else []
