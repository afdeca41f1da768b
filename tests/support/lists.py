"""These helpers read a list as its form does, and look at what came of it."""

import pytest
from hypothesis import settings

from app.game.rules.own_list import NO_LIST
from app.game.rules.refusals import Refusal
from app.game.words.lists.choices import posted_choices
from app.game.words.lists.decoding import Decoded, decode
from app.game.words.lists.upload import bring
from app.game.words.lists.workbooks import is_archive, workbook_text

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)


def read(source, language="es-ES", old=NO_LIST, **fields):
    """Bytes are a file, and text is what the box holds."""
    choices = posted_choices({n: v if isinstance(v, list) else [str(v)] for n, v in fields.items()})
    if isinstance(source, str):
        return bring(old, source, None, choices, language)
    file = Decoded(workbook_text(source, language)) if is_archive(source) else decode(source)
    return bring(old, "", file, choices, language)


def tap(own, **choice):
    return read(own.source, old=own, **choice)


def texts(source, **fields):
    return [word.text for word in read(source, **fields).words]


def shown(own_list):
    """Returns "Faro ?Costa =Torre ~Boya, Nube": each word, its hint, meaning and similar word."""
    return ", ".join(
        word.text
        + (f" ?{word.hint}" if word.hint else "")
        + (f" ={word.meaning}" if word.meaning else "")
        + (f" ~{word.similar}" if word.similar else "")
        for word in own_list.words
    )


def row_notes(own_list):
    """Returns the note of each line that has one, but for those skipped at the top."""
    return {
        row.line: row.note for row in own_list.preview.rows if row.note not in (None, "skipped")
    }


def refusal(source, **fields):
    with pytest.raises(Refusal) as caught:
        read(source, **fields)
    assert "%(" not in caught.value.why.text % caught.value.details
    return caught.value.why, caught.value.details.get("line")
