"""The host's own list: its words, its text, and how that text was read."""

from functools import cached_property
from hashlib import sha256

import msgspec

from app.game.rules.list_notes import ListNote
from app.game.rules.list_preview import Choices, Preview
from app.game.state import State
from app.game.words.word import Word, own_word


class OwnList(State, frozen=True, dict=True, weakref=True):
    words: tuple[Word, ...] = ()
    source: str = ""  # what the host's box shows; empty if only the words were kept
    chosen: Choices = Choices()  # by the host; the reader proposed the rest
    preview: Preview | None = None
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
        """A word and its similar one share the hint, and show no meaning."""
        return tuple((w.but(meaning="", similar=""), _partner(w)) for w in self.words if w.similar)

    @property
    def keys(self) -> set[str]:
        return {word.key for word in self.words} | {partner.key for _, partner in self.pairs}

    @property
    def is_long(self) -> bool:
        """A long list is not sent with every update of the host's screen."""
        return len(self.words) > 50 or len(self.source) > 3000

    @property
    def has_hints(self) -> bool:
        return any(word.hint for word in self.words)

    @property
    def has_pairs(self) -> bool:
        return any(word.similar for word in self.words)

    @property
    def asks_sheets(self) -> bool:
        return bool(self.preview and self.preview.sheets and not self.chosen.sheets)

    @property
    def has_doubts(self) -> bool:
        return self.asks_sheets or bool(self.preview and self.preview.has_notes)

    def is_mostly_in(self, text: str) -> bool:
        """A text that has most of these words is this list after an edit, and not another."""
        sample = self.words[:: len(self.words) // 20 + 1]
        return 2 * sum(word.text in text for word in sample) > len(sample)


def _partner(word: Word) -> Word:
    partner = own_word(word.similar, word.hint)
    # Papa and papá fold alike, and must not be taken for one word.
    return partner.but(key=f"{word.key}~{word.similar}") if partner.key == word.key else partner


NO_LIST = OwnList()
