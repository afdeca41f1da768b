"""Guesses typed in a hurry."""

from string import ascii_lowercase

import pytest

from app.game.rules.refusals import Why
from app.game.rules.round.judge import is_right
from app.game.rules.word import Pack, Phrase, own_word
from tests.support.table import PACKS, WORDS, Table, refused


def caught(secret, **settings):
    return Table(**settings).deal(secret, impostor="Alex").accuse("Alex")


def wins(secret, guess, **settings):
    return caught(secret, **settings).do("Alex", "guess", word=guess).winner == "impostor"


def right(secret, guess):
    return is_right(guess, own_word(secret), [], [])


def slips(word):
    for n in range(len(word) + 1):
        start, end = word[:n], word[n:]
        yield start + end[1:]
        yield start + end[1:2] + end[:1] + end[2:]
        for letter in ascii_lowercase:
            yield start + letter + end
            yield start + letter + end[1:]


@pytest.mark.parametrize(
    ("secret", "guess"),
    [
        ("Faro", "faro"),
        ("Faro", "  ¡El FARO! "),
        ("Faro", "faros"),
        ("Camión", "camion"),
        ("Camión", "camiones"),
        ("Lápiz", "lapices"),
        ("Tijeras", "tijera"),
        ("Piña", "pina"),
        ("Spider-Man", "spider man"),
        ("El Rey León", "rey leon"),
        ("Elefante", "elefnate"),
    ],
)
def test_a_hurried_guess_wins_the_round(secret, guess):
    assert wins(secret, guess)


@pytest.mark.parametrize(
    ("secret", "guess"),
    [
        ("Pato", "gato"),
        ("Caballo", "cabello"),
        ("Australia", "Austria"),
        ("Faro", "faro, playa"),
        ("Sol", "girasol"),
        ("Torre Eiffel", "torre"),
    ],
)
def test_a_guess_that_is_something_else_loses_the_round(secret, guess):
    assert not wins(secret, guess)


@pytest.mark.parametrize("blank", ["", "   ", "\t\n", "\u200b\u3164", "¿?", "...", None])
def test_a_blank_guess_is_refused_and_does_not_spend_the_attempt(blank):
    table = caught("Faro")
    with refused(Why.GUESS_BLANK):
        table.do("Alex", "guess", word=blank)
    assert table.do("Alex", "guess", word="Faro").winner == "impostor"


def test_an_endless_guess_is_refused():
    with refused(Why.GUESS_LONG):
        caught("Faro").do("Alex", "guess", word="faro " * 17)


def test_the_guess_is_shown_as_typed_but_without_invisibles():
    table = caught("Faro").do("Alex", "guess", word=" \u202eLa  Pla\u200bya ")
    assert table.round.guess == "La Playa"


@pytest.mark.parametrize("language", ["es-ES", "es-MX", "es-AR", "en"])
@pytest.mark.parametrize("guess", ["palomitas", "pochoclo", "popcorn", "pororo", "los pochoclos"])
def test_any_form_or_alias_is_right_in_any_room(language, guess):
    assert wins("Palomitas", guess, language=language)


def test_a_word_has_a_form_for_each_dialect():
    forms = [WORDS["Palomitas"].form(dialect) for dialect in ("es-ES", "es-MX", "es-AR", "en")]
    assert forms == ["Palomitas", "Palomitas", "Pochoclo", "Popcorn"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ñu", "NU"), ("Búho", "bu\u0301ho"), ("Agüita", "aguita"), ("Faro", "fáró"),
        ("Straße", "STRASSE"), ("Bodø", "bodo"), ("Łódź", "lodz"), ("Кот", "КОТ"),
        ("Faro", "ｆａｒｏ"), ("Faro", "«faro»."), ("Faro", "faro 🙂"), ("Yo-yo", "yoyo"),
        ("R2-D2", "r2 d2"), ("Wendy's", "wendy’s"), ("Ping pong", "pingpong"), ("寿司", "寿司。"),
        ("🍕", " 🍕 "),
    ],
)  # fmt: skip
def test_case_accents_punctuation_and_spacing_never_matter(one, other):
    assert right(one, other)
    assert right(other, one)


@pytest.mark.parametrize(
    "article", ["el", "la", "los", "las", "un", "una", "unos", "unas", "the", "a", "an"]
)
def test_a_leading_article_never_matters(article):
    assert right("Faro", f"{article} faro")
    assert right(f"{article} Faro", "faro")
    assert right("El Faro", f"{article} faro")
    assert not right(f"{article} Faro", article)
    assert not right("Faro", f"faro {article}")


@pytest.mark.parametrize("guess", ["elfaro", "unfaro", "losfaros", "thefaro"])
def test_the_space_after_an_article_may_be_missing(guess):
    assert right("Faro", guess)


def test_the_start_of_a_word_is_not_mistaken_for_an_article():
    assert not right("Lavado", "vado")
    assert not right("Vena", "avena")
    assert right("Lata", "la ta")


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("Oso", "osos"), ("Sol", "soles"), ("Pez", "peces"), ("León", "leones"), ("Rey", "reyes"),
        ("Sofá", "sofás"), ("Rubí", "rubíes"), ("Menú", "menús"), ("Mes", "meses"),
        ("Joven", "jóvenes"), ("Jersey", "jerséis"), ("Club", "clubs"), ("Club", "clubes"),
        ("Oso polar", "osos polares"), ("Pez de río", "peces de río"), ("Box", "boxes"),
        ("Fly", "flies"), ("Wolf", "wolves"), ("Knife", "knives"), ("Tomato", "tomatoes"),
        ("Foot", "feet"), ("Mouse", "mice"), ("Snowman", "snowmen"), ("Hot dog", "hotdogs"),
    ],
)  # fmt: skip
def test_singular_and_plural_never_matter(singular, plural):
    assert right(singular, plural)
    assert right(plural, singular)


@pytest.mark.parametrize("secret", ["elefante", "mariposa", "helicoptero"])
def test_every_single_slip_is_forgiven_from_eight_letters(secret):
    assert [guess for guess in slips(secret) if not right(secret, guess)] == []


@pytest.mark.parametrize("secret", ["pato", "caballo", "ballena"])
def test_no_slip_is_forgiven_under_eight_letters(secret):
    assert {guess for guess in slips(secret) if right(secret, guess)} == {secret, secret + "s"}


def test_neither_an_article_nor_a_plural_makes_a_short_word_long():
    assert not right("El Caballo", "el cabello")
    assert not right("Caballo", "cabellos")


def test_each_form_is_long_or_short_by_itself():
    assert wins("Faro", "lihgthouse")
    assert not wins("Faro", "fraro")


@pytest.mark.parametrize("guess", ["elfnate", "alefanta", "leefnate", "elefa"])
def test_two_slips_are_one_too_many(guess):
    assert not right("Elefante", guess)


@pytest.mark.parametrize("guess", ["Irlanda del Sur", "irlandas del sur", "la irlanda del sur"])
def test_a_slip_that_is_another_of_the_rooms_own_words_is_wrong(guess):
    def guessed(*others):
        table = Table().upload("Islanda del Sur", *others).deal("Islanda del Sur", impostor="Alex")
        return table.accuse("Alex").do("Alex", "guess", word=guess).round.ending

    assert (guessed("Irlanda"), guessed("Irlanda del Sur")) == ("guessed", "missed")


def test_a_slip_that_is_a_word_of_a_chosen_pack_is_wrong():
    packs = {**PACKS, "more": Pack("more", Phrase(), (own_word("Pastillo"),))}
    assert wins("Castillo", "pastillo", packs=packs)
    assert not wins("Castillo", "pastillo", packs=packs, categories=["places", "more"])


def test_an_exact_guess_is_right_even_if_it_is_also_another_word():
    assert is_right("esposas", own_word("Esposa"), [], [own_word("Esposas")])
