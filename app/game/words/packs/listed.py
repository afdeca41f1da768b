"""An operator's pack: one CSV file that lists its words, in one language or in several."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

from app.game.rules.refusals import Refusal
from app.game.words.lists.decoding import GARBLED, decode
from app.game.words.lists.separators import cut, propose_separator
from app.game.words.text import clean, fold
from app.game.words.word import CUSTOM, EVERYONE, Word
from app.languages import DIALECTS, FALLBACK, LANGUAGES, language_of
from app.terminal import _

_FORMS = tuple(dict.fromkeys((*LANGUAGES, *DIALECTS)))
COLUMNS = (*_FORMS, "aliases", *(f"hint_{code}" for code in LANGUAGES), "family", "emoji", "hard")
_TRUTHS = [tuple(map(fold, language.sheet_truths)) for language in LANGUAGES.values()]
_YES = ("yes", "si", "1", *(true for _false, true in _TRUTHS))
_NO = ("no", "0", "", *(false for false, _true in _TRUTHS))
_TITLES = {f"title_{code.lower()}": code for code in LANGUAGES}
_SETTING = re.compile(rf"(?i)#\s*({'|'.join(_TITLES)}|icon|default)\b[\s,;:=]*(.*)")
# Mac, DOS and non-Latin code pages look like this when they are read as Windows-1252.
_NOT_WINDOWS = re.compile(r"[a-z][‡ŽŸ‚¢£¤]|[‡‚¢£¤][a-z]|[a-z][—–¡][a-z]|[À-ÿ]{4}")


@dataclass(frozen=True, eq=False)
class ListedPack:
    """A room in a language that it lacks plays it in its own."""

    id: str
    titles: Mapping[str, str]  # by language
    by_language: Mapping[str, Mapping[str, Word]]  # its own comes first
    icon: str = ""
    default: bool = False

    @property
    def language(self) -> str:
        return next(iter(self.by_language))

    @cached_property
    def has_pictures(self) -> bool:
        return any(word.emoji for word in self.words(self.language).values())

    def title(self, language: str) -> str:
        return self.titles.get(language) or self.titles.get(self.language) or self.id

    def words(self, language: str) -> Mapping[str, Word]:
        return self.by_language.get(language) or self.by_language[self.language]


class PackError(Exception):
    """Names the file, the line and what to mend, for the operator."""


def _at(where: object, fault: object) -> PackError:
    return PackError(_("%(where)s: %(fault)s", where=where, fault=fault))


def _line(path: Path, line: object) -> str:
    return _("%(path)s, line %(line)s", path=path, line=line)


def read_packs(folder: Path) -> list[ListedPack]:
    if not folder.is_dir():
        raise PackError(_("%(path)s is not a folder", path=folder))
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise _at(folder, error.strerror) from None
    # Editors and Excel keep hidden companions beside an open file.
    return [
        read_pack(path)
        for path in paths
        if path.suffix.lower() == ".csv" and not path.name.startswith((".", "~$"))
    ]


def read_pack(path: Path) -> ListedPack:
    if path.stem.lower() in (CUSTOM, EVERYONE) or not re.fullmatch(r"[\w -]+", path.stem):
        fault = _("name it with letters, digits and dashes, and not '%(id)s'", id=path.stem)
        raise _at(path, fault)
    about: dict[str, str] = {}
    header: list[str] = []
    words: dict[str, dict[str, Word]] = {}
    for line, cells in _rows(path):
        where = _line(path, line)
        if cells[0].startswith("#"):
            about |= _setting(cells, where)
        elif not header:
            header = _header(cells, where)
        elif any(cell and not name for name, cell in zip_longest(header, cells)):
            raise _at(where, _("a cell has no column in the header; quote any with commas"))
        else:
            said = _words(dict(zip_longest(header, cells, fillvalue="")), path.stem, where)
            if any(word.key in words.get(word.language, ()) for word in said):
                raise _at(where, _("'%(word)s' is already in this pack", word=said[0].text))
            for word in said:
                others = tuple(other for other in said if other is not word)
                words.setdefault(word.language, {})[word.key] = word.but(translations=others)
    if not words:
        raise _at(path, _("it has no words"))
    return ListedPack(
        id=path.stem,
        titles={code: about[name] for name, code in _TITLES.items() if name in about},
        by_language=words,
        icon=about.get("icon", ""),
        default=fold(about.get("default", "")) in _YES,
    )


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """A pack is cut into cells as a host's list is, but one bad line refuses it."""
    try:
        # Nobody checks a pack's accents in a preview, so Mac Roman is not left to a guess.
        text, is_windows = decode(path.read_bytes(), old_encodings=("cp1252",))
    except OSError as error:
        raise _at(path, error.strerror) from None
    except Refusal:
        raise _not_text(path) from None
    if garbled := GARBLED.search(text) or (is_windows and _NOT_WINDOWS.search(text)):
        raise _not_text(_line(path, text.count("\n", 0, garbled.start()) + 1))
    lines = re.sub(r'\A"?sep=.*', "", text).split("\n")
    # Spreadsheets set to Spanish save with semicolons. Only the header is sure to tell.
    header = [line for line in lines if re.match(r'(?![ ",;\t]*#).*\w', line)][:1]
    separator = propose_separator(header, by_cells=True)
    for row in cut(lines, "comma" if separator == "none" else separator):
        if row.note == "open_quotes":
            raise _at(_line(path, row.line), _("check its quotation marks"))
        if any(cells := [clean(cell) for cell in row.cells]):
            yield row.line, cells


def _not_text(where: object) -> PackError:
    return _at(where, _("it is not readable text; save it as 'CSV UTF-8'"))


def _setting(cells: list[str], where: str) -> dict[str, str]:
    """Any other line that starts with # is a comment."""
    if not (found := _SETTING.fullmatch(", ".join(filter(None, cells)))):
        return {}
    name, value = found[1].lower(), found[2].rstrip(",; ")
    if name == "default" and fold(value) not in _YES + _NO:
        raise _at(where, _("'#default' takes yes or no, not '%(value)s'", value=value))
    return {name: value}


def _header(cells: list[str], where: str) -> list[str]:
    known = {column.lower(): column for column in COLUMNS}
    names = [cell.lower() for cell in cells]
    if not any(known.get(name) in LANGUAGES for name in names):
        codes = ", ".join(LANGUAGES)
        raise _at(where, _("expected a header with one of the languages %(codes)s", codes=codes))
    if unknown := [name for name in names if name and name not in known]:
        blanks = {"name": unknown[0], "columns": ", ".join(COLUMNS)}
        raise _at(where, _("'%(name)s' is not one of the columns %(columns)s", **blanks))
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise _at(where, _("the header has '%(name)s' twice", name=known[twice[0]]))
    return [known.get(name, "") for name in names]


def _words(row: dict[str, str], pack: str, where: str) -> list[Word]:
    """One in each language that the header names. The pack's own comes first, and fills gaps."""
    own = FALLBACK if FALLBACK in row else next(name for name in row if name in LANGUAGES)
    if not fold(row[own]):
        raise _at(where, _("the '%(name)s' cell is empty", name=own))
    tags = (name.removeprefix("hint_") for name in row)
    codes = dict.fromkeys([own, *(language_of(tag).code for tag in tags if tag in _FORMS)])
    any_hint = next(filter(None, (row.get(f"hint_{code}") for code in codes)), "")
    aliases = tuple(alias.strip() for alias in row.get("aliases", "").split("|") if fold(alias))
    # Concepts' ids are Spanish, and a French "sol" is not the sun.
    key = fold(row[own]) if own == FALLBACK else f"{own}:{fold(row[own])}"
    texts = {code: row.get(code) or row[own] for code in codes}
    return [
        Word(
            key=key,
            text=text,
            pack=pack,
            language=code,
            forms={r: row[r] for r in LANGUAGES[code].regions if row.get(r, "") not in ("", text)},
            aliases=aliases,
            hint=row.get(f"hint_{code}") or any_hint,
            is_hard=fold(row.get("hard", "")) not in _NO,
            family=row.get("family", ""),
            emoji=row.get("emoji", ""),
        )
        for code, text in texts.items()
    ]
