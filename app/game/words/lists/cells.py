"""Makes a cell the text that a player sees, and guards a text that must come through unchanged."""

import html
import re

from app.game.words.lists.column_names import WORD_HEADINGS
from app.game.words.lists.limits import LONGEST_CELL
from app.game.words.lists.numbering import MONTHS, may_start_a_count, without_marker
from app.game.words.text import clean, fold
from app.languages import LANGUAGES

_HEADING = re.compile(r"(?:# |##).*|[^\t]*:\**")
_MARKDOWN = re.compile(
    r"\*\*(.+)\*\*|\*([^*]+)\*|__?([^_]+)__?|`([^`]+)`|\[([^\[\]]+)\]\(https?:\S+\)"
)
_HTML = re.compile(r"(?i)</[a-z]+>|<(?:br|img|div)\b|&(?:[a-z]{2,8}|#x?[\da-f]{1,6});")
_BREAK = re.compile(r"(?i)</?(?:br|div|p|li|tr|td)\b[^<>]*+>")
_ELEMENT = re.compile(r"(?i)</?[a-z][^<>]*+>")
_NOISE = re.compile(r"\[(?:sound|anki):[^\[\]]*+\]|_x000[AD]_")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*+(?::(?!:)[^{}:]*+)*+)(?:::[^{}]*+)?\}\}")
_SHEET_ERROR = re.compile(r"#(?:N/[ADV]|NV|[¡¿]?[A-Z/0]{3,10}[!?])")

# A spreadsheet would make these a formula, a number, a date, a time or a truth value.
_FORMULA = r"[=+\-@＝＋－＠]"
_MONTH = "|".join([*MONTHS, "sept", *sorted({month[:3] for month in MONTHS})])
_VALUE = rf"(?=\D*+\d)(?:[\d\s.,:/%$€£()+-]|[ap]\.? ?m\b|de\b|d['’]|(?:{_MONTH})\b|e(?=[\d+-]))++\Z"
_TRUTH = "|".join(truth for language in LANGUAGES.values() for truth in language.sheet_truths)
_NOT_TEXT = re.compile(rf"(?i){_FORMULA}|{_VALUE}|(?:{_TRUTH})\Z|[#|]|sep=|```")
# Where lists are separated by semicolons, one of those starts a cell too.
_AFTER_SEMICOLON = re.compile(rf"(?<=;)(?=['\"]*+{_FORMULA})")
_GUARD_AFTER_SEMICOLON = re.compile(rf"(?<=;)'(?=['\"]*+{_FORMULA})")


def is_heading(text: str) -> bool:
    return not text.startswith("'") and bool(_HEADING.fullmatch(text))


def cell_text(cell: str, *, is_word: bool = False) -> str:
    cell = _GUARD_AFTER_SEMICOLON.sub("", cell[:LONGEST_CELL])
    if cell.startswith("'") and _needs_guard(cell):
        return clean(cell[1:])
    return _plain(cell, is_word)


def guarded(text: str) -> str:
    """An apostrophe tells a spreadsheet, and `cell_text`, to take a cell as it stands."""
    return "'" * _needs_guard(text) + _AFTER_SEMICOLON.sub("'", text)


def as_sheet_text(text: str) -> str:
    """Like `guarded`, for a file that only a spreadsheet will read."""
    return "'" * bool(_NOT_TEXT.match(text.lstrip("'"))) + _AFTER_SEMICOLON.sub("'", text)


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    is_special = _NOT_TEXT.match(bare) or is_heading(bare) or fold(bare) in WORD_HEADINGS
    return bool(is_special) or may_start_a_count(bare) or _plain(bare, is_word=True) != clean(bare)


def _plain(cell: str, is_word: bool) -> str:
    """Returns the cell without Markdown, HTML, Anki's marks or, before a word, a bullet."""
    # What a cloze hides is what its card teaches.
    hidden = _CLOZE.search(cell) if is_word else None
    text = _NOISE.sub(" ", hidden[1] if hidden else _CLOZE.sub(r"\1", cell))
    if _HTML.search(text):
        text = html.unescape(_ELEMENT.sub("", _BREAK.sub(" ", text)))
    text = clean(without_marker(text) if is_word else text)
    if wrapped := _MARKDOWN.fullmatch(text):
        return clean(wrapped[wrapped.lastindex or 0])
    return "" if _SHEET_ERROR.fullmatch(text) or not text.strip("-–—") else text


def excerpt(text: str, most: int = 24) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
