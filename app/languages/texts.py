"""The translations, which the pages and the terminal share."""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from app.languages import FOLDER


@cache
def catalogue_of(language: str) -> NullTranslations:
    """A text that it lacks is said in English, the language of the source."""
    path = FOLDER / language / "texts.po"
    if not path.is_file():
        return NullTranslations()
    compiled = io.BytesIO()
    with path.open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
