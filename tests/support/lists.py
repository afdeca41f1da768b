"""Reading a list as the page does, and looking at what came of it."""

import pytest
from hypothesis import settings

from app.game.rules.refusals import Refusal
from app.game.words.lists.reading import read_table

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def read(source, columns="auto", language="es-ES"):
    return read_table(source, columns.split(), language)


def texts(source, columns="auto"):
    return [word.text for word in read(source, columns).words]


def shown(own_list):
    """Such as "Faro ?Costa =Torre ~Boya, Nube": each word, its hint, meaning and similar word."""
    return ", ".join(
        word.text
        + (f" ?{word.hint}" if word.hint else "")
        + (f" ={word.meaning}" if word.meaning else "")
        + (f" ~{word.similar}" if word.similar else "")
        for word in own_list.words
    )


def noted(own_list):
    return " ".join(sorted(note.kind for note in own_list.notes))


def refusal(source, columns="auto"):
    with pytest.raises(Refusal) as caught:
        read(source, columns)
    assert "%(" not in caught.value.why.text % caught.value.details
    return caught.value.why, caught.value.details.get("line")
