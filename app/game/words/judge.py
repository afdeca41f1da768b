"""Whether a guess typed in a hurry is the word, and not another of the words in play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import regex

from app.game.words.spelling.grammar import Grammar, grammar_of
from app.game.words.spelling.likeness import Likeness, is_misspelt, likeness, sieve
from app.game.words.spelling.notation import forms_within, without_remark
from app.game.words.spelling.numerals import ends_in_number
from app.game.words.spelling.writing import Writing, letters, read, spelt, without_tilde
from app.game.words.text import fold
from app.game.words.word import CUSTOM, Dialect, Pack, Packs, Word
from app.languages import language_of

Form = tuple[str, Grammar]

ALWAYS_COUNTED = ("es", "en")
PACKS_OF_TITLES = ("films", "anime", "videogames")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")  # no spaces between words
_INDEXED = 6  # letters at the start of a spelling


class Judge:
    """A judge hears one player in one room. `packs` and `own_words` are the words in play.

    A player with no dialect follows the room.
    """

    def __init__(
        self, packs: Packs, own_words: Sequence[Word], room: Dialect, player: Dialect | None = None
    ) -> None:
        self._packs, self._own_words = packs, own_words
        self._room, self._player = room, player or room
        self._rooms_language = language_of(room).code
        self._players_language = language_of(self._player).code
        self._counted = {*ALWAYS_COUNTED, self._rooms_language, self._players_language}

    def is_right(self, guess: str, word: Word) -> bool:
        if self._is_twin(guess, word):
            return False
        return self._spells(guess, word) or self._begins_with_title(guess, word)

    def _is_twin(self, guess: str, word: Word) -> bool:
        """Whether the guess is an own word that only a sign tells from this one, as C from C++."""
        typed, key = _signed(guess), fold(guess)
        if key != fold(word.text) or any(typed == _signed(text) for text, _ in self.answers(word)):
            return False
        twins = (other for other in self._own_words if other.key.startswith(key))
        return any(_signed(other.text) == typed for other in twins if other.key != word.key)

    def _spells(self, guess: str, word: Word) -> bool:
        local_forms = self._forms_here(word) | self._aliases(word)
        local = _best(guess, local_forms)
        if local is Likeness.EXACT:
            return True
        forms = self.answers(word)
        anywhere = max(local, _best(guess, forms - local_forms))
        if anywhere is Likeness.NONE and not any(
            is_misspelt(read(guess, grammar), read(text, grammar)) for text, grammar in forms
        ):
            return False
        for other in self._rivals(guess):
            if other.key == word.key:
                continue
            # What the guess means in this room comes first. Beyond that, a word that is spelt
            # properly, in any region or as an alias, is not a misspelling of this one.
            if _best(guess, self._forms_here(other)) > local:
                return False
            if anywhere < Likeness.PLURAL and _best(guess, self.answers(other)) > anywhere:
                return False
        return True

    def _begins_with_title(self, guess: str, word: Word) -> bool:
        """A sequel or an episode names its series, unless it is itself a word in play."""
        titles, parts = self.titles(word), _parts(guess)
        longer: list[str] = []
        for beginning in (" ".join(parts[:end]) for end in range(len(parts), 0, -1)):
            if _best(beginning, titles) >= Likeness.ARTICLE:
                rivals = (self.answers(w) for w in self._rivals(guess) if w.key != word.key)
                return all(_best(t, forms) < Likeness.PLURAL for forms in rivals for t in longer)
            longer.append(beginning)
        return False

    def titles(self, word: Word) -> set[Form]:
        """Returns the whole, unnumbered titles of a film, an anime or a video game."""
        packs = (self._packs[name] for name in PACKS_OF_TITLES if name in self._packs)
        if not any(word.key in pack.words(self._rooms_language) for pack in packs):
            return set()
        return {
            (title, self._grammar(said))
            for said in self._translations(word)
            for title in map(without_remark, (said.text, *said.forms.values()))
            if not ends_in_number(read(title, self._grammar(said)).core)
        }

    def gives_away(self, clue: str, word: Word) -> bool:
        """Whether some run of the clue's words is the word, in any form or as a plural."""
        forms, parts = self.answers(word), _parts(clue)
        runs = (" ".join(parts[i:j]) for j in range(1, len(parts) + 1) for i in range(j))
        if any(_best(run, forms) >= Likeness.PLURAL for run in runs):
            return True
        return any(_UNSPACED.search(form) and form in clue for form, _ in forms)

    def answers(self, word: Word) -> set[Form]:
        """Every form and alias that counts, with the grammar that it is read by."""
        return self._aliases(word) | {
            (text, self._grammar(said))
            for said in self._translations(word)
            for text in (said.text, *said.forms.values())
        }

    def _forms_here(self, word: Word) -> set[Form]:
        forms = {(word.form(self._room), self._grammar(word))}
        if theirs := word.said_in(self._players_language, self._packs):
            forms.add((theirs.form(self._player), self._grammar(theirs)))
        return forms

    def _aliases(self, word: Word) -> set[Form]:
        if word.pack == CUSTOM:
            grammar = self._grammar(word)
            return {(text, grammar) for text in forms_within(word.text, grammar) if fold(text)}
        return {(text, self._grammar(w)) for w in self._translations(word) for text in w.aliases}

    def _translations(self, word: Word) -> list[Word]:
        others = (word.said_in(code, self._packs) for code in self._counted - {word.language})
        return [word, *filter(None, others)]

    def _grammar(self, word: Word) -> Grammar:
        return grammar_of(word.language or self._rooms_language)

    def _rivals(self, guess: str) -> Iterator[Word]:
        """The words in play that the guess might spell."""
        for pack in self._packs.values():
            dealt = pack.words(self._rooms_language)
            for language in self._counted:
                for grammar, index in _index(pack, language).items():
                    for start in _starts(read(guess, grammar).readings):
                        yield from (dealt[key] for key in index.get(start, ()) if key in dealt)
        could_spell = sieve(read(guess, grammar_of(self._rooms_language)))
        for word in self._own_words:
            if any(map(could_spell, {word.text, *forms_within(word.text, self._grammar(word))})):
                yield word


def _parts(text: str) -> list[str]:
    return regex.findall(r"[^\p{P}\s]+", text) or [text]


def _signed(text: str) -> str:
    return spelt(letters(text))


def _best(guess: str, forms: Iterable[Form]) -> Likeness:
    found = (likeness(read(guess, grammar), read(text, grammar)) for text, grammar in forms)
    return max(found, default=Likeness.NONE)


@lru_cache(maxsize=1024)
def _index(pack: Pack, language: str) -> dict[Grammar, dict[str, list[str]]]:
    """The words' keys, by how their spellings start."""
    found: dict[Grammar, dict[str, list[str]]] = defaultdict(dict)
    for word in pack.words(language).values():
        grammar = grammar_of(word.language)
        for start in _starts(
            w for text in word.answers for w in Writing(text, grammar).spellings()
        ):
            found[grammar].setdefault(start, []).append(word.key)
    return found


def _starts(spellings: Iterable[str]) -> set[str]:
    return without_tilde({spelling[:_INDEXED] for spelling in spellings})
