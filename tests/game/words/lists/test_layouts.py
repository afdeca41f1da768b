"""Lists as people keep them. `shown` marks a hint with ?, a meaning with = and a similar word ~."""

import pytest

from tests.support.lists import read, shown, texts

THREE = ["Faro", "Camión", "Oso polar"]
CARDS = [("el faro", "tower, with a light"), ("la nube", "cloud"), ("sol", "sun")]


@pytest.mark.parametrize("between", ["\n", "\r\n", "\r", "\u2028", ",", ", ", ";", "\t", ",\n \n"])
def test_words_come_one_a_line_or_separated(between):
    assert texts(between.join(THREE)) == THREE


@pytest.mark.parametrize(
    "marker",
    [
        *("{n}. ", "{n}.", "{n}) ", "({n}) ", "{n}.- ", "{n} - ", "{n}-", "{n}: ", "{n} ", "0{n} "),
        *("#{n} ", "{n}º ", "{n}.\t", "{n},", "{n};", "{n}\t", "{n}\ufe0f\u20e3 ", "{a}) "),
        *("{a}. ", "- ", "-", "* ", "• ", "•\t", "\uf0b7\t", "– ", "- [ ] ", "✅ ", "- {n}. "),
    ],
)
def test_numbering_and_bullets_are_left_out(marker):
    lines = [marker.format(n=at + 1, a="abc"[at]) + word for at, word in enumerate(THREE)]
    assert texts("\n".join(lines)) == THREE


@pytest.mark.parametrize("template", ["{word}", "{n}. {word}", "{n} {word}", "{n}\t{word}"])
def test_numbers_and_initials_that_belong_to_a_word_stay(template):
    words = ["101 dálmatas", "007", "3.14", "1984", "2001: Odisea", "7-Eleven", "J. Balvin", "-5"]
    words += ["3 cerditos", "4 fantásticos", "20,000 leguas", "2,5 kilos", "2.º piso"]
    lines = [template.format(n=n, word=word) for n, word in enumerate(words, 1)]
    assert texts("\n".join(lines)) == words


@pytest.mark.parametrize(
    "source",
    [
        "cerf-volant\nchou-fleur\nporte-clés",
        "Misión: Imposible\nSpider-Man: Lejos de casa\nAvatar: El camino del agua",
        "coche / auto\nzumo / jugo\nniño/a",
        "1 de enero\n2 de mayo\n3 de mayo",
        "1 kilo\n2 kilos\n3 kilos",
        "1 mai\n2 juin\n3 août",
        "mono\nmoño\npapa\npapá\nC\nC++\nC#",
        "Faro\nYo, robot\nSol",
        "Faro\nLuna\nPalabra\nPista",
        '"Chavo" del 8\nFaro',
        "300\nRocky\nUp",
    ],
)
def test_these_lines_are_whole_words(source):
    assert texts(source) == source.split("\n")


@pytest.mark.parametrize(
    "source",
    [
        'palabra,pista\nFaro,"Luz, mar"\nLuna',
        "WORD;Hint\nFaro;Luz, mar\n;\nLuna;",
        "Pistas\tPalabras\nLuz, mar\tFaro\n\tLuna",
        "sep=;\r\nPalabra;Pista (opcional)\r\nFaro;Luz, mar\r\nLuna;\r\n",
        "Palabras;\n;\npalabra;pista\nFaro;Luz, mar\nLuna",
        "Fiesta de Ana, sábado\npalabra;pista\nFaro;Luz, mar\nLuna",
        ";N.º;Palabra;Tema;Pista\n;1;Faro;Costa;Luz, mar\n;2;Luna;Cielo;",
        'palabra,pista\nFaro,"Luz,\nmar"\npalabra,pista\nLuna,',
        'palabra,pista\nFaro,\nLuna,\nfaro,"Luz, mar"\nFARO,Otra',
        "palabra;pista\nFaro;Luz, mar\n\npista;palabra\n;Luna",
        "| **Palabra** | **Pista** |\n|---|:--|\n| `Faro` | Luz, mar |\n| Luna | |",
        "Palabra - Pista\n1. Faro - Luz, mar\n2. Luna",
        '[{"word": "Faro", "hints": ["Luz", "mar"], "id": 7}, {"word": "Luna"}]',
        '[["word", "hint"], ["Faro", "Luz, mar"], ["Luna"]]',
    ],
)
def test_a_known_header_needs_no_choice(source):
    own = read(source)
    assert (shown(own), own.preview.asks_first_word) == ("Faro ?Luz, mar, Luna", False)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("Mi lista\npalabra\nFaro\nLuna", "Faro, Luna"),
        ("Cosas\n\npalabra\nFaro\nLuna", "Faro, Luna"),
        ("Palabras\nFaro, Luna, Sol", "Faro, Luna, Sol"),
        ("tema, palabra\ncasa, Tejado\ncielo, Nube", "Tejado, Nube"),
        ("Término;Definición\nFaro;Torre con luz", "Faro =Torre con luz"),
        ("Palabra,Pista para el impostor\nFaro,Costa", "Faro ?Costa"),
        ("word1,word2\nCat,Lion", "Cat ~Lion"),
        ("Palabra civil;Palabra del impostor\nGato;León", "Gato ~León"),
        ("unidad,inglés,español\n2,roof,el tejado", "el tejado =roof"),
        ("word,palabra,hint_en,hint_es\nroof,tejado,up,arriba", "tejado ?arriba =roof"),
        ("English,Plural\nbook,books", "book"),
        ("Latín\tCastellano\naqua\tagua", "agua =aqua"),
        ("Deutsch;Englisch;Deutsch;Englisch\nGeige;violin;Wolke;cloud", "Geige =violin"),
        ("Pista,Respuesta\nladra,perro", "perro ?ladra"),
        ("nombre\tname\nback\tespalda", "nombre, back"),
        ("7\tfaro\n7\tnube", "faro, nube"),
        ("perro, gato, vaca\nrojo, azul", "perro, gato, vaca, rojo, azul"),
        ("1. Faro, 2. Luna, 3. Sol", "Faro, Luna, Sol"),
        ("茶；咖啡；月亮", "茶, 咖啡, 月亮"),
        ("قمر، شمس، بحر", "قمر, شمس, بحر"),
        ("faro - nube - tejado", "faro, nube, tejado"),
        ('“Tú, yo”, Sol\n2. "Sí; no", a, b', "Tú, yo, Sol, Sí; no, a, b"),
        ("🍕\n寿司\nFa\u200bro\u202e", "🍕, 寿司, Faro"),
        ("Hola - Hello\nSí, por favor - Yes, please", "Hola =Hello, Sí, por favor =Yes, please"),
        ("Faro = luz, mar\nNube=lluvia\nSol", "Faro =luz, mar, Nube =lluvia, Sol"),
        ("- tejado (roof, top)\n- nube (cloud)", "tejado =roof, top, nube =cloud"),
        (f"**Faro**: {'luz ' * 9}alta", f"Faro ={'luz ' * 9}alta"),
        ("Cosas:\nFaro\n\n## Frutas, verduras y legumbres\nPera", "Faro, Pera"),
        ("**Mar**\n- *Faro*\n- [Boya](https://example.org/b)\n---", "Faro, Boya"),
        (
            "| Cosa | Color |\n|-|-|\n| Faro | rojo |\n\n| A | B |\n|---|---|\n| Sol | oro |",
            "Faro, Sol",
        ),
        ("| Palabra |\n|---|\n| Yo, robot |\n| Up |\n| Coco |", "Yo, robot, Up, Coco"),
        ("#separator:Semicolon\n#columns:Front;Back\nfaro;luz, mar", "faro =luz, mar"),
        ('#html:true\n#guid column:1\n#deck column:2\n"a#1"\tCosta\t<b>faro</b>&nbsp;', "faro"),
        ("#columns:word\thint\nR&amp;B\tsoul<br>y <i>funk</i>", "R&B ?soul y funk"),
        ('faro [sound:faro.mp3]\nnube<img src="n.jpg">\nOso_x000D_ polar', "faro, nube, Oso polar"),
        ("#separator:tab\nEl {{c1::faro::torre}} guía\t", "faro"),
        ('```json\n["Yo, robot", 1984, "Cami\\u00f3n"]\n```', "Yo, robot, 1984, Camión"),
        ('{"title": "Mar", "words": {"a": ["Faro", "Boya"], "b": ["Sol"]}}', "Faro, Boya, Sol"),
        ('[{"tema": "Mar", "palabras": [{"palabra": "Faro"}]}]', "Faro"),
        ('{"pairs": [{"civilian": "Cat", "undercover": "Lion"}]}', "Cat ~Lion"),
    ],
)
def test_a_list_is_read_as_it_was_meant(source, words):
    assert shown(read(source)) == words


def test_the_rooms_language_is_the_word_and_the_other_its_meaning():
    source = "unidad,inglés,español\n2,roof,el tejado"
    assert shown(read(source, language="en")) == "roof =el tejado"
    assert shown(read(source, language="es-MX")) == "el tejado =roof"
    assert shown(read("français,deutsch\ntoit,Dach")) == "toit =Dach"


@pytest.mark.parametrize("between", ["\n", "\n\n", ";"])
@pytest.mark.parametrize("within", ["\t", ","])
def test_quizlet_cards_keep_their_definitions_out_of_the_words(within, between):
    source = "".join(within.join(card) + between for card in CARDS)
    assert texts(source) == [term for term, _ in CARDS]


def test_ankis_columns_of_pictures_and_sounds_are_not_mentioned():
    own = read('faro\t<img src="f.jpg">\t[sound:f.mp3]\nnube\t<img src="n.jpg">\t[sound:n.mp3]')
    assert (shown(own), own.preview.asks_columns) == ("faro, nube", ())
    assert [bool(column.samples) for column in own.preview.columns] == [True, False, False]
