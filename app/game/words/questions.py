"""The pairs of questions: their kinds are beside this file, and their texts in each language's."""

import csv
from functools import cache
from pathlib import Path

from app.game.words.word import Pair, Word
from app.languages import FOLDER, LANGUAGES

KINDS = Path(__file__).with_name("questions.csv")
_PACK = "questions"


@cache
def pairs_in(language: str) -> tuple[Pair, ...]:
    """Each question is dealt as a word, whose family is the kind of answer that it takes."""
    return tuple(
        (_question(row, "first", language), _question(row, "second", language))
        for row in _rows(KINDS)
    )


def _question(row: dict[str, str], side: str, language: str) -> Word:
    """It carries its translations, so that a stored round outlives a change to the files."""
    key = f"{_PACK}:{row['id']}:{side}"
    said = [
        Word(key, _texts(code)[row["id"]][side], _PACK, code)
        for code in dict.fromkeys((language, *LANGUAGES))
        if row["id"] in _texts(code)
    ]
    return said[0].but(family=row["kind"], translations=tuple(said[1:]))


@cache
def _texts(language: str) -> dict[str, dict[str, str]]:
    path = FOLDER / language / "questions.csv"
    return {row["id"]: row for row in _rows(path)} if path.exists() else {}


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
