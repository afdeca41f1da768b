"""Whether a guess typed in a hurry is the word."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from rapidfuzz.distance import OSA

from app.game.rules.text import pieces
from app.game.rules.word import Pack, Word

SLIP_FROM = 8  # letters
_JOINABLE = ("el", "la", "los", "las", "un", "una", "unos", "unas", "the")
_ARTICLES = {*_JOINABLE, "a", "an"}  # without its space, "a" would be a free slip in any word
_INFLECTED_PIECES = 4  # beyond these the spellings multiply for nothing

# Singular and plural endings that swap, in Spanish and English.
_ENDINGS = (
    ("z", "ces"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"), ("foot", "feet"),
    ("tooth", "teeth"), ("goose", "geese"), ("mouse", "mice"), ("child", "children"),
    ("person", "people"), ("cactus", "cacti"), ("quiz", "quizzes"), ("jersey", "jerseis"),
)  # fmt: skip


def is_right(guess: str, word: Word, packs: Iterable[Pack], own_words: Iterable[Word]) -> bool:
    """`packs` and `own_words` are the words in play: naming one of those is no slip."""
    readings = _readings(pieces(guess))
    if not readings.isdisjoint(spellings([word])):
        return True
    if not _is_near(readings, word):
        return False
    if any(_spells(readings, form) for other in own_words for form in other.answers):
        return False
    return all(readings.isdisjoint(_pack_spellings(pack)) for pack in packs)


def spellings(words: Iterable[Word]) -> set[str]:
    """Every folded way to write these words."""
    return {spelling for word in words for form in word.answers for spelling in _spellings(form)}


@lru_cache(maxsize=256)
def _pack_spellings(pack: Pack) -> set[str]:
    return spellings(pack.words)


def _is_near(readings: set[str], word: Word) -> bool:
    for form in word.answers:
        known = set(_spellings(form))
        if any(article + reading in readings for reading in known for article in _JOINABLE):
            return True  # the space after the article went missing
        if len("".join(_without_article(pieces(form)))) >= SLIP_FROM and any(
            OSA.distance(reading, spelling, score_cutoff=1) <= 1
            for reading, spelling in product(readings, known)
        ):
            return True
    return False


def _without_article(parts: list[str]) -> list[str]:
    return parts[1:] if len(parts) > 1 and parts[0] in _ARTICLES else parts


def _readings(parts: list[str]) -> set[str]:
    return {"".join(parts), "".join(_without_article(parts))}


def _spellings(form: str) -> Iterator[str]:
    return map("".join, product(*_choices(form)))


def _spells(readings: set[str], form: str) -> bool:
    """Matches piece by piece: a pasted list of long phrases has too many spellings to write out."""
    rests = readings
    for options in _choices(form):
        rests = {rest[len(way) :] for rest in rests for way in options if rest.startswith(way)}
    return "" in rests


def _choices(form: str) -> list[set[str]]:
    """The ways to write each piece of a form. Its article may be left out."""
    parts = pieces(form)
    core = _without_article(parts)
    article = "".join(parts[: len(parts) - len(core)])
    choices = [
        _numbers(part) if i < _INFLECTED_PIECES or i == len(core) - 1 else {part}
        for i, part in enumerate(core)
    ]
    return [{"", article}, *choices]


def _numbers(piece: str) -> set[str]:
    """The piece in singular and plural. Some results are not words, which does no harm."""
    if not piece.isalpha() or len(piece) < 2:
        return {piece}
    found = {piece, piece + "s"}
    if piece[-1] not in "ae":
        found.add(piece + "es")
    for ending in ("s", "es"):
        if piece.endswith(ending) and len(piece) - len(ending) >= 2:
            found.add(piece.removesuffix(ending))
    for pair in _ENDINGS:
        for old, new in (pair, pair[::-1]):
            if piece.endswith(old):
                found.add(piece.removesuffix(old) + new)
    return found
