"""How like a guess is to one form of a word."""

from collections.abc import Callable
from enum import IntEnum
from itertools import chain

from rapidfuzz import process
from rapidfuzz.distance import OSA

from app.game.words.spelling.numerals import ROMAN, numbers_differ
from app.game.words.spelling.plurals import stem
from app.game.words.spelling.writing import Writing, letters, sounds, spelled_out, without_tilde

SOUND_FROM = 5  # letters
SLIP_FROM = 7
_NEVER_JOINED = ("a", "an")  # without its space, either would be a free slip in any word


class Likeness(IntEnum):
    """What had to be overlooked. The greater, the more alike."""

    NONE = 0
    TILDE = 1  # n for ñ, or ñ for n
    PLURAL = 2
    ARTICLE = 3
    EXACT = 4


def likeness(guess: Writing, form: Writing) -> Likeness:
    if guess.exact & form.exact:
        return Likeness.EXACT
    if guess.readings & form.readings:
        return Likeness.ARTICLE
    if not form.is_spelt(guess.readings, tilde=False):
        return Likeness.NONE
    return Likeness.PLURAL if form.is_spelt(guess.readings, tilde=True) else Likeness.TILDE


def is_misspelt(guess: Writing, form: Writing) -> bool:
    """By ear or with a slip, but not both: together they would make Sevilla of cerilla."""
    grammar, length = form.grammar, len("".join(form.core))
    typed, known = without_tilde(guess.readings), without_tilde(form.spellings(loose=True))
    unjoined = typed | {
        reading.removeprefix(article)
        for reading in typed
        for article in grammar.articles
        if article not in _NEVER_JOINED
    }
    is_near = (
        unjoined & known
        or (length >= SOUND_FROM and sounds(unjoined, grammar) & sounds(known, grammar))
        or (length >= SLIP_FROM and any(_one_slip(reading, list(known)) for reading in typed))
    )
    return bool(is_near) and not numbers_differ(guess.core, form.core, grammar)


def _one_slip(typed: str, known: list[str]) -> bool:
    return process.extractOne(typed, known, scorer=OSA.distance, score_cutoff=1) is not None


def sieve(guess: Writing) -> Callable[[str], bool]:
    """A quick test of whether the guess could spell a text, which spares reading a long list."""
    grammar = guess.grammar
    typed = " ".join(without_tilde(guess.readings))
    optional = {*chain(*grammar.article_parts), *grammar.numerals, grammar.numeral_link, *ROMAN}

    def could_spell(text: str) -> bool:
        return has_the_parts(text) or (
            (plainer := spelled_out(text, grammar)) != text and has_the_parts(plainer)
        )

    def has_the_parts(text: str) -> bool:
        for written in text.split():
            part = letters(written).replace("ñ", "n")
            if part in typed or part in optional or not part.isalnum():
                continue
            if not part.isalpha() or stem(part, grammar) not in typed:
                return False
        return True

    return could_spell
