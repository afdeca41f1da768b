"""The host's own list: its words, and how they were read."""

from functools import cached_property
from hashlib import sha256
from typing import Literal

import msgspec

from app.game.rules.list_notes import ListNote
from app.game.rules.state import State
from app.game.rules.word import Word

ColumnRole = Literal["word", "hint", "meaning", "similar", "skip"]


class Column(State, frozen=True):
    role: ColumnRole
    heading: str = ""
    samples: tuple[str, ...] = ()  # its first cells, to know it by


class OwnList(State, frozen=True, dict=True, weakref=True):
    words: tuple[Word, ...] = ()
    source: str = ""  # what the host's box shows; empty if only the words were kept
    columns: tuple[Column, ...] = ()  # of a table, even one read cell by cell; none of a plain list
    by_cells: bool = False  # a table whose every cell was taken as a word
    roles_chosen: bool = False  # by the host, and not by the reader
    notes: tuple[ListNote, ...] = ()

    @cached_property
    def digest(self) -> str:
        return sha256(msgspec.json.encode(self)).hexdigest()[:24]

    def __hash__(self) -> int:
        return hash(self.digest)
