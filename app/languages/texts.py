"""The translations, which the pages and the terminal share."""

import io
import re
from functools import cache
from gettext import GNUTranslations, NullTranslations

from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from app.languages import FOLDER

_BLANK = re.compile(r"%%|%\(\w+\)s|%")


def has_wrong_blanks(message: Message) -> bool:
    """Whether its translation has a blank, or a stray %, that the source would not fill."""
    source, said = (
        set(_BLANK.findall(text if isinstance(text, str) else " ".join(text)))
        for text in (message.id, message.string or "")
    )
    return bool(message.id and said - source - {"%%"})


@cache
def catalogue_of(language: str) -> NullTranslations:
    """A text that it lacks, or cannot fill in, is said in English, the language of the source."""
    path = FOLDER / language / "texts.po"
    if not path.is_file():
        return NullTranslations()
    compiled = io.BytesIO()
    with path.open("rb") as source:
        catalogue = read_po(source)
    for message in filter(has_wrong_blanks, catalogue):
        message.flags.add("fuzzy")  # which is not compiled
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return GNUTranslations(compiled)
