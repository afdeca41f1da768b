"""Loads word packs: one CSV file a category. docs/words.md describes the format."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from app.game.rules.refusals import Refusal
from app.game.rules.text import clean, fold
from app.game.rules.word import CUSTOM, DIALECTS, Pack, Phrase, Word
from app.game.words.decoding import decode, require_text_format
from app.terminal import _

BUILT_IN = Path(__file__).parent / "packs"
COLUMNS = ("es", *DIALECTS, "aliases", "hint_es", "hint_en", "family", "emoji")
_YES = ("yes", "si", "true", "verdadero", "1")
_NO = ("no", "false", "falso", "0", "")
_SETTING = re.compile(r"(?i)#\s*(title_es|title_en|icon|default)\b[\s,;:=]*(.*)")


class PackError(Exception):
    """Names the file, the line and what to mend, for the operator."""


def _at(where: object, fault: object) -> PackError:
    return PackError(_("%(where)s: %(fault)s", where=where, fault=fault))


def _line(path: Path, line: object) -> str:
    return _("%(path)s, line %(line)s", path=path, line=line)


def load_packs(extra: Path | None = None) -> dict[str, Pack]:
    """General packs first. A file in `extra` replaces the built-in pack of the same name."""
    if extra and not extra.is_dir():
        raise PackError(_("%(path)s is not a folder", path=extra))
    paths = {
        path.stem.lower(): path
        for folder in filter(None, (BUILT_IN, extra))
        for path in _files(folder)
    }
    packs = sorted(map(read_pack, paths.values()), key=lambda pack: (not pack.default, pack.id))
    if not packs[0].default:
        raise PackError(_("no pack has the line '#default,yes', so a new room would have no words"))
    return {pack.id: pack for pack in packs}


def _files(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise _at(folder, error.strerror) from None
    # Editors and Excel keep hidden companions beside an open file.
    return [
        path
        for path in paths
        if path.suffix.lower() == ".csv" and not path.name.startswith((".", "~$"))
    ]


def read_pack(path: Path) -> Pack:
    if path.stem.lower() == CUSTOM or not re.fullmatch(r"[\w -]+", path.stem):
        raise _at(path, _("name it with letters, digits and dashes, and not '%(id)s'", id=CUSTOM))
    about: dict[str, str] = {}
    header: list[str] = []
    words: dict[str, Word] = {}
    for line, cells in _rows(path):
        where = _line(path, line)
        if cells[0].startswith("#"):
            about |= _setting(cells, where)
        elif not header:
            header = _header(cells, where)
        elif any(cell and not name for name, cell in zip_longest(header, cells)):
            raise _at(where, _("a cell has no column in the header; quote any with commas"))
        else:
            word = _word(dict(zip(header, cells, strict=False)), path.stem, where)
            if words.setdefault(word.key, word) is not word:
                raise _at(where, _("'%(word)s' is already in this pack", word=word.es))
    if not words:
        raise _at(path, _("it has no words"))
    title = about.get("title_es") or path.stem
    return Pack(
        id=path.stem,
        title=Phrase(title, about.get("title_en") or title),
        words=tuple(words.values()),
        icon=about.get("icon", ""),
        default=fold(about.get("default", "")) in _YES,
    )


def _text(path: Path) -> str:
    try:
        data = path.read_bytes()
        require_text_format(data)
        return decode(data)
    except OSError as error:
        raise _at(path, error.strerror) from None
    except Refusal as refusal:
        where = _line(path, refusal.details.get("line", 1))
        raise _at(where, _("it is not readable text; save it as 'CSV UTF-8'")) from None


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    content = re.sub(r'\A"?sep=.*', "", _text(path))
    # Spreadsheets set to Spanish save with semicolons. Only the header is sure to tell.
    header = re.search(r'(?m)^(?![ ",;\t]*#).*\w.*', content)
    delimiter = max(",;\t", key=(header[0] if header else "").count)
    reader = csv.reader(
        io.StringIO(content), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for row in reader:
            if any(cells := [clean(cell) for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        fault = _("check its quotation marks (%(error)s)", error=error)
        raise _at(_line(path, line), fault) from None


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
    if "es" not in names:
        others = ", ".join(COLUMNS[1:])
        raise _at(where, _("expected a header with 'es' and any of %(others)s", others=others))
    if unknown := [name for name in names if name and name not in known]:
        blanks = {"name": unknown[0], "columns": ", ".join(COLUMNS)}
        raise _at(where, _("'%(name)s' is not one of the columns %(columns)s", **blanks))
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise _at(where, _("the header has '%(name)s' twice", name=known[twice[0]]))
    return [known.get(name, "") for name in names]


def _word(row: dict[str, str], pack: str, where: str) -> Word:
    es = row.get("es", "")
    if not fold(es):
        raise _at(where, _("the 'es' cell is empty"))
    hint_es, hint_en = row.get("hint_es", ""), row.get("hint_en", "")
    return Word(
        key=fold(es),
        es=es,
        pack=pack,
        forms={
            dialect: row[dialect] for dialect in DIALECTS if row.get(dialect, es) not in ("", es)
        },
        aliases=tuple(alias.strip() for alias in row.get("aliases", "").split("|") if fold(alias)),
        hint=Phrase(hint_es or hint_en, hint_en or hint_es) if hint_es or hint_en else None,
        family=row.get("family", ""),
        emoji=row.get("emoji", ""),
    )
