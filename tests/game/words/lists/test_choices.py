"""The four choices: what is asked, what a tap mends, and how long a choice lasts."""

import pytest

from app.game.rules.list_preview import Column
from app.game.words.lists.refusals import Unreadable
from tests.support.lists import read, refusal, shown, tap, texts

CLASS = "la ventana\twindow\nel tejado\troof"
CAPITALS = "Unidad 3\nPaís\tCapital\nPerú\tLima\nChile\tSantiago"


@pytest.mark.parametrize(
    ("source", "skip", "words"),
    [
        ("País\tCapital\nPerú\tLima", 1, "Perú"),
        (CAPITALS, 2, "Perú, Chile"),
        ("Unit 3 Vocabulary\ndog - perro\ncat - gato", 1, "dog =perro, cat =gato"),
        ("Colegio\t\n4.º B\nTema 3\nPaís\tCapital\nPerú\tLima\nCuba\tLa Habana", 4, "Perú, Cuba"),
        ("Animales de granja\nvaca\ncerdo", 1, "vaca, cerdo"),
        ("ANIMALES\nVaca\nOso polar", 1, "Vaca, Oso polar"),
        ("Animales\nvaca\noso polar", 1, "vaca, oso polar"),
        ("Unidad 3\nVaca\nOso polar", 1, "Vaca, Oso polar"),
        ("Animal - Sonido\nperro - guau\ngato - miau", 1, "perro =guau, gato =miau"),
        ("Cosas\nPalabra\nFaro\nSol", 2, "Faro, Sol"),
        ("Animal,Pista\nGato,Bigotes", 1, "Gato ?Bigotes"),
    ],
)
def test_a_top_that_may_be_no_words_is_asked_about_and_one_tap_skips_it(source, skip, words):
    asked = read(source)
    assert asked.preview.asks_first_word
    assert asked.preview.first_words[skip] == words.split()[0].rstrip(",")
    mended = tap(asked, skip_rows=skip)
    assert (shown(mended), mended.preview.asks_first_word) == (words, False)


@pytest.mark.parametrize(
    "source",
    [
        "Faro\nNube\nOso polar",
        "FARO\nNUBE\nSOL",
        "dog - perro\ncat - gato\ncow - vaca",
        "Tejado (roof)\nNube (cloud)",
    ],
)
def test_a_clean_list_is_asked_nothing(source):
    own = read(source)
    assert (own.notes, own.preview.has_notes) == ((), False)


def test_a_known_header_can_be_played_after_all():
    assert shown(tap(read("Palabra\nLetra\nFrase"), skip_rows=0)) == "Palabra, Letra, Frase"


@pytest.mark.parametrize(
    ("source", "choice", "words"),
    [
        ("Faro: luz\nNube: agua", {"separator": "colon"}, "Faro =luz, Nube =agua"),
        ("Faro::luz\nNube::agua", {"separator": ":"}, "Faro =luz, Nube =agua"),
        (
            "Faro-luz\nNube- agua\nSol–día",
            {"separator": "hyphen"},
            "Faro =luz, Nube =agua, Sol =día",
        ),
        ("Boca - River\nBetis - Sevilla", {"separator": "none"}, "Boca - River, Betis - Sevilla"),
        ("faro / nube / tejado", {"separator": "slash"}, "faro, nube, tejado"),
        ("faro nube tejado", {"separator": "space"}, "faro, nube, tejado"),
        ("perro, gato\nrojo\nazul", {"separator": ","}, "perro, gato, rojo, azul"),
        ("perro, gato\nrojo, azul", {"columns": "cells"}, "perro, gato, rojo, azul"),
        ("palabra,pista\nFaro,Luz", {"columns": "cells"}, "Faro, Luz"),
        ("1,Faro\n2,Luna", {"columns": "cells"}, "Faro, Luna"),
        (CLASS, {"columns": "word hint"}, "la ventana ?window, el tejado ?roof"),
        (CLASS, {"columns": ["similar", "word", "skip"]}, "window ~la ventana, roof ~el tejado"),
        ('{"Faro": "luz", "Sol": "día"}', {"columns": "word,meaning"}, "Faro =luz, Sol =día"),
        ("Faro, luz", {"columns": "word meaning"}, "Faro =luz"),
    ],
)
def test_one_choice_mends_a_list_whether_it_is_tapped_or_sent_with_it(source, choice, words):
    assert shown(tap(read(source), **choice)) == shown(read(source, **choice)) == words


def test_one_line_that_is_too_long_to_be_a_word_is_cut_at_its_spaces():
    line = "faro nube tejado ventana camino estrella volcán"
    own = read(line)
    assert (own.preview.used.separator, shown(own)) == ("space", line.replace(" ", ", "))
    assert refusal(f"{line}\n{line}") == (Unreadable.LIST_WORD_LONG, 1)


def test_a_list_that_is_sent_as_cells_is_not_cut_at_a_dash():
    assert texts("Boca - River\nBetis - Sevilla", columns="cells")[0] == "Boca - River"


def test_only_the_separators_that_the_list_has_are_offered():
    assert read("Faro: luz,mar\nSol\nLuna").preview.separators == ("comma", "colon", "space")


def test_each_column_is_described_and_one_that_is_not_used_is_asked_about():
    own = read("Tema,Palabra,Color\ncasa,**Tejado**,rojo\n,Nube,gris")
    assert own.preview.columns == (
        Column("skip", "Tema", ("casa",)),
        Column("word", "Palabra", ("Tejado", "Nube")),
        Column("skip", "Color", ("rojo", "gris")),
    )
    assert own.preview.asks_columns == (2,)


def test_choices_outlast_an_edit_and_what_is_added_is_read_like_the_rest():
    own = tap(tap(read(CAPITALS), skip_rows=2), columns="meaning word")
    edited = read(f"{CAPITALS}\nCuba\tLa Habana", old=own)
    assert shown(edited) == "Lima =Perú, Santiago =Chile, La Habana =Cuba"
    one_line = read("perro, gato, vaca")
    assert len(read("perro, gato, vaca\nrojo, azul, gris", old=one_line).words) == 6


def test_deleting_the_title_skips_no_word_in_its_place():
    own = tap(read(CAPITALS), skip_rows=2)
    assert shown(read("Perú\tLima\nChile\tSantiago", old=own)) == "Perú, Chile"


def test_deleting_only_the_title_keeps_the_roles_and_asks_about_the_header_again():
    own = tap(tap(read(CAPITALS), skip_rows=2), columns="word meaning")
    edited = read(CAPITALS.removeprefix("Unidad 3\n"), old=own)
    assert edited.preview.asks_first_word
    assert shown(tap(edited, skip_rows=1)) == "Perú =Lima, Chile =Santiago"


@pytest.mark.parametrize("line", ["{}\xa0-\xa0{}", "•\t{} - {}", "1.\t{}\xa0– {}"])
def test_a_word_processors_indents_and_spaces_hide_no_separator(line):
    source = "\n".join(line.format(*pair) for pair in [("dog", "perro"), ("cat", "gato")])
    assert shown(read(source)) == "dog =perro, cat =gato"


def test_an_empty_first_cell_is_no_indent():
    assert texts("Tema\tPalabra\nCasa\tsofá (m)\n\tmesa (f)\n\tcama (f)")[0] == "sofá (m)"


@pytest.mark.parametrize("heading", ["Pregunta", "Adivinanza"])
def test_a_column_that_is_too_long_to_play_does_not_cost_the_grid(heading):
    own = read(
        f"{heading};Respuesta;Tema\n¿Qué animal ladra y cuida la casa de sus dueños?;perro;1"
    )
    assert (shown(own), own.preview.asks_columns) == ("perro", (0,))


def test_deleting_the_chosen_column_is_no_dead_end():
    own = tap(read("faro\tfaro\nsol\tsol"), columns="skip word")
    assert shown(read("faro\nsol", old=own)) == "faro, sol"


def test_a_file_or_another_list_starts_afresh():
    own = tap(read(CLASS), columns="hint word")
    assert (
        shown(read(b"palabra\tpista\nwindow\tglass\nroof\tup", old=own))
        == "window ?glass, roof ?up"
    )
    assert shown(read("Gato\tMaúlla\nPerro\tLadra", old=own)) == "Gato, Perro"


@pytest.mark.parametrize(
    ("choice", "why"),
    [
        ({"columns": "hint skip"}, Unreadable.LIST_ROLE_NO_WORD),
        ({"columns": "skip skip word"}, Unreadable.LIST_ROLE_NO_WORD),
        ({"columns": "word hint hint"}, Unreadable.LIST_ROLE_TWICE),
        ({"columns": "word clue"}, Unreadable.LIST_ROLE_UNKNOWN),
        ({"separator": "banana"}, Unreadable.LIST_SEPARATOR_UNKNOWN),
        ({"skip_rows": "-1"}, Unreadable.LIST_SKIP_ROWS),
        ({"skip_rows": "2"}, Unreadable.LIST_EMPTY),
    ],
)
def test_a_choice_that_cannot_be_played_is_refused(choice, why):
    assert refusal(CLASS, **choice) == (why, None)
