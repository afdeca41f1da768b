"""Tells a table with no header from words that merely have commas between them."""

import re
from collections import Counter
from itertools import islice

from app.game.words.lists.cells import read_rows, with_rest_joined
from app.game.words.lists.glosses import DASH
from app.game.words.lists.headed import is_misfit
from app.game.words.lists.table import MAX_ROWS, Notes, Row

TAB = r"\t"
# A tight separator is a program's. Of two that cut as many rows, the first wins.
_TIGHT = (TAB, ";(?! )", r"\|", ",(?! )")
_TYPED = (";", "[,]", "[；؛]", "[，、،]")
_DOUBTFUL = (r"(?<=\S)  ++", r"(?<=[^\W\d]{2})-(?=[a-zà-ÿ]{2})")
_BETWEEN_CARDS = re.compile(r";++|\|++|([^\w\s.,\"'])\1++")
_SAMPLE = 200
_SAMPLE_SIZE = 20_000


def find_separator(lines: list[str], forced: bool) -> str:
    """Empty if the lines are no table. If `forced`, any separator makes one."""
    text = "\n".join(islice(filter(None, lines), _SAMPLE))[:_SAMPLE_SIZE]
    cuts = {each: list(read_rows(text, each)) for each in _TIGHT + _TYPED if re.search(each, text)}
    if TAB in cuts and len(_wide(cuts[TAB])) * 2 >= len(cuts[TAB]):
        cuts = {TAB: cuts[TAB]}
    best = max(cuts, key=lambda each: len(_wide(cuts[each])), default="")
    if best and _wide(cuts[best]):
        return best if forced or _is_table(cuts[best], best) else ""
    for each in _DOUBTFUL:
        rows = list(read_rows(text, each))
        if rows and (forced or len(rows) > 3) and all(len(row.cells) == 2 for row in rows):
            return each
    return ""


def _wide(rows: list[Row]) -> list[Row]:
    return [row for row in rows if sum(map(bool, row.cells)) > 1]


def _is_table(rows: list[Row], separator: str) -> bool:
    wide, tight = _wide(rows), separator in _TIGHT
    pairs = all(len(row.cells) == 2 for row in wide)
    if len(rows) == 1:
        return separator == TAB and pairs
    if separator == TAB or (tight and pairs):
        return True
    padded = {len(re.findall(separator, row.source)) for row in rows}
    if len(padded) == 1:
        return True
    if len(wide) < 2 or len(wide) * 2 < len(rows):
        return False
    width, count = Counter(len(row.cells) for row in wide).most_common(1)[0]
    usual = count / len(wide) > (0.5 if tight or width == 2 else 0.7)
    return usual or _defines(wide)


def _defines(rows: list[Row]) -> bool:
    """Whether what follows each row's first cell reads as a sentence."""
    firsts, seconds = (sum(len(row.cells[at].split()) for row in rows) for at in (0, 1))
    return seconds >= firsts + len(rows)


def read_grid(lines: list[str], separator: str, first_line: int, notes: Notes) -> list[Row]:
    rows = list(read_rows("\n".join(lines), separator, first_line))
    widths = Counter(len(row.cells) for row in _wide(rows))
    if separator in _TYPED and widths:
        width = 2 if _defines(_wide(rows)) else max(widths, key=lambda w: (widths[w], -w))
        rows = [with_rest_joined(row, width, separator) for row in rows]
    mostly_wide = widths.total() * 2 > len(rows)
    kept = []
    for at, row in enumerate(rows):
        lone = mostly_wide and len(row.cells) == 1
        sentence = lone and len(row.cells[0].split()) > 2
        bare = not re.search(separator, row.source)
        titled = bare and (sentence or (separator == TAB and " " in row.cells[0]))
        if at == 0 and lone and (titled or rows[1].line - row.line > 1):
            notes.add("headings", row.line, row.cells[0])
        elif is_misfit(row, separator) or (sentence and bare and separator == TAB):
            notes.add("misfits", row.line, row.source)  # such as a definition's second line
        else:
            kept.append(row)
    return kept


def read_cards(lines: list[str], first_line: int) -> list[Row]:
    """Flash cards that are not one a line: all on one, or each on two with a gap after it."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if len(filled) == 1:
        return _on_one_line(lines[filled[0]], first_line + filled[0])
    text = "\n".join(lines)
    if 1 < text.count("\t") == len(re.findall(r";[^;\t\n]*+\t", text)) + 1:
        return _on_one_line(text, first_line)  # some definitions have several lines
    fronts = filled[::2]
    if len(fronts) < 3 or filled != [filled[0] + at + at // 2 for at in range(2 * len(fronts))]:
        return []
    return [Row(first_line + at, [lines[at].strip(), lines[at + 1].strip()]) for at in fronts]


def _on_one_line(line: str, number: int) -> list[Row]:
    marks = Counter(found[0] for found in _BETWEEN_CARDS.finditer(line[:_SAMPLE_SIZE]))
    for between, _ in marks.most_common(3):
        cards = [card for card in line.split(between, MAX_ROWS) if card.strip()]
        for within in (TAB, ",(?! )", DASH, r"\|++"):
            sides = [re.split(within, card, maxsplit=1) for card in cards]
            whole = [len(each) == 2 for each in sides]
            twice = sum(bool(re.search(within, each[-1])) for each in sides)
            if sum(whole) > 1 and whole[0] and sum(whole) * 2 > len(cards) > twice * 2:
                return _cards(sides, between, number)
    return []


def _cards(sides: list[list[str]], between: str, number: int) -> list[Row]:
    cards: list[list[str]] = []
    for each in sides:
        if len(each) == 2:
            cards.append(each)
        else:  # the definition had that mark in it
            cards[-1].append(each[0])
    return [Row(number, [term.strip(), between.join(rest).strip()]) for term, *rest in cards]
