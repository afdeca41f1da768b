"""Words that are followed by their meaning: "Faro - luz", "Faro = luz", "tejado (roof)"."""

import re

from app.game.rules.refusals import require
from app.game.words.lists.cells import ANY_SEPARATOR, SEPARATORS, read_rows, trimmed, unquoted
from app.game.words.lists.column_names import name_of
from app.game.words.lists.numbering import MARKER
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.table import MAX_ROWS, Row, Table

DASH = (
    r" -(?=[^\W\d])| [-–—] |(?<=[^\W\d]{2})- |[–—](?!\d)"
    r"|[-=]{1,2}>|[→⇒]|=++|:{2,}+|-{2,}+|[#@~/%$_]{2,}+| ~ "
)
_WORD = rf"(?P<word>(?:{MARKER} *+)?+[^{SEPARATORS}]{{1,120}}?)"
_DASHED = re.compile(rf"{_WORD}(?:{DASH})(?P<gloss>.*)")
_COLON = re.compile(rf"{_WORD}(?::(?:\*\*)? |：|:(?=[^\W\d]))(?P<gloss>.*)")
_BRACKETED = re.compile(rf"{_WORD}(?: \(|（)(?P<gloss>[^()]*+(?:\([^()]*+\)[^()]*+)?)[)）]\.?")
_KINDS = ((_DASHED,), (_COLON,), (_BRACKETED,), (_DASHED, _COLON, _BRACKETED))
_LETTER = re.compile(r"[^\W\d_]{2}|[^\x00-\x7f\W]|[A-Z](?!\.)")
_SAMPLE = 200

Kind = tuple[re.Pattern[str], ...]


def read_glosses(lines: list[str], first_line: int, fewest: int) -> Table | None:
    """None unless most of the lines have a gloss, and at least `fewest`."""
    filled = [
        (first_line + at, unquoted(bare))
        for at, line in enumerate(lines)
        if (bare := line.strip(" \t,;"))
    ]
    sample = [line for _, line in filled[:_SAMPLE]]
    kind = max(_KINDS, key=lambda kind: sum(bool(_pairs(line, kind)) for line in sample))
    found = [pairs for line in sample if (pairs := _pairs(line, kind))]
    words = [word for pairs in found for word, _ in pairs]
    share = 0.7 if _COLON in kind else 0.5  # many titles have a colon
    # The films of one series all start alike.
    if len(found) < share * len(sample) or len(words) < fewest or len(set(words)) * 2 <= len(words):
        return None
    rows: list[Row] = []
    for number, line in filled:
        if pairs := _pairs(line, kind):
            rows += (Row(number, trimmed([word, gloss])) for word, gloss in pairs)
        else:
            cut = read_rows(line, ANY_SEPARATOR)
            rows += (Row(number, [cell]) for row in cut for cell in row.cells if cell)
        require(len(rows) <= MAX_ROWS, Unreadable.LIST_SPRAWLS)
    return _named(rows)


def _named(rows: list[Row]) -> Table:
    """Each gloss may say what it is: "Faro (pista: costa)"."""
    labels = {row.cells[1].partition(": ")[0].lower() for row in rows if len(row.cells) > 1}
    if len(labels) != 1 or name_of(label := labels.pop()).sense not in (
        "hint",
        "meaning",
        "similar",
    ):
        return Table(rows, glossed=True)
    bare = [[row.cells[0], *(c.partition(": ")[2] or c for c in row.cells[1:])] for row in rows]
    return Table(
        [Row(row.line, cells) for row, cells in zip(rows, bare, strict=True)],
        ["", label],
        glossed=True,
    )


def are_titles(lines: list[str]) -> bool:
    """As "Misión: Imposible" is, with a capital after its colon."""
    pairs = [pair for line in lines[:_SAMPLE] if (pair := _pair(line, (_COLON,)))]
    return bool(pairs) and not any(gloss[:1].islower() for _, gloss in pairs)


def _pairs(line: str, kind: Kind) -> list[tuple[str, str]]:
    """A line may hold several: "tejado (roof), nube (cloud)"."""
    if not (whole := _pair(line, kind)) and ")" not in line:
        return []
    several = []
    for piece in re.split(r"[,;] ?", line, maxsplit=MAX_ROWS):
        if not (pair := _pair(piece, kind)):
            return [whole] if whole else []
        several.append(pair)
    return several


def _pair(text: str, kind: Kind) -> tuple[str, str] | None:
    for pattern in kind:
        found = pattern.fullmatch(text)
        if not found or not _LETTER.search(word := found["word"].strip()):
            continue
        if word.count("(") > word.count(")"):
            continue
        if (
            pattern is _DASHED
            and found["gloss"].count(" - ")
            and len(text.split()) < 2 * text.count(" - ") + 3
        ):
            return None  # "faro - nube - tejado"
        return word + "**" * (word.count("**") % 2), found["gloss"].strip()
    return None
