"""Takes off what a chatbot, a program or a spreadsheet put around a list."""

import re

from app.game.words.lists.cells import unquoted
from app.game.words.lists.decoding import unwrapped
from app.game.words.lists.header import names_two_roles
from app.game.words.lists.table import Notes

_FENCE = re.compile(r"(?m)^```\w*$")
_BRACKETED = re.compile(r"""(\s*+)(?:[({]|\[(?!\s*+["'“‘]))(?=[^,]*+,)([^:()\[\]{}]*+)[)}\]]""")
_LONGEST_HEADER = 200
_MAX_CHAT = 12  # lines


def bare_list(text: str, notes: Notes) -> str:
    """Its lines keep their numbers."""
    text = unwrapped(_without_chat(text, notes)).rstrip(" \n")
    bracketed = _BRACKETED.fullmatch(text)
    return "".join(bracketed.groups()) if bracketed else text


def _without_chat(text: str, notes: Notes) -> str:
    """What a chatbot says around a block of code is no part of the list."""
    parts = _FENCE.split(text, maxsplit=3)
    if len(parts) != 3 or len((parts[0] + parts[2]).strip().split("\n")) > _MAX_CHAT:
        return text
    before, block, after = parts
    for line, said in ((1, before), (1 + (before + block).count("\n"), after)):
        if said.strip():
            notes.add("headings", line + said[: -len(said.lstrip())].count("\n"), said.strip())
    return "\n" * before.count("\n") + block


def as_first_saved(lines: list[str]) -> list[str]:
    """A spreadsheet that expects semicolons takes each line of a CSV file for one cell."""
    top = lines[0].rstrip(";").strip('"') if lines else ""
    if ";" in top or '"' in top or not names_two_roles(top[:_LONGEST_HEADER].split(",")):
        return lines
    if lines[0].endswith(";"):
        lines = [line.rstrip(";") for line in lines]
    if lines[0].startswith('"'):
        return [unquoted(line) for line in lines]
    # Only the lines that had quotation marks were given more.
    return [unquoted(line) if re.search(r',""|"",', line) else line for line in lines]
