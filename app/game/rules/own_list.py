"""The host's own list: its words, and how they were read."""

from functools import cached_property
from hashlib import sha256
from typing import Literal

import msgspec

from app.game.rules.list_notes import ListNote
from app.game.state import State
from app.game.words.word import Word, own_word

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

    def __repr__(self) -> str:
        return f"OwnList({self.digest})"

    @cached_property
    def pairs(self) -> tuple[tuple[Word, Word], ...]:
        """The words that have a similar one, with it. They share the hint and show no meaning."""
        return tuple((w.but(meaning="", similar=""), _partner(w)) for w in self.words if w.similar)

    @property
    def is_long(self) -> bool:
        """Too long to send with every update of the host's screen."""
        return len(self.words) > 50 or len(self.source) > 3000

    @property
    def has_hints(self) -> bool:
        return any(word.hint for word in self.words)

    def is_mostly_in(self, text: str) -> bool:
        """Whether the text is this list after some editing, and not another one."""
        sample = self.words[:: len(self.words) // 20 + 1]
        return 2 * sum(word.text in text for word in sample) > len(sample)


def _partner(word: Word) -> Word:
    partner = own_word(word.similar).but(hint=word.hint)
    # Papa and papá fold alike, and must not be taken for one word.
    return partner.but(key=f"{word.key}~{word.similar}") if partner.key == word.key else partner


NO_LIST = OwnList()
