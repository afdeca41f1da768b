"""The judge with the built-in words, all of them in play."""

import csv
import re
import unicodedata
from collections import defaultdict
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

from app.game.words.judge import ALWAYS_COUNTED, PACKS_OF_TITLES, Judge
from app.game.words.packs import load_packs
from app.game.words.spelling.grammar import grammar_of
from app.game.words.spelling.likeness import SLIP_FROM, sieve
from app.game.words.spelling.writing import Writing, sounds, without_tilde
from app.game.words.word import own_word
from app.languages import DIALECTS, LANGUAGES
from tests.support.mixes import slow_but

PACKS = load_packs()


@cache
def words_in(dialect):
    language = DIALECTS[dialect].code
    return {key: word for pack in PACKS.values() for key, word in pack.words(language).items()}


def right(secret, guess, room, guesser=None):
    return Judge(PACKS, (), room, guesser).is_right(guess, words_in(room)[secret])


def dealt(name, room):
    here = (key for key, word in words_in(room).items() if name == word.form(room))
    return next(here, None) or next(k for k, word in words_in("es-ES").items() if name == word.text)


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
        ("Hund", "der Hund", "de", None, True),
        ("Käse", "Kaese", "de", None, True),
        ("Éléphant", "l’elephant", "fr", None, True),
        ("Cheval", "chevaux", "fr", None, True),
        ("Coração", "corações", "pt-BR", None, True),
        ("Gatto", "gatti", "it", None, True),
        ("Platja", "les platges", "ca", None, True),
        ("Hund", "los perros", "de", None, True),
        ("Hund", "the dog", "de", "fr", True),
        ("Hund", "les chiens", "de", "fr", True),
        ("Hund", "chien", "de", None, False),  # nobody here speaks it
        ("Hund", "der chien", "de", "fr", False),  # an article of another language
        ("Burro", "burro", "it", None, True),
        ("Asino", "burro", "it", None, False),  # butter, in this room
        ("Asino", "burro", "it", "es-ES", True),
        ("Eau", "de l’eau", "fr", None, True),
        ("Acqua", "dell'acqua", "it", None, True),
        ("El rey león", "rey león 2: el tesoro de Simba", "es-ES", None, True),
        ("Valiente (película)", "Valiente 2", "es-ES", None, True),
        ("Mario Kart", "Mario Kart 8", "en", None, True),
        ("Super Mario Bros.", "Mario Kart 8", "en", None, False),
        ("Toy Story", "Toy", "en", None, False),
        ("Toy Story", "Shrek o Toy Story", "es-ES", None, False),
        ("Pizza", "pizza o pasta", "es-ES", None, False),  # not a title
    ],
)
def test_a_guess_means_what_it_means_in_this_room(secret, guess, room, guesser, wins):
    assert right(dealt(secret, room), guess, room, guesser) is wins


with Path(__file__).with_name("guesses.csv").open(encoding="utf-8", newline="") as file:
    CASES = list(csv.DictReader(file))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['guess']}: {case['why']}")
def test_a_guess_is_judged_as_the_players_would(case):
    secret, guess, room = case["secret"], case["guess"], case["room"]
    if case["why"].startswith("own word"):
        verdict = Judge({}, [own_word(secret)], room).is_right(guess, own_word(secret))
    else:
        verdict = right(dealt(secret, room), guess, room)
    assert verdict is (case["result"] == "right")


def test_a_longer_title_in_play_is_not_a_sequel_of_a_shorter_one():
    word, guess = words_in("en")["avatar"], "Avatar: The Last Airbender 2"
    assert Judge(PACKS, (), "en").is_right(guess, word)
    assert not Judge(PACKS, [own_word("Avatar: The Last Airbender")], "en").is_right(guess, word)


# The rules again, written without any of the judge's code.


@cache
def words_of(text):
    marked = unicodedata.normalize("NFD", text.casefold()).replace("n\u0303", "N")
    return tuple(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", marked).replace("œ", "oe")))


def exactly(guess, texts):
    return any("".join(words_of(guess)) == "".join(words_of(text)) for text in texts)


ARTICLES = "|".join(a for each in LANGUAGES.values() for a in each.spelling.articles.split())
ARTICLES = ARTICLES.replace("-", " ")


@cache
def roughly(text):
    """The same for any article and number, and for rather more."""
    words = re.sub(rf"^({ARTICLES}) ", "", " ".join(words_of(text)))
    return re.sub(r"[aeiouyshnrx]+\b| ", "", words)


def said(key, dialects):
    return [words_in(d)[key].form(d) for d in dialects if key in words_in(d)]


def counted(key, scenario):
    """The concept in Spanish, in English and in the room's languages."""
    return [words_in(d)[key] for d in ("es-ES", "en", *scenario) if key in words_in(d)]


def verdicts_allowed(guess, source, secret, scenario):
    """`guess` is a form or an alias of `source`."""
    words = counted(secret, scenario)
    if exactly(guess, [*said(secret, scenario), *(alias for w in words for alias in w.aliases)]):
        return {True}
    if exactly(guess, said(source, scenario)):
        return {False}
    if roughly(guess) in (roughly(answer) for word in words for answer in word.answers):
        return {True, False}  # it is the secret too, and some third word may be nearer
    return {False}


def beginnings(text):
    return ["".join(words_of(text)[:end]) for end in range(1, len(words_of(text)))]


# Millions of pairs are too many to judge. The judge accepts only a reading that is one of a
# form's spellings or sounds like one or, in a long form, is one slip from one. Two texts that are
# one slip apart are equal once at most one letter is dropped from each.


def marks(spellings, grammar, *, slips):
    found = without_tilde(spellings)
    dropped = {text[:n] + text[n + 1 :] for text in found if slips for n in range(len(text))}
    return found | dropped | sounds(found, grammar)


class Guesses:
    def __init__(self, guesses, languages):
        self.by_mark = {grammar_of(language): defaultdict(list) for language in languages}
        for guess, (grammar, index) in product(guesses, self.by_mark.items()):
            readings = without_tilde(Writing(guess, grammar).readings)
            unjoined = {r.removeprefix(a) for r, a in product(readings, grammar.articles)}
            found = marks(readings, grammar, slips=True) | marks(unjoined, grammar, slips=False)
            for mark in found:
                index[mark].append(guess)

    def that_could_be(self, answers):
        found = set()
        for text, grammar in answers:
            form, index = Writing(text, grammar), self.by_mark[grammar]
            is_long = len("".join(form.core)) >= SLIP_FROM
            for mark in index.keys() & marks(form.spellings(loose=True), grammar, slips=is_long):
                found.update(index[mark])
        return found


def mistyped(text, dice):
    at = dice.randrange(len(text))
    slipped = text[:at] + dice.choice(["", *"hsvz", text[at] * 2]) + text[at + 1 :]
    return dice.choice(["", "la ", "el", "the "]) + slipped + dice.choice(["", "s", "es"])


@pytest.mark.slow
@pytest.mark.parametrize("room", DIALECTS)
def test_no_word_is_a_right_guess_for_another_unless_the_rules_say_so(room):
    judge, sources = Judge(PACKS, (), room), defaultdict(set)
    for key, word in words_in(room).items():
        for answer, _ in judge.answers(word):
            sources[answer].add(key)
    guesses = Guesses(sources, {*ALWAYS_COUNTED, DIALECTS[room].code})
    pairs = [
        (guess, source, secret)
        for secret, word in words_in(room).items()
        for guess in guesses.that_could_be(judge.answers(word))
        for source in sources[guess] - {secret}
    ]
    titles = defaultdict(set)
    for key in {key for name in PACKS_OF_TITLES for key in PACKS[name].words(DIALECTS[room].code)}:
        for title, grammar in judge.titles(words_in(room)[key]):
            for reading in Writing(title, grammar).readings:
                titles[reading].add(key)
    pairs += [
        (guess, source, secret)
        for guess in sources
        for beginning in beginnings(guess)
        for secret in titles.get(beginning, ())
        for source in sources[guess] - {secret}
    ]
    assert len(pairs) > 200
    assert [
        (secret, guess, guesser)
        for (guess, source, secret), guesser in product(pairs, DIALECTS)
        if right(secret, guess, room, guesser)
        not in verdicts_allowed(guess, source, secret, (room, guesser))
    ] == []


def test_the_search_for_pairs_skips_nothing_that_the_judge_accepts():
    dice, judge = Random(0), Judge(PACKS, (), "de")
    answers = {w.key: judge.answers(w) for w in words_in("de").values() if not judge.titles(w)}
    tries = [
        (key, mistyped(dice.choice(sorted(t for t, _ in a)), dice)) for key, a in answers.items()
    ]
    accepted = [(key, guess) for key, guess in tries if right(key, guess, "de")]
    guesses = Guesses((guess for _, guess in accepted), ("es", "en", "de"))
    assert len(accepted) > 300
    assert [g for key, g in accepted if g not in guesses.that_could_be(answers[key])] == []


@pytest.mark.parametrize("room", slow_but(DIALECTS, "es-MX", "fr"))
def test_every_form_and_alias_is_right_unless_it_is_another_words_form_there(room):
    named = defaultdict(set)
    for key, word in words_in(room).items():
        named[roughly(word.form(room))].add(key)
    assert [
        (key, answer)
        for key, dealt_word in words_in(room).items()
        for word in counted(key, [room])
        for answer in set(word.answers)
        if (answer in (dealt_word.form(room), *word.aliases) or named[roughly(answer)] <= {key})
        and not right(key, answer, room)
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sieve_for_a_long_list_keeps_every_text_that_the_guess_spells(language):
    awkward = ["Las mil y una noches", "Rocky IV", "Cœur & ネコ", "Big foot", "Bäckerei", "Área 51"]
    words, grammar = words_in(LANGUAGES[language].dialect_in("")).values(), grammar_of(language)
    texts = Random(0).sample([answer for word in words for answer in word.answers], 200)
    assert [
        (text, spelling)
        for text in texts + awkward
        for spelling in Writing(text, grammar).spellings()
        if not sieve(Writing(spelling, grammar))(text)
    ] == []
    assert sum(map(sieve(Writing("faro", grammar)), texts)) < len(texts) / 4


def test_an_own_word_is_not_the_rival_of_the_same_word_in_a_pack():
    assert Judge(PACKS, [own_word("Hormiga")], "es-ES").is_right("ormigas", own_word("Hormiga"))
