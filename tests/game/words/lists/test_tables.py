"""Lists as people keep them. `shown` marks a hint with ?, a meaning with = and a similar word ~."""

import pytest

from app.game.rules.own_list import Column
from app.game.words.lists.refusals import Unreadable
from app.game.words.lists.roles import MAX_COLUMNS
from tests.support.lists import noted, read, refusal, shown, texts

ASK = "ask_columns"
CLASS = "la ventana\twindow\nel tejado\troof"


@pytest.mark.parametrize("columns", ["auto", ""])
@pytest.mark.parametrize(
    ("source", "words", "notes"),
    [
        ("tema, palabra\ncasa, Tejado\ncielo, Nube", "Tejado, Nube", ""),
        ("Término;Definición\nFaro;Torre con luz", "Faro =Torre con luz", ""),
        ("Palabra,Pista para el impostor\nFaro,Costa", "Faro ?Costa", ""),
        ("palavra,dica\nFarol,Costa", "Farol ?Costa", ""),
        ("word1,word2\nCat,Lion", "Cat ~Lion", ""),
        ("civil,impostor\nGato,León", "Gato ~León", ""),
        ("Palabra civil;Palabra del impostor\nGato;León", "Gato ~León", ""),
        (
            "unidad,inglés,español\n2,roof,el tejado\n2,cloud,la nube",
            "el tejado =roof, la nube =cloud",
            "",
        ),
        ("word,palabra,hint_en,hint_es\nroof,tejado,up,arriba", "tejado ?arriba =roof", ASK),
        ("palabra,color\nFaro,blanco", "Faro", ASK),
        ("palabra,pista\nFaro,Luz, mar\nSol,Calor,3", "Faro ?Luz, mar, Sol ?Calor", ASK),
        ("Faro,Luz\npalabra,pista\nSol,Calor", "Faro ?Luz, Sol ?Calor", ""),
        ("palabra,pista\nFaro,Luz\n\npista,palabra\nCalor,Sol", "Faro ?Luz, Sol ?Calor", ""),
        ("7\tfaro\n7\tnube", "faro, nube", ""),
        ("perro, gato, vaca\nrojo, azul", "perro, gato, vaca, rojo, azul", ""),
        ("## Frutas, verduras y legumbres\nPera\nApio", "Pera, Apio", "headings"),
        (
            "# Lista para la cena de fin de curso del viernes, con dos temas\nFaro",
            "Faro",
            "headings",
        ),
        ("#separator:tab\n#html:false\nfaro\tlighthouse", "faro", ASK),
        ("Animales: perro, gato", "perro, gato", "headings"),
        ("Animales: perro, gato\nColores: rojo", "perro, gato, rojo", "headings"),
        ("- tejado (roof)\n- nube (cloud)", "tejado =roof, nube =cloud", ""),
        ("tejado (roof), nube (cloud)", "tejado =roof, nube =cloud", ""),
        ("Faro - luz\nNube - lluvia", "Faro =luz, Nube =lluvia", ""),
        ("Faro = luz, mar\nNube=lluvia\nSol", "Faro =luz, mar, Nube =lluvia, Sol", ""),
        ("1. **Faro**: torre con luz\n2. **Nube:** agua", "Faro =torre con luz, Nube =agua", ""),
        ("Rocky: uno\nRocky: dos\nUp", "Rocky: uno, Rocky: dos, Up", ""),
        ("coche / auto\nzumo / jugo\npiscina", "coche / auto, zumo / jugo, piscina", ""),
        ("茶；咖啡；月亮", "茶, 咖啡, 月亮", ""),
        ("قمر، شمس، بحر", "قمر, شمس, بحر", ""),
        ("faro / nube / tejado", "faro, nube, tejado", ""),
        ("faro - nube - tejado", "faro, nube, tejado", ""),
        ("faro nube tejado ventana", "faro nube tejado ventana", "one_word"),
        ('["Faro", "Nube"]', "Faro, Nube", ""),
        ('[{"palabra": "Faro"}, {"palabra": "Nube"}]', "Faro, Nube", ""),
        ('{"casa": ["Tejado", "Puerta"], "cielo": ["Nube"]}', "Tejado, Puerta, Nube", ""),
        ("['Faro', 'Nube', 'Tejado']", "Faro, Nube, Tejado", ""),
        ("2\n\nFaro\nNube", "Faro, Nube", "headings"),
        ("300\nRocky\nUp", "300, Rocky, Up", ""),
        ("1 mai\n2 juin\n3 août", "1 mai, 2 juin, 3 août", ""),
        ("1 de enero\n2 de mayo\n3 de mayo", "1 de enero, 2 de mayo, 3 de mayo", ""),
        ("mono\nmoño\npapa\npapá", "mono, moño, papa, papá", ""),
        ("C\nC++\nC#", "C, C++, C#", ""),
        ("Ñandú\nÑANDÚ", "Ñandú", "repeats"),
        ("1 kilo\n2 kilos\n3 kilos", "1 kilo, 2 kilos, 3 kilos", ""),
        ("Spider-Man\nX-Men\nAnt-Man\nWall-E", "Spider-Man, X-Men, Ant-Man, Wall-E", ""),
        ("Misión: Imposible\nRocky: II\nUp", "Misión: Imposible, Rocky: II, Up", ""),
        ("Espía, Civil, Soldado\nRey, Reina", "Espía, Civil, Soldado, Rey, Reina", ""),
        ("Mar:\nola, sal\nCielo:\nsol, nube", "ola, sal, sol, nube", "headings"),
        ("Mar\n- ola\n- sal\n\nCielo\n- sol", "ola, sal, sol", "headings"),
        ("Mar\n===\nola\nsal", "ola, sal", "headings"),
        ("Faro: luz, costa\nSol: calor, día", "Faro =luz, costa, Sol =calor, día", ""),
        ("Faro -luz\nNube- agua", "Faro =luz, Nube =agua", ""),
        ("Faro (pista: luz)\nSol (pista: calor)", "Faro ?luz, Sol ?calor", ""),
        ("- palabra: Faro\n  pista: Luz\n- palabra: Sol", "Faro ?Luz, Sol", ""),
        ("1. Palabra: Faro - Pista: Luz\n2. Palabra: Sol - Pista: Día", "Faro ?Luz, Sol ?Día", ""),
        ("Inglés - Español\nroof - tejado", "tejado =roof", ""),
        ("Palabra - Significado\nFaro - luz - mar", "Faro =luz - mar", ""),
        ('palabra,pista;;\n"Faro,""Luz, mar""";;\nSol,Día;;', "Faro ?Luz, mar, Sol ?Día", ""),
        ('palabra,pista\n"Oso\npolar",Hielo\n"Yo, robot"', "Oso polar ?Hielo, Yo, robot", ""),
        ('palabra,pista\n"2,5 kilos"\nSol,Día', "2,5 kilos, Sol ?Día", ""),
        ('"palabra,pista"\n"Faro,Luz"', "Faro ?Luz", ""),
        ("[Faro, Nube]", "Faro, Nube", ""),
        ('{"Faro", "Nube"}', "Faro, Nube", ""),
        ("Faro\nYo, robot\nSol", "Faro, Yo, robot, Sol", "split"),
        ("Faro\nPalabra\nSol", "Faro, Palabra, Sol", "header_as_word"),
    ],
)
def test_a_list_is_read_as_it_was_meant(source, columns, words, notes):
    own = read(source, columns)
    assert (shown(own), noted(own)) == (words, notes)


def test_the_rooms_language_is_the_word_and_the_other_its_meaning():
    source = "unidad,inglés,español\n2,roof,el tejado"
    assert shown(read(source, language="en")) == "roof =el tejado"
    assert shown(read(source, language="es-MX")) == "el tejado =roof"
    assert shown(read("français,deutsch\ntoit,Dach")) == "toit =Dach"


def test_a_flash_card_is_no_header():
    assert texts("nombre\tname\nback\tespalda") == ["nombre", "back"]
    assert texts("back\tespalda\nnombre\tname") == ["back", "nombre"]


def test_a_list_of_languages_has_no_header():
    assert len(texts("inglés, español\nfrancés, alemán", "")) == 4


@pytest.mark.parametrize(
    "source",
    [
        CLASS,
        "la ventana\ta hole\nin a wall;el tejado\troof",
        "la ventana,window,3/4\nel tejado,roof,0/1",
        "la ventana, window\nel tejado, roof",
        "1;la ventana;window\n2;el tejado;roof",
        "la ventana|window\nel tejado|",
        "la ventana,window\nel tejado",
        "la ventana,a hole, with glass\nel tejado,roof",
        "la ventana, a hole in the wall, glazed\nel tejado, what covers a house",
    ],
)
def test_with_no_header_the_first_column_of_text_is_the_word_and_a_note_asks(source):
    own = read(source)
    assert (shown(own), noted(own)) == ("la ventana, el tejado", ASK)
    assert not own.by_cells
    assert not own.roles_chosen


def test_a_header_that_does_not_name_the_word_is_taken_with_a_note():
    own = read("Animal,Pista\nGato,Bigotes")
    assert (shown(own), noted(own)) == ("Gato ?Bigotes", "header_guessed")
    assert texts("Tenis, pista\nFaro, costa", "") == ["Tenis", "pista", "Faro", "costa"]


def test_each_column_is_described():
    assert read("Tema,Palabra\ncasa,**Tejado**\n,Nube\na,b\nc,d").columns == (
        Column("skip", "Tema", ("casa", "a", "c")),
        Column("word", "Palabra", ("Tejado", "Nube", "b")),
    )
    assert read("Faro\nNube").columns == read("a, b, c\nd, e").columns == ()
    assert len(read("\n".join(["\t".join(["cosa"] * 500)] * 2)).columns) == MAX_COLUMNS


@pytest.mark.parametrize("columns", ["cells", ""])
def test_a_grid_can_be_read_cell_by_cell(columns):
    own = read(CLASS, columns)
    assert (shown(own), noted(own)) == ("la ventana, window, el tejado, roof", "")
    assert own.by_cells
    assert own.roles_chosen == bool(columns)
    assert len(own.columns) == 2


def test_cell_by_cell_a_header_is_no_word_and_a_dash_cuts_nothing():
    assert texts("palabra,pista\nFaro,Luz", "cells") == ["Faro", "Luz"]
    assert texts("Boca - River\nBetis - Sevilla", "cells") == ["Boca - River", "Betis - Sevilla"]


@pytest.mark.parametrize(
    "source",
    [
        "Faro\tluz\nNube\tlluvia",
        "palabra;significado\nFaro;luz\nNube;lluvia",
        "Faro - luz\nNube - lluvia",
        "Faro (luz)\nNube (lluvia)",
        '[{"a": "Faro", "b": "luz"}, {"b": "lluvia", "a": "Nube"}]',
        '{"Faro": "luz", "Nube": "lluvia"}',
        "| Cosa | Idea |\n|---|---|\n| Faro | luz |\n| Nube | lluvia |",
        "Faro,luz;Nube,lluvia",
    ],
)
def test_the_host_chooses_what_each_column_is(source):
    own = read(source, "word hint")
    assert (shown(own), noted(own)) == ("Faro ?luz, Nube ?lluvia", "")
    assert own.roles_chosen
    assert [column.role for column in own.columns] == ["word", "hint"]
    assert shown(read(source, "similar word skip")) == "luz ~Faro, lluvia ~Nube"
    assert shown(read(source, "word")) == "Faro, Nube"


@pytest.mark.parametrize("source", ["Faro, luz", "Faro - luz", "Faro (luz)"])
def test_chosen_columns_make_a_table_even_of_one_line(source):
    assert shown(read(source, "word meaning")) == "Faro =luz"


@pytest.mark.parametrize(
    ("columns", "why"),
    [
        ("hint skip", Unreadable.LIST_ROLE_NO_WORD),
        ("skip skip word", Unreadable.LIST_ROLE_NO_WORD),
        ("word word", Unreadable.LIST_ROLE_TWICE),
        ("word hint hint", Unreadable.LIST_ROLE_TWICE),
        ("word clue", Unreadable.LIST_ROLE_UNKNOWN),
        ("auto word", Unreadable.LIST_ROLE_UNKNOWN),
    ],
)
def test_columns_that_cannot_be_played_are_refused(columns, why):
    assert refusal(CLASS, columns) == (why, None)
