"""The translations, which the pages and the terminal share."""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

_FOLDER = Path(__file__).parent / "translations"


def has_language(language: str) -> bool:
    return language == "en" or (language.isalpha() and (_FOLDER / f"{language}.po").is_file())


@cache
def catalogue_of(language: str) -> NullTranslations:
    if language == "en":  # the language of the source
        return NullTranslations()
    compiled = io.BytesIO()
    with (_FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
