"""A text as one language reads it, and all the ways to spell it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product

import regex

from app.game.words.spelling.grammar import Grammar
from app.game.words.spelling.numerals import in_figures
from app.game.words.spelling.plurals import inflections
from app.game.words.text import pieces, plain

Parts = tuple[str, ...]

_INFLECTED_PARTS = 4  # beyond these, and the last, the spellings multiply for nothing
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in (*range(0x30A1, 0x30F7), 0x30FD, 0x30FE)}
_SAME_LETTERS = str.maketrans({"œ": "oe", "æ": "ae"}) | _KATAKANA_TO_HIRAGANA
_PART = regex.compile(r"[\p{L}\p{N}\p{M}]+|[&+]")
_TELLING = regex.compile(
    r"[\p{L}\p{N}\p{Sc}+#%]|(?<=\p{L}\p{M}*)\p{M}|(?<=\d)[-.,:/](?=\d)|^-(?=\d)|-$"
)


class Writing:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.grammar = grammar
        wordings = _wordings(text, grammar)
        if (plainer := spelled_out(text, grammar)) != text:
            wordings += _wordings(plainer, grammar)
        self.core = _without_article(wordings[0], grammar)  # as written, less signs and article
        cores = {_without_article(parts, grammar) for parts in wordings}
        wholes = {*wordings, *(in_figures(parts, grammar) for parts in wordings)}
        self._cores = {*cores, *(in_figures(parts, grammar) for parts in cores)}
        self._article = "".join(wordings[0][: len(wordings[0]) - len(self.core)])
        self.exact = set(map("".join, wholes))
        self.readings = self.exact | set(map("".join, self._cores))  # with or without the article

    def spellings(self, *, loose: bool = False) -> set[str]:
        """Its readings, in singular and plural."""
        ways = (way for core in self._cores for way in product(*self._ways(core, loose)))
        return self.readings | set(map("".join, ways))

    def is_spelt(self, typed: set[str], *, tilde: bool) -> bool:
        """Whether one of `typed` is among its spellings, without writing them all out."""
        keep: Callable[[Iterable[str]], set[str]] = set if tilde else without_tilde
        for core in self._cores:
            rests = keep(typed)
            for ways in map(keep, self._ways(core, loose=False)):
                rests = {rest[len(way) :] for rest in rests for way in ways if rest.startswith(way)}
                if not rests:
                    break
            if "" in rests:
                return True
        return False

    def _ways(self, core: Parts, loose: bool) -> Iterator[Parts]:
        """The ways to write the article, then each part."""
        yield ("", self._article) if self._article else ("",)
        for n, part in enumerate(core):
            inflects = n < _INFLECTED_PARTS or n == len(core) - 1
            yield inflections(part, self.grammar, loose) if inflects else (part,)


@lru_cache(maxsize=256)  # a guess reads the same few texts again and again
def read(text: str, grammar: Grammar) -> Writing:
    return Writing(text, grammar)


def letters(text: str) -> str:
    """Without case, accents or ligatures, and in one kana. The ñ stays."""
    if text.isascii():
        return text.lower()
    stretches = unicodedata.normalize("NFKD", text).casefold().split("n\u0303")
    return "ñ".join(map(plain, stretches)).translate(_SAME_LETTERS)


def spelled_out(text: str, grammar: Grammar) -> str:
    """As it is typed without the language's own letters: kaese for Käse."""
    if text.isascii() or not grammar.spelled_out:
        return text
    return text.lower().translate(grammar.spelled_out)


def spelt(text: str) -> str:
    """Without case or spacing, but with what tells papa from papá, C from C++ and 1/2 from 12."""
    if not any(map(str.isalnum, text)):
        return "".join(pieces(text))  # emoji
    return "".join(_TELLING.findall(unicodedata.normalize("NFKC", text).casefold()))


def without_tilde(spellings: Iterable[str]) -> set[str]:
    return {spelling.replace("ñ", "n") for spelling in spellings}


def sounds(spellings: Iterable[str], grammar: Grammar) -> set[str]:
    lines = "\n".join(spellings)
    for pattern, sound in grammar.sounds:
        lines = re.sub(pattern, sound, lines)
    return set(lines.split("\n")) - {""}


def _wordings(text: str, grammar: Grammar) -> list[Parts]:
    """First without its signs, then with each word that they may stand for."""
    parts = _PART.findall(letters(text))
    if all(part in grammar.signs for part in parts):
        return [tuple(pieces(text))]  # emoji
    signs = [sign for sign in grammar.signs if sign in parts]
    wordings = []
    for words in product(*(("", *grammar.signs[sign]) for sign in signs)):
        said = dict(zip(signs, words, strict=True))
        wordings.append(tuple(word for part in parts if (word := said.get(part, part))))
    return wordings


def _without_article(parts: Parts, grammar: Grammar) -> Parts:
    for article in grammar.article_parts:
        if len(parts) > len(article) and parts[: len(article)] == article:
            return parts[len(article) :]
    return parts
