"""Words that are followed by their meaning: "Faro - luz", "Faro = luz", "tejado (roof)"."""

import re

from app.game.words.cells import ANY_SEPARATOR, SEPARATORS, read_rows, trimmed
from app.game.words.numbering import MARKER
from app.game.words.table import MOST_ROWS, Row

DASH = r" [-–—] |[–—](?!\d)|[-=]{1,2}>|[→⇒]|=++|:{2,}+|-{2,}+|[#@~/%$_]{2,}+| ~ "
_WORD = rf"(?P<word>(?:{MARKER} *+)?+[^{SEPARATORS}]{{1,120}}?)"
_DASHED = re.compile(rf"{_WORD}(?:{DASH})(?P<gloss>.*)")
_COLON = re.compile(rf"{_WORD}(?::(?:\*\*)? |：|:(?=[^\W\d]))(?P<gloss>.*)")
_BRACKETED = re.compile(rf"{_WORD}(?: \(|（)(?P<gloss>[^()]*+(?:\([^()]*+\)[^()]*+)?)[)）]\.?")
_KINDS = ((_DASHED,), (_COLON,), (_BRACKETED,), (_DASHED, _COLON, _BRACKETED))
_LETTER = re.compile(r"[^\W\d_]{2}|[^\x00-\x7f\W]|[A-Z](?!\.)")
_SAMPLE = 200

Kind = tuple[re.Pattern[str], ...]


def read_glosses(lines: list[str], first_line: int, fewest: int) -> list[Row]:
    """No rows unless half of the lines have a gloss, and at least `fewest`."""
    filled = [
        (first_line + at, _unquoted(bare))
        for at, line in enumerate(lines)
        if (bare := line.strip(" \t,;"))
    ]
    sample = [line for _, line in filled[:_SAMPLE]]
    kind = max(_KINDS, key=lambda kind: sum(bool(_pairs(line, kind)) for line in sample))
    found = [pairs for line in sample if (pairs := _pairs(line, kind))]
    words = [word for pairs in found for word, _ in pairs]
    # The films of one series all start alike.
    if len(found) * 2 < len(sample) or len(words) < fewest or len(set(words)) * 2 <= len(words):
        return []
    rows: list[Row] = []
    for number, line in filled:
        if pairs := _pairs(line, kind):
            rows += (Row(number, trimmed([word, gloss])) for word, gloss in pairs)
        else:
            cut = read_rows(line, ANY_SEPARATOR)
            rows += (Row(number, [cell]) for row in cut for cell in row.cells if cell)
        if len(rows) > MOST_ROWS:
            break
    return rows


def _unquoted(line: str) -> str:
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]++|"")*+"', line) else line


def _pairs(line: str, kind: Kind) -> list[tuple[str, str]]:
    """A line may hold several: "tejado (roof), nube (cloud)"."""
    if not (whole := _pair(line, kind)) and ")" not in line:
        return []
    several = []
    for piece in re.split(r"[,;] ?", line, maxsplit=MOST_ROWS):
        if not (pair := _pair(piece, kind)):
            return [whole] if whole else []
        several.append(pair)
    return several


def _pair(text: str, kind: Kind) -> tuple[str, str] | None:
    for pattern in kind:
        found = pattern.fullmatch(text)
        if not found or not _LETTER.search(word := found["word"].strip()):
            continue
        if (
            pattern is _DASHED
            and found["gloss"].count(" - ")
            and len(text.split()) < 2 * text.count(" - ") + 3
        ):
            return None  # "faro - nube - tejado"
        return word + "**" * (word.count("**") % 2), found["gloss"].strip()
    return None
