"""A language's `[spelling]`, in the shape that the judge reads it in."""

from functools import cache

from app.languages import LANGUAGES
from app.languages.record import Plurals, Spelling


class Grammar:
    def __init__(self, spelling: Spelling) -> None:
        self.article_parts = [tuple(article.split("-")) for article in spelling.articles.split()]
        self.articles = tuple(map("".join, self.article_parts))
        self.separable = spelling.separable.split()
        self.plurals = _endings(spelling.plurals)
        self.loose_plurals = _endings(spelling.loose_plurals)
        self.sounds = spelling.sounds
        self.spelled_out = str.maketrans(spelling.spelled_out)
        self.signs = {sign: spelling.signs.get(sign, "").split() for sign in "&+"}
        self.numerals = {
            word: number for number, words in spelling.numerals.items() for word in words.split()
        }
        self.numeral_link = spelling.numeral_link


@cache
def grammar_of(language: str) -> Grammar:
    return Grammar(LANGUAGES[language].spelling)


def _endings(plurals: Plurals) -> list[tuple[str, str]]:
    """Each singular ending, with its plural."""
    added = [(end, end + suffix) for suffix, ends in plurals.add.items() for end in ends.split()]
    return [*added, *plurals.swap]
