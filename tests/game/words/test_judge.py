"""Guesses typed in a hurry."""

from itertools import product
from string import ascii_lowercase

import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.words.judge import Judge
from app.game.words.word import own_word
from tests.support.scenario import PACKS, WORDS, Scenario, pack_of, refused


def caught(secret, **settings):
    return Scenario(**settings).deal(secret, impostor="Alex").accuse("Alex")


def wins(secret, guess, **settings):
    return caught(secret, **settings).do("Alex", "guess", word=guess).winner == "impostor"


def right(secret, guess, room="es-ES", others=()):
    """Among a room's own words."""
    return Judge({}, [*map(own_word, (secret, *others))], room).is_right(guess, own_word(secret))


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
    scenario = caught("Faro")
    with refused(RoomRefusal.GUESS_BLANK):
        scenario.do("Alex", "guess", word=blank)
    assert scenario.do("Alex", "guess", word="Faro").winner == "impostor"


def test_an_endless_guess_is_refused():
    with refused(RoomRefusal.GUESS_LONG):
        caught("Faro").do("Alex", "guess", word="faro " * 17)


def test_the_guess_is_shown_as_typed_but_without_invisibles():
    scenario = caught("Faro").do("Alex", "guess", word=" \u202eLa  Pla\u200bya ")
    assert scenario.round.guess == "La Playa"


@pytest.mark.parametrize("language", ["es-ES", "es-MX", "es-AR", "en"])
@pytest.mark.parametrize("guess", ["palomitas", "pochoclo", "popcorn", "pororo", "los pochoclos"])
def test_any_form_or_alias_is_right_in_any_room(language, guess):
    assert wins("Palomitas", guess, language=language)


def test_a_word_has_a_form_for_each_dialect():
    word = WORDS["Palomitas"]
    forms = [word.form(dialect) for dialect in ("es-ES", "es-MX", "es-AR")]
    assert forms == ["Palomitas", "Palomitas", "Pochoclo"]
    assert word.said_in("en", PACKS).form("en") == "Popcorn"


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
    ("room", "articles"), [("es-MX", "el la los las un una unos unas"), ("en", "the a an")]
)
def test_a_leading_article_never_matters(room, articles):
    for article, another in product(articles.split(), repeat=2):
        assert right("Faro", f"{article} faro", room)
        assert right(f"{article} Faro", "faro", room)
        assert right(f"{another} Faro", f"{article} faro", room)
        assert not right(f"{article} Faro", article, room)
        assert not right("Faro", f"faro {article}", room)


def test_articles_plurals_and_sounds_follow_the_language_of_the_form():
    for guess in ("el muelle", "the wharf", "wharves", "mueye", "warf"):
        assert wins("Muelle", guess)
    for guess in ("the muelle", "el wharf", "wharfes", "warv"):
        assert not wins("Muelle", guess)


def test_own_words_are_in_the_rooms_language_whatever_the_guessers():
    assert Judge({}, [], "en", "es-ES").is_right("the flies", own_word("Fly"))
    assert not Judge({}, [], "es-ES", "en").is_right("the flies", own_word("Fly"))


@pytest.mark.parametrize("guess", ["elfaro", "unfaro", "losfaros"])
def test_the_space_after_an_article_may_be_missing(guess):
    assert right("Faro", guess)


def test_the_start_of_a_word_is_not_mistaken_for_an_article():
    assert not right("Lavado", "vado")
    assert not right("Vena", "avena")
    assert not right("Corn", "acorn", "en")
    assert not right("Uña de gato", "de gato")
    assert right("Lata", "la ta")


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("Oso", "osos"), ("Sol", "soles"), ("Pez", "peces"), ("León", "leones"), ("Rey", "reyes"),
        ("Sofá", "sofás"), ("Rubí", "rubíes"), ("Menú", "menús"), ("Mes", "meses"),
        ("Joven", "jóvenes"), ("Jersey", "jerséis"), ("Club", "clubs"), ("Club", "clubes"),
        ("Oso polar", "osos polares"), ("Pez de río", "peces de río"), ("Póster", "pósters"),
    ],
)  # fmt: skip
def test_singular_and_plural_never_matter_in_spanish(singular, plural):
    assert right(singular, plural)
    assert right(plural, singular)


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("Box", "boxes"), ("Bus", "buses"), ("Witch", "witches"), ("Person", "people"),
        ("Fly", "flies"), ("Wolf", "wolves"), ("Knife", "knives"), ("Tomato", "tomatoes"),
        ("Foot", "feet"), ("Mouse", "mice"), ("Snowman", "snowmen"), ("Hot dog", "hotdogs"),
    ],
)  # fmt: skip
def test_singular_and_plural_never_matter_in_english(singular, plural):
    assert right(singular, plural, "en")
    assert right(plural, singular, "en")


@pytest.mark.parametrize("secret", ["ballena", "elefante", "helicoptero"])
def test_every_single_slip_is_forgiven_from_seven_letters(secret):
    assert [guess for guess in slips(secret) if not right(secret, guess)] == []


@pytest.mark.parametrize("secret", ["pato", "tigre", "pelota"])
def test_no_slip_is_forgiven_under_seven_letters(secret):
    forgiven = {guess for guess in slips(secret) if right(secret, guess, "en")}
    assert forgiven == {secret, secret + "s"}


def test_neither_an_article_nor_a_plural_makes_a_short_word_long():
    assert not right("El Conejo", "el consejo")
    assert not right("Conejo", "consejos")


def test_each_form_is_long_or_short_by_itself():
    assert wins("Faro", "lihgthouse")
    assert not wins("Faro", "fraro")


@pytest.mark.parametrize("guess", ["elfnate", "alefanta", "leefnate", "elefa"])
def test_two_slips_are_one_too_many(guess):
    assert not right("Elefante", guess)


@pytest.mark.parametrize("guess", ["Irlanda del Sur", "irlandas del sur", "la irlanda del sur"])
def test_a_slip_that_is_another_of_the_rooms_own_words_is_wrong(guess):
    def guessed(*others):
        scenario = (
            Scenario().upload("Islanda del Sur", *others).deal("Islanda del Sur", impostor="Alex")
        )
        return scenario.accuse("Alex").do("Alex", "guess", word=guess).round.ending

    assert (guessed("Irlanda"), guessed("Irlanda del Sur")) == ("guessed", "missed")


def test_a_slip_that_is_a_word_of_a_chosen_pack_is_wrong():
    packs = {
        **PACKS,
        "more": pack_of("more", (), ("Pastillo", "", ("", ""), {}, ()), default=False),
    }
    assert wins("Castillo", "pastillo", packs=packs)
    assert not wins("Castillo", "pastillo", packs=packs, categories=["places", "more"])


def test_an_exact_guess_is_right_even_if_it_is_also_another_word():
    assert right("Tres cerditos", "tres cerditos", others=["3 cerditos"])


@pytest.mark.parametrize(
    ("secret", "other", "guess"),
    [
        ("Esposa", "Esposas", "esposas"), ("Esposa", "Esposas", "las esposas"),
        ("Cometa", "La Cometa", "la cometa"), ("Valla", "Baya", "bayas"),
        ("Campaña", "Campanas", "campanas"), ("Islandia 2", "Irlandia dos", "irlandia 2"),
        ("Pan con pino", "Pan con vino", "el pancon vinos"),
        ("Sol & mares", "Sal & mar", "sal y mares"),
    ],
)  # fmt: skip
def test_a_guess_that_is_more_like_another_word_in_play_is_wrong(secret, other, guess):
    assert right(secret, guess)
    assert not right(secret, guess, others=[other])
    assert right(other, guess, others=[secret])


@pytest.mark.parametrize(
    ("room", "secret", "guess"),
    [
        ("es-ES", "Hormiga", "ormiga"), ("es-MX", "Cebolla", "seboya"),
        ("es-ES", "Abeja", "haveja"), ("es-ES", "Jirafa", "girafa"), ("es-AR", "Playa", "plalla"),
        ("es-ES", "Zorro", "sorros"), ("es-ES", "Piscina", "pisina"), ("es-ES", "Huevo", "eluebo"),
        ("es-ES", "Cigüeña", "siguena"), ("es-ES", "Lápiz", "lapises"),
        ("es-ES", "Tres huevos", "tres uebos"), ("es-ES", "Búhos", "buos"),
        ("en", "Dolphin", "dolfin"),
        ("en", "Camel", "kamel"), ("en", "Pencil", "pensil"), ("en", "Rocket", "roket"),
        ("en", "Knife", "nife"),
    ],
)  # fmt: skip
def test_a_spelling_that_sounds_the_same_is_right_from_five_letters(room, secret, guess):
    assert right(secret, guess, room)


@pytest.mark.parametrize(
    ("room", "secret", "guess"),
    [
        ("es-MX", "Casa", "caza"), ("es-MX", "La casa", "las cazas"), ("es-ES", "Ola", "hola"),
        ("es-ES", "Gorra", "jorra"), ("es-ES", "Cobre", "sobre"), ("es-ES", "Chapa", "capa"),
        ("es-ES", "Perro", "pero"), ("es-ES", "Pollo", "polo"), ("es-ES", "Guiso", "jiso"),
        ("es-ES", "Castillo", "castigo"), ("en", "Berry", "verry"), ("en", "Heart", "eart"),
    ],
)  # fmt: skip
def test_a_short_word_or_another_sound_is_wrong(room, secret, guess):
    assert not right(secret, guess, room)


def test_a_long_word_may_be_spelt_by_ear_or_have_a_slip_but_not_both():
    assert right("Cerillas", "zeriyas")
    assert right("Cerillas", "cevillas")
    assert not right("Cerillas", "Sevilla")


@pytest.mark.parametrize(
    ("room", "one", "other"),
    [
        ("es-ES", "Los tres cerditos", "los 3 cerditos"), ("es-ES", "Fórmula 1", "formula uno"),
        ("es-ES", "101 dálmatas", "ciento un dalmatas"),
        ("es-ES", "Área 51", "area cincuenta y uno"),
        ("es-ES", "Las mil y una noches", "1001 noches"), ("es-ES", "007", "cero cero siete"),
        ("es-ES", "20.000 leguas", "veinte mil leguas"), ("es-ES", "1 euro", "un euro"),
        ("es-ES", "1984", "mil novecientos ochenta y cuatro"), ("es-ES", "Rocky IV", "rocky 4"),
        ("es-ES", "2 y 2", "dos y dos"), ("es-ES", "Tres cerditos", "3 serdito"),
        ("fr", "Apollo 17", "apollo dix-sept"), ("fr", "Années 80", "années quatre-vingts"),
        ("de", "Die drei Schweinchen", "3 Schweinchen"), ("it", "Tom & Jerry", "tom e jerry"),
        ("de", "der Hund", "Hund"), ("de", "Käse", "Kaese"), ("de", "Straße", "strasse"),
        ("fr", "l'éléphant", "elephant"), ("fr", "Cheval", "chevaux"), ("it", "Gatto", "gatti"),
        ("pt-BR", "Coração", "corações"), ("ca", "Goril·la", "els gorilles"),
        ("en", "1984", "nineteen eighty-four"), ("en", "101 dogs", "one hundred and one dogs"),
        ("en", "Catch-22", "catch twenty two"), ("en", "2300", "two thousand three hundred"),
        ("en", "Salt & Pepper", "salt and pepper"), ("en", "Salt & Pepper", "salt pepper"),
        ("en", "R&B", "r and b"), ("en", "Disney+", "disney plus"), ("es-ES", "2+2", "dos más dos"),
        ("es-ES", "Pan & vino", "pan y vino"), ("es-ES", "Tú & hijos", "tu e hijos"),
        ("es-ES", "Cœur", "coeur"), ("en", "Æon", "aeon"), ("en", "ﬂan", "flan"),
        ("en", "ねこ", "ネコ"), ("en", "ぱんだ", "ﾊﾟﾝﾀﾞ"),
    ],
)  # fmt: skip
def test_numbers_signs_ligatures_and_kana_may_be_written_either_way(room, one, other):
    assert right(one, other, room)
    assert right(other, one, room)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Toy Story 3", "Toy Story 2"), ("Toy Story 3", "Toy Story"),
        ("Toy Story 3", "toi story dos"), ("Mundial 2010", "Mundial 2001"),
        ("PlayStation4", "PlayStation5"), ("Alfonso XIII", "Alfonso XII"),
        ("Rocky Balboa V", "Rocky Balboa"), ("Carlos I de España", "Carlos V de España"),
        ("Años sesenta", "años setenta"), ("Los doce apóstoles", "los dos apóstoles"),
        ("Los tres cerditos", "los 4 cerditos"),
    ],
)  # fmt: skip
def test_a_different_number_is_never_a_slip(one, other):
    assert not right(one, other)
    assert not right(other, one)


@pytest.mark.parametrize(
    ("secret", "guess"),
    [
        ("Toy Story 3", "toy stroy 3"), ("Los tres cerditos", "los trs cerditos"),
        ("Cuarto de baño", "cuatro de baño"), ("20.000 leguas de viaje", "20000 legas de viaje"),
    ],
)  # fmt: skip
def test_a_slip_beside_a_number_or_in_its_name_is_forgiven(secret, guess):
    assert right(secret, guess)


@pytest.mark.parametrize(
    ("room", "secret", "forms", "others"),
    [
        ("es-ES", "alto, -a", ["alto", "alta", "altas"], ["a"]),
        ("es-ES", "profesor, -a", ["profesor", "la profesora"], []),
        ("es-ES", "jefe/a", ["jefe", "jefa"], []),
        ("fr", "joli, -e", ["joli", "jolie"], ["e"]),
        ("de", "das Haus, ¨-er", ["Haus", "Häuser"], ["er"]),
        ("de", "der Lehrer, -", ["Lehrer"], []),
        ("de", "malen; zeichnen", ["malen", "zeichnen"], []),
        ("de", "Sofa/Couch", ["Sofa", "Couch"], []),
        ("de", "zurück/kommen (ist)", ["zurückkommen"], ["zurück", "kommen"]),
        ("es-ES", "Yo, robot", ["yo robot"], ["yo", "robot"]),
    ],
)
def test_an_own_word_is_guessed_by_any_form_that_it_writes(room, secret, forms, others):
    assert [guess for guess in forms + others if right(secret, guess, room)] == forms


def test_a_form_of_another_own_word_is_not_a_slip():
    assert right("Cantina", "cantona")
    assert not right("Cantina", "cantona", others=["cantón, -a"])


def test_kana_that_sound_different_are_different():
    assert not right("かき", "カギ", "en")
