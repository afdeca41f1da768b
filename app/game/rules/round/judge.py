"""Whether a guess typed in a hurry is the word, and not another of the words in play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import regex

from app.game.rules.spelling.languages import LANGUAGES, Language, language_of
from app.game.rules.spelling.likeness import Likeness, is_misspelt, likeness, sieve
from app.game.rules.spelling.writing import Writing, letters, read, spelt, without_tilde
from app.game.rules.text import fold
from app.game.rules.word import CUSTOM, DIALECTS, Dialect, Pack, Word

Form = tuple[str, Language]

_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")  # no spaces between words
_INDEXED = 6  # letters at the start of a spelling


def is_right(
    guess: str,
    word: Word,
    packs: Iterable[Pack],
    own_words: Sequence[Word],
    room: Dialect,
    guesser: Dialect | None = None,
) -> bool:
    """`packs` and `own_words` are the words in play. A guesser of None follows the room."""
    if _is_twin(guess, word, own_words):
        return False
    here = (room, guesser or room)
    local_forms = _forms(word, here, room) | _aliases(word)
    if any(read(guess, lang).exact & read(text, lang).exact for text, lang in local_forms):
        return True
    forms = answers(word, room)
    local = _best(guess, local_forms)
    anywhere = max(local, _best(guess, forms - local_forms))
    if anywhere is Likeness.NONE and not any(
        is_misspelt(read(guess, language), read(text, language)) for text, language in forms
    ):
        return False
    for other in _rivals(guess, packs, own_words, room):
        if other.key == word.key:
            continue
        # What the guess means at this table comes first. Beyond that, a word that is spelt
        # properly, in any region or as an alias, is not a misspelling of this one.
        if _best(guess, _forms(other, here, room)) > local:
            return False
        if anywhere < Likeness.PLURAL and _best(guess, answers(other, room)) > anywhere:
            return False
    return True


def _is_twin(guess: str, word: Word, own_words: Sequence[Word]) -> bool:
    """Whether the guess is an own word that only a sign tells from this one, as C from C++."""
    typed, key = _signed(guess), fold(guess)
    if key != fold(word.es) or typed in map(_signed, word.answers):
        return False
    twins = (other for other in own_words if other.key.startswith(key))
    return any(_signed(other.es) == typed for other in twins if other.key != word.key)


def _signed(text: str) -> str:
    return spelt(letters(text))


def gives_away(clue: str, word: Word, room: Dialect) -> bool:
    """Whether some run of the clue's words is the word, in any form or as a plural."""
    forms, parts = answers(word, room), regex.findall(r"[^\p{P}\s]+", clue) or [clue]
    runs = (" ".join(parts[i:j]) for j in range(1, len(parts) + 1) for i in range(j))
    if any(_best(run, forms) >= Likeness.PLURAL for run in runs):
        return True
    return any(_UNSPACED.search(form) and form in clue for form, _ in forms)


def _best(guess: str, forms: Iterable[Form]) -> Likeness:
    found = (likeness(read(guess, language), read(text, language)) for text, language in forms)
    return max(found, default=Likeness.NONE)


def answers(word: Word, room: Dialect) -> set[Form]:
    """Every form and alias, with the language that it is read in."""
    if word.pack == CUSTOM:
        return _forms(word, (), room) | _aliases(word)
    return {(word.es, LANGUAGES["es"])} | _forms(word, DIALECTS, room) | _aliases(word)


def _forms(word: Word, dialects: Iterable[Dialect], room: Dialect) -> set[Form]:
    if word.pack == CUSTOM:
        return {(word.es, language_of(room))}
    return {(word.form(dialect), language_of(dialect)) for dialect in dialects}


def _aliases(word: Word) -> set[Form]:
    """A pack does not say which language an alias is in."""
    return {(alias, language) for alias in word.aliases for language in LANGUAGES.values()}


def _rivals(
    guess: str, packs: Iterable[Pack], own_words: Sequence[Word], room: Dialect
) -> Iterator[Word]:
    """The words in play that the guess might spell."""
    starts = _starts(way for lang in LANGUAGES.values() for way in read(guess, lang).readings)
    for pack in packs:
        index = _index(pack)
        for start in starts:
            yield from index.get(start, ())
    could_spell = sieve(read(guess, language_of(room)))
    yield from (word for word in own_words if any(map(could_spell, (word.es, *word.aliases))))


@lru_cache(maxsize=256)
def _index(pack: Pack) -> dict[str, tuple[Word, ...]]:
    found = defaultdict(list)
    for word in pack.words:
        forms = {(text, language) for text in word.answers for language in LANGUAGES.values()}
        for start in _starts(way for form in forms for way in Writing(*form).spellings()):
            found[start].append(word)
    return {start: tuple(words) for start, words in found.items()}


def _starts(spellings: Iterable[str]) -> set[str]:
    return without_tilde({spelling[:_INDEXED] for spelling in spellings})
