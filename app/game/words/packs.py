"""Loads word packs: one CSV file a category. docs/words.md describes the format."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from app.game.rules.text import clean, fold
from app.game.rules.word import CUSTOM, DIALECTS, Pack, Phrase, Word

BUILT_IN = Path(__file__).parent / "packs"
COLUMNS = ("es", *DIALECTS, "aliases", "hint_es", "hint_en", "family", "emoji")


class PackError(Exception):
    """Names the file, the line and what to mend, for the operator."""


def load_packs(extra: Path | None = None) -> dict[str, Pack]:
    """General packs first. A file in `extra` replaces the built-in pack of the same name."""
    if extra and not extra.is_dir():
        raise PackError(f"{extra} is not a folder")
    paths = {
        path.stem: path
        for folder in filter(None, (BUILT_IN, extra))
        for path in folder.iterdir()
        if path.suffix.lower() == ".csv" and not path.name.startswith(".")
    }
    packs = sorted(map(read_pack, paths.values()), key=lambda pack: (not pack.default, pack.id))
    if not packs[0].default:
        raise PackError("no pack has the line '#default,yes', so a new room would have no words")
    return {pack.id: pack for pack in packs}


def read_pack(path: Path) -> Pack:
    if path.stem == CUSTOM or not re.fullmatch(r"[\w -]+", path.stem):
        raise PackError(f"{path}: name it with letters, digits and dashes, and not '{CUSTOM}'")
    about: dict[str, str] = {}
    header: list[str] = []
    words: dict[str, Word] = {}
    for line, cells in _rows(path):
        where = f"{path}, line {line}"
        if cells[0].startswith("#"):
            about[cells[0].lstrip("# ").lower()] = cells[1] if len(cells) > 1 else ""
        elif not header:
            header = _header(cells, where)
        elif any(cells[len(header) :]):
            raise PackError(f"{where}: more cells than the header has; quote any with commas")
        else:
            word = _word(dict(zip(header, cells, strict=False)), path.stem, where)
            if words.setdefault(word.key, word) is not word:
                raise PackError(f"{where}: '{word.es}' is already in this pack")
    if not words:
        raise PackError(f"{path}: it has no words")
    title = about.get("title_es") or path.stem
    return Pack(
        id=path.stem,
        title=Phrase(title, about.get("title_en") or title),
        words=tuple(words.values()),
        icon=about.get("icon", ""),
        default=fold(about.get("default", "")) in ("yes", "si", "true"),
    )


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    try:
        content = path.read_text(encoding="utf-8-sig")
        # Spreadsheets set to Spanish save with semicolons.
        reader = csv.reader(io.StringIO(content), delimiter=max(",;\t", key=content.count))
        for row in reader:
            if any(cells := [clean(cell) for cell in row]):
                yield reader.line_num, cells
    except UnicodeDecodeError:
        raise PackError(f"{path}: it is not UTF-8; save it as 'CSV UTF-8'") from None
    except (OSError, csv.Error) as error:
        raise PackError(f"{path}: {error}") from None


def _header(cells: list[str], where: str) -> list[str]:
    known = {column.lower(): column for column in COLUMNS}
    names = [cell.lower() for cell in cells]
    if "es" not in names or any(name and name not in known for name in names):
        raise PackError(f"{where}: expected a header with 'es' and any of {', '.join(COLUMNS[1:])}")
    return [known.get(name, "") for name in names]


def _word(row: dict[str, str], pack: str, where: str) -> Word:
    es = row.get("es", "")
    if not fold(es):
        raise PackError(f"{where}: the 'es' cell is empty")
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
