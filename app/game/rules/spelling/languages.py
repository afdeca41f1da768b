"""What is particular to each language. All is in lower case and without accents, but for ñ."""

from collections.abc import Mapping
from string import ascii_lowercase

from msgspec import Struct

from app.game.rules.word import Dialect

Swaps = tuple[tuple[str, str], ...]


class Language(Struct, frozen=True, eq=False):
    articles: tuple[str, ...]
    plurals: Swaps  # a singular ending and its plural
    loose_plurals: Swaps  # forgiven, but no other word is taken to be named by one
    sounds: Swaps  # patterns, replaced in turn, after which what sounds the same is the same
    signs: Mapping[str, tuple[str, ...]]
    numerals: Mapping[str, int]
    numeral_link: str  # as in "one hundred and one"


def _adding(suffix: str, *endings: str) -> Swaps:
    return tuple((ending, ending + suffix) for ending in endings)


def _counting(words: str, start: int, step: int = 1) -> dict[str, int]:
    """A slash separates the spellings of one number."""
    return {
        spelling: start + step * n
        for n, word in enumerate(words.split())
        for spelling in word.split("/")
    }


SPANISH = Language(
    articles=("el", "la", "los", "las", "un", "una", "unos", "unas"),
    plurals=(
        *_adding("s", *"aeioubcfghkmpqtvwy"),
        *_adding("es", *"ioubcdfghjklmnprstvxy"),
        ("z", "ces"),
        ("sey", "seis"),
    ),
    loose_plurals=(*_adding("s", *"djlnrxz"), ("z", "zes")),  # pósters, fans
    sounds=(
        ("g(?=[ei])", "j"),
        ("s?c(?=[ei])|z", "s"),
        ("(?<![cpstw])h|(?<=[aeo]s)h", ""),  # silent in deshielo, not in chapa or show
        ("v", "b"),
        ("ll", "y"),
    ),
    signs={"&": ("y", "e"), "+": ("mas", "plus", "y")},
    numerals={
        **_counting("cero uno/un/una dos tres cuatro cinco seis siete ocho nueve diez", 0),
        **_counting("once doce trece catorce quince dieciseis diecisiete dieciocho diecinueve", 11),
        **_counting("veintiuno/veintiun/veintiuna veintidos veintitres veinticuatro", 21),
        **_counting("veinticinco veintiseis veintisiete veintiocho veintinueve", 25),
        **_counting("veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa", 20, 10),
        **_counting("doscientos/doscientas trescientos/trescientas", 200, 100),
        **_counting("cuatrocientos/cuatrocientas quinientos/quinientas", 400, 100),
        **_counting("seiscientos/seiscientas setecientos/setecientas", 600, 100),
        **_counting("ochocientos/ochocientas novecientos/novecientas", 800, 100),
        **_counting("cien/ciento", 100),
        "mil": 1000,
    },
    numeral_link="y",
)

ENGLISH = Language(
    articles=("the", "a", "an"),
    plurals=(
        *_adding("s", *ascii_lowercase.replace("s", "")),
        *_adding("es", "s", "x", "z", "ch", "sh", "o"),
        ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"), ("foot", "feet"),
        ("tooth", "teeth"), ("goose", "geese"), ("mouse", "mice"), ("child", "children"),
        ("person", "people"), ("cactus", "cacti"), ("quiz", "quizzes"),
    ),
    loose_plurals=_adding("es", "i", "u", "y"),  # taxies
    sounds=(
        ("ph", "f"), ("c(?=[eiy])", "s"), ("ck|c(?!h)", "k"), ("wh", "w"), (r"\bkn", "n"),
        (r"\bwr", "r"),
    ),
    signs={"&": ("and", "n"), "+": ("plus", "and")},
    numerals={
        **_counting("zero one two three four five six seven eight nine ten eleven twelve", 0),
        **_counting("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13),
        **_counting("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10),
        "thousand": 1000,
    },
    numeral_link="and",
)  # fmt: skip

LANGUAGES = {"es": SPANISH, "en": ENGLISH}


def language_of(dialect: Dialect) -> Language:
    return LANGUAGES[dialect.partition("-")[0]]
