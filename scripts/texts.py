"""Brings each language's texts.po up to date with the source, starting any that is missing."""

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from app.languages import FOLDER, LANGUAGES, SOURCE
from app.languages.record import Language
from app.languages.texts import has_wrong_blanks

APP = FOLDER.parent
_SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]


def source_texts() -> Catalog:
    catalogue = Catalog()
    found = extract_from_dir(APP, _SOURCES, {"**.html": {"silent": "false"}})
    for path, line, text, _, _ in found:
        if isinstance(text, tuple):
            text = text[:2]
        catalogue.add(text, locations=[(path, line)])
    return catalogue


def update(language: Language, source: Catalog) -> int:
    """Returns how many texts are left to translate."""
    path = FOLDER / language.code / "texts.po"
    # Babel gives a new one its plural forms.
    catalogue = Catalog(language.locale, header_comment="", project="El Impostor", fuzzy=False)
    if path.exists():
        with path.open("rb") as old:
            catalogue = read_po(old)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as new:
        write_po(new, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    for message in filter(has_wrong_blanks, catalogue):
        print(f"{language.code}: the blanks of {message.string!r} are not those of {message.id!r}")
    return sum(not all(m.string) if m.pluralizable else not m.string for m in catalogue if m.id)


if __name__ == "__main__":
    texts = source_texts()
    for code, each in LANGUAGES.items():
        if code != SOURCE:
            print(f"{code}: {update(each, texts)} to translate")
