"""The judge with the built-in words, all of them in play."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

import pytest

from app.game.rules.round.judge import answers, is_right
from app.game.rules.spelling.languages import LANGUAGES
from app.game.rules.spelling.likeness import SLIP_FROM, sieve
from app.game.rules.spelling.writing import Writing, sounds, without_tilde
from app.game.rules.word import DIALECTS, own_word
from app.game.packs import load_packs

PACKS = load_packs().values()
WORDS = {word.key: word for pack in PACKS for word in pack.words}
TABLES = list(product(DIALECTS, repeat=2))  # the room's dialect and the guesser's


def right(secret, guess, room, guesser=None):
    return is_right(guess, secret, PACKS, (), room, guesser)


def dealt(name, room):
    return next(word for word in WORDS.values() if name in (word.text, word.form(room)))


@pytest.mark.parametrize(
    ("secret", "guess", "room", "guesser", "wins"),
    [
        ("Marte", "mar", "es-ES", None, False),
        ("Marte", "Mars", "es-ES", None, True),
        ("Mar", "Mars", "es-ES", None, False),
        ("Pajarita", "mono", "es-ES", None, False),
        ("Pajarita", "los monos", "es-ES", None, False),
        ("Pajarita", "moño", "es-ES", None, True),
        ("Mono", "moño", "es-ES", None, False),
        ("Autobús", "camión", "es-ES", None, False),
        ("Autobús", "camiones", "es-ES", "es-AR", False),
        ("Autobús", "camión", "es-MX", None, True),
        ("Autobús", "el camión", "es-ES", "es-MX", True),
        ("Autobús", "camión", "es-MX", "es-ES", True),
        ("Brújula", "compás", "es-ES", None, False),
        ("Brújula", "compás", "es-ES", "en", False),
        ("Hormiga", "ormiga", "es-ES", None, True),
        ("Cebolla", "seboya", "es-MX", None, True),
        ("Caballo", "cabello", "es-ES", None, False),
        ("Araña", "la araña", "es-ES", None, True),  # also a footballer's nickname
        ("Mosca", "a fly", "en", None, True),
    ],
)
def test_a_guess_means_what_it_means_at_this_table(secret, guess, room, guesser, wins):
    assert right(dealt(secret, room), guess, room, guesser) is wins


# The rules again, written without any of the judge's code.


@cache
def words_of(text):
    marked = unicodedata.normalize("NFD", text.lower()).replace("n\u0303", "N")
    return tuple(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", marked)))


def exactly(guess, texts):
    return any("".join(words_of(guess)) == "".join(words_of(text)) for text in texts)


@cache
def roughly(text):
    """The same for any article and number, and for rather more."""
    words = re.sub(r"^(el|la|los|las|the) ", "", " ".join(words_of(text)))
    return re.sub(r"[yies]+\b| ", "", words)


def said(word, table):
    return [word.form(dialect) for dialect in table]


def verdicts_allowed(guess, source, secret, table):
    """`guess` is a form or an alias of `source`."""
    if exactly(guess, [*said(secret, table), *secret.aliases]):
        return {True}
    if exactly(guess, said(source, table)):
        return {False}
    if roughly(guess) in map(roughly, secret.answers):
        return {True, False}  # it is the secret too, and some third word may be nearer
    return {False}


# Three million pairs are too many to judge. The judge accepts only a reading that is one of a
# form's spellings or sounds like one or, in a long form, is one slip from one. Two texts that are
# one slip apart are equal once at most one letter is dropped from each.


def marks(spellings, language, *, slips):
    found = without_tilde(spellings)
    dropped = {text[:n] + text[n + 1 :] for text in found if slips for n in range(len(text))}
    return found | dropped | sounds(found, language)


class Guesses:
    def __init__(self, guesses):
        self.by_mark = {language: defaultdict(list) for language in LANGUAGES.values()}
        for guess, (language, index) in product(guesses, self.by_mark.items()):
            readings = without_tilde(Writing(guess, language).readings)
            unjoined = {r.removeprefix(a) for r, a in product(readings, language.articles)}
            found = marks(readings, language, slips=True) | marks(unjoined, language, slips=False)
            for mark in found:
                index[mark].append(guess)

    def that_could_be(self, secret):
        found = set()
        for text, language in answers(secret, "en"):
            form, index = Writing(text, language), self.by_mark[language]
            is_long = len("".join(form.core)) >= SLIP_FROM
            for mark in index.keys() & marks(form.spellings(loose=True), language, slips=is_long):
                found.update(index[mark])
        return found


def mistyped(text, dice):
    at = dice.randrange(len(text))
    slipped = text[:at] + dice.choice(["", *"hsvz", text[at] * 2]) + text[at + 1 :]
    return dice.choice(["", "la ", "el", "the "]) + slipped + dice.choice(["", "s", "es"])


def test_no_word_is_a_right_guess_for_another_unless_the_rules_say_so():
    sources = defaultdict(list)
    for word in WORDS.values():
        for answer in set(word.answers):
            sources[answer].append(word)
    guesses = Guesses(sources)
    pairs = [
        (guess, source, secret)
        for secret in WORDS.values()
        for guess in guesses.that_could_be(secret)
        for source in sources[guess]
        if source is not secret
    ]
    assert len(pairs) > 200
    assert [
        (secret.text, guess, table)
        for (guess, source, secret), table in product(pairs, TABLES)
        if right(secret, guess, *table) not in verdicts_allowed(guess, source, secret, table)
    ] == []


def test_the_search_for_pairs_skips_nothing_that_the_judge_accepts():
    dice = Random(0)
    tries = [(word, mistyped(dice.choice(word.answers), dice)) for word in WORDS.values()]
    accepted = [(word, guess) for word, guess in tries if is_right(guess, word, (), (), "en")]
    guesses = Guesses(guess for _, guess in accepted)
    assert len(accepted) > 300
    assert [guess for word, guess in accepted if guess not in guesses.that_could_be(word)] == []


@pytest.mark.parametrize("room", DIALECTS)
def test_every_form_and_alias_is_right_unless_it_is_another_words_form_there(room):
    named = defaultdict(set)
    for word in WORDS.values():
        named[roughly(word.form(room))].add(word.key)
    assert [
        (word.text, answer)
        for word in WORDS.values()
        for answer in set(word.answers)
        if not right(word, answer, room)
        and (answer in (word.form(room), *word.aliases) or named[roughly(answer)] <= {word.key})
    ] == []


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_the_sieve_for_a_long_list_keeps_every_text_that_the_guess_spells(language):
    awkward = ["Las mil y una noches", "Rocky IV", "Cœur & ネコ", "Big foot", "Peces", "Área 51"]
    texts = Random(0).sample([answer for word in WORDS.values() for answer in word.answers], 500)
    assert [
        (text, spelling)
        for text in texts + awkward
        for spelling in Writing(text, language).spellings()
        if not sieve(Writing(spelling, language))(text)
    ] == []
    assert sum(map(sieve(Writing("faro", language)), texts)) < len(texts) / 10


def test_an_own_word_is_not_the_rival_of_the_same_word_in_a_pack():
    assert is_right("ormigas", own_word("Hormiga"), PACKS, [own_word("Hormiga")], "es-ES")
