"""Makes rows of JSON: a list of words, of rows or of records, however it is nested."""

import json
import re
from collections.abc import Iterator
from typing import Any

from app.game.rules.refusals import Refusal, require
from app.game.words.lists.column_names import name_of
from app.game.words.lists.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.separators import Row

Record = dict[str | int, str]  # by key, or by place if it has none


def is_json(text: str) -> bool:
    return bool(re.match(r"""\s*+[\[{][\s\[{]*+(?:["'“]|[\]}]|[\d.]++\s*+,)""", text))


def json_rows(text: str) -> list[Row]:
    """The keys of its records, if they have any, are its header."""
    try:
        records = list(_records(json.loads(text, parse_int=str, parse_float=str, strict=False)))
    except json.JSONDecodeError as error:
        raise Refusal(Unreadable.LIST_JSON, line=error.lineno) from None
    except RecursionError:
        raise Refusal(Unreadable.LIST_JSON, line=1) from None
    keys = list(dict.fromkeys(key for record in records for key in record))
    fits = len(keys) <= MAX_COLUMNS and len(keys) * len(records) <= MAX_CELLS
    require(fits and len(records) <= MAX_ROWS, Unreadable.LIST_SPRAWLS)
    rows = [Row(0, [key if isinstance(key, str) else "" for key in keys], is_header=True)]
    rows += (Row(at, [each.get(key, "") for key in keys]) for at, each in enumerate(records, 1))
    return [row for row in rows if row.filled]


def _records(value: Any) -> Iterator[Record]:
    if isinstance(value, list):
        is_grid = all(_is_flat(item) and len(item) <= 4 for item in value)
        for item in value:
            if is_grid or _is_record(item):
                cells = enumerate(item) if is_grid else item.items()
                yield {key: _text(each) for key, each in cells}
            else:
                yield from _records(item)
    elif not isinstance(value, dict):
        yield {0: _text(value)}
    elif _is_flat(list(value.values())):  # {"Faro": "luz"}
        for key, each in value.items():
            yield {0: key, 1: _text(each)}
    else:  # words by theme, perhaps beside a title
        for each in value.values():
            if isinstance(each, list | dict):
                yield from _records(each)


def _is_flat(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(each, list | dict) for each in value)


def _is_record(value: Any) -> bool:
    """A record is about one word, so any list in it is of hints or the like."""
    return isinstance(value, dict) and all(
        not isinstance(each, list | dict) or (_is_flat(each) and name_of(key).describes_a_word)
        for key, each in value.items()
    )


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    return value.strip() if isinstance(value, str) else ""
