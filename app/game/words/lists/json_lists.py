"""Lists kept as JSON, or as the Python and JavaScript that look like it."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from app.game.rules.refusals import Refusal, require
from app.game.words.lists.cells import trimmed
from app.game.words.lists.column_names import name_of
from app.game.words.lists.header import names_two_roles
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.table import MAX_CELLS, Notes, Row, Table

_START = re.compile(
    r"""\s*+(?:(?://|# ).*+\s*+)*+(?:(?:export )?(?:const |let |var )?\w++ ?= ?)?"""
    r"""(?=[\[{][\s\[{]*+(?:["'“‘]|[\]}]|[\d.]++\s*+,)|[\s\[]*+\{\s*+\w++:)"""
)
_TOKEN = re.compile(
    r"""(?P<json>"(?:[^"\\\n]++|\\.)*+"?)|'(?P<single>(?:[^'\\\n]++|\\.)*+)'?"""
    r"""|[“‘](?P<curly>[^”’\n]*+)[”’]?|(?P<bare>[\w.+-]++)|,(?=\s*+[\]}])|(?P<next>\}(?=\s*+\{))"""
    r"|(?://|# ).*+"
)
_NOTHING = ("null", "None", "true", "false", "True", "False")
_MAX_KEYS = 50

Cell = tuple[int, str]  # with its line
Record = dict[str, Cell]  # a key that starts with a space is only a place


def read_json(text: str, notes: Notes) -> Table | None:
    if not (start := _START.match(text)):
        return None
    try:
        strict = _as_json(text[start.end() :].rstrip("; \n"), text.count("\n", 0, start.end()) + 1)
        document = json.loads(f"[{strict}]", strict=False, object_pairs_hook=_object)
        records = list(_records(document[0] if len(document) == 1 else document, notes))
    except json.JSONDecodeError as error:
        line = error.lineno + text.count("\n", 0, start.end())
        raise Refusal(Unreadable.LIST_JSON, line=line) from None
    except RecursionError:
        raise Refusal(Unreadable.LIST_JSON, line=1) from None
    keys = list(dict.fromkeys(key for record in records for key in record))
    require(len(keys) <= _MAX_KEYS, Unreadable.LIST_SPRAWLS)
    rows = [
        Row(next(iter(record.values()))[0], cells)
        for record in records
        if (cells := trimmed([record[key][1] if key in record else "" for key in keys]))
    ]
    headings = trimmed([key if not key.startswith(" ") else "" for key in keys])
    if not headings and rows and names_two_roles(rows[0].cells):
        return Table(rows[1:], rows[0].cells)
    return Table(rows, headings)


def _as_json(text: str, line: int) -> str:
    """Strict JSON, in which every value is a string that starts with its line: "3:Faro"."""
    at = count = 0

    def rewrite(token: re.Match[str]) -> str:
        nonlocal line, at, count
        line, at, count = line + text.count("\n", at, token.start()), token.start(), count + 1
        require(count <= MAX_CELLS, Unreadable.LIST_SPRAWLS)
        if token["json"]:
            return f'"{line}:{token[0][1:]}'
        if token.lastgroup in (None, "next"):
            return "}," if token["next"] else ""
        value = token["single"] or token["curly"] or token["bare"] or ""
        nothing = token["bare"] in _NOTHING
        return json.dumps(f"{line}:" + ("" if nothing else value.replace("\\'", "'")))

    return _TOKEN.sub(rewrite, text)


def _object(pairs: list[tuple[str, Any]]) -> tuple[tuple[str, Any], ...]:
    return tuple(pairs)  # a dict would lose a repeated key


def _cell(value: Any) -> Cell:
    if isinstance(value, str):
        line, _, text = value.partition(":")
        return int(line), text.strip()
    cells = [_cell(each[1] if isinstance(value, tuple) else each) for each in value]
    return cells[0][0] if cells else 0, ", ".join(text for _, text in cells if text)


def _records(value: Any, notes: Notes) -> Iterator[Record]:
    if isinstance(value, str):
        yield {" 0": _cell(value)}
    elif isinstance(value, tuple):
        yield from _from_object(value, notes)
    elif _is_grid(value):
        yield from ({f" {at}": _cell(cell) for at, cell in enumerate(row)} for row in value)
    else:
        for item in value:
            if isinstance(item, tuple) and _is_record(item, listed=True):
                yield {_cell(key)[1]: _cell(each) for key, each in item}
            else:
                yield from _records(item, notes)


def _is_grid(items: list[Any]) -> bool:
    flat = all(isinstance(row, list) and all(isinstance(c, str) for c in row) for row in items)
    return flat and len(items) > 1 and max(map(len, items)) <= 4


def _is_record(pairs: tuple[tuple[str, Any], ...], listed: bool) -> bool:
    """Whether an object is about one word, rather than holding words."""
    if len(pairs) > _MAX_KEYS:
        return False
    senses = [(name_of(_cell(key)[1]).sense, isinstance(each, str)) for key, each in pairs]
    if any(sense == "word" for sense, _ in senses):
        return ("word", True) in senses and (listed or all(s != "unknown" for s, _ in senses))
    flat = all(simple or sense in ("hint", "meaning", "aside") for sense, simple in senses)
    return listed and flat and (len(pairs) > 1 or any(s != "unknown" for s, _ in senses))


def _from_object(pairs: tuple[tuple[str, Any], ...], notes: Notes) -> Iterator[Record]:
    keys = [_cell(key)[1] for key, _ in pairs]
    values = [each for _, each in pairs]
    if _is_record(pairs, listed=False):
        yield dict(zip(keys, map(_cell, values), strict=True))
    elif all(isinstance(each, str) for each in values):
        yield from ({" 0": _cell(key), " 1": _cell(each)} for key, each in pairs)
    elif all(isinstance(each, list) for each in values) and names_two_roles(keys[:_MAX_KEYS]):
        require(len(keys) <= _MAX_KEYS, Unreadable.LIST_SPRAWLS)
        for cells in zip_longest(*values, fillvalue="0:"):
            yield dict(zip(keys, map(_cell, cells), strict=True))
    else:
        for key, each in pairs:
            yield from _member(_cell(key), each, notes)


def _member(key: Cell, value: Any, notes: Notes) -> Iterator[Record]:
    if isinstance(value, str) or name_of(key[1]).sense in ("hint", "meaning"):
        if (cell := _cell(value))[1]:
            notes.add("headings", *cell)
    elif isinstance(value, tuple) and value and _describes(value):
        yield {" 0": key} | {_cell(name)[1]: _cell(each) for name, each in value}
    else:
        yield from _records(value, notes)


def _describes(pairs: tuple[tuple[str, Any], ...]) -> bool:
    """As in {"Faro": {"pista": "Costa"}}."""
    senses = {name_of(_cell(key)[1]).sense for key, _ in pairs[:_MAX_KEYS]}
    return bool(senses & {"hint", "meaning", "similar"}) and not senses & {"word", "subject"}
