"""Brings each catalogue in app/translations up to date with the texts in the source."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

APP = Path(__file__).parent.parent / "app"
_SOURCES = [("**.py", "python"), ("templates/**.html", "jinja2.ext:babel_extract")]


def source_texts() -> Catalog:
    catalogue = Catalog()
    found = extract_from_dir(APP, _SOURCES, {"templates/**.html": {"silent": "false"}})
    for path, line, text, _, _ in found:
        if isinstance(text, tuple):
            text = text[:2]
        catalogue.add(text, locations=[(path, line)])
    return catalogue


if __name__ == "__main__":
    for path in (APP / "translations").glob("*.po"):
        with path.open("rb") as old:
            catalogue = read_po(old, locale=path.stem)
        catalogue.update(source_texts(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as new:
            write_po(new, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        missing = sum(message.string in ("", None, ("", "")) for message in catalogue)
        print(f"{path.name}: {missing} to translate")
