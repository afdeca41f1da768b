"""A language is a folder here: its record, its texts and its words. See docs/languages.md.

Only the records are read at start-up.
"""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from app.languages.record import Language

FOLDER = Path(__file__).parent
FALLBACK = "es"  # for a phone that speaks none of ours
SOURCE = "en"  # of the texts in the code


def _read(path: Path) -> Language:
    try:
        language = msgspec.toml.decode(path.read_bytes(), type=Language)
    except msgspec.DecodeError as error:
        raise SystemExit(f"{path}: {error}") from None
    if not (words := path.with_name("words.csv")).is_file():
        raise SystemExit(f"{words} is missing: start from a copy of en/words.csv")
    code = path.parent.name
    return replace(language, code=code, locale=language.locale or code.replace("-", "_"))


LANGUAGES = {
    language.code: language
    for language in sorted(
        map(_read, FOLDER.glob("*/language.toml")),
        key=lambda language: (language.code != FALLBACK, language.code != SOURCE, language.name),
    )
}
DIALECTS = {dialect: language for language in LANGUAGES.values() for dialect in language.dialects}
_BY_TAG = {code.partition("-")[0].lower(): language for code, language in LANGUAGES.items()} | {
    code.lower(): language for code, language in LANGUAGES.items()
}


def language_of(dialect: str) -> Language:
    """Also takes a language's own code."""
    return DIALECTS.get(dialect) or LANGUAGES[dialect]


def nearest_language(tag: str) -> Language | None:
    """For a browser's or a system's tag, such as `pt-PT` or `ca_ES`."""
    parts = tag.lower().replace("_", "-").split("-")
    return _BY_TAG.get("-".join(parts[:2])) or _BY_TAG.get(parts[0])
