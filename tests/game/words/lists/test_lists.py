import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.rules.refusals import RoomRefusal
from app.game.words.lists.refusals import Unreadable
from tests.support.lists import noted, read, refusal, seeded, texts

THREE = ["Faro", "Camión", "Oso polar"]
either_client = pytest.mark.parametrize("columns", ["auto", ""])


def hints(source, columns="auto"):
    return {word.text: word.hint or None for word in read(source, columns).words}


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
@either_client
def test_numbering_and_bullets_are_left_out(marker, columns):
    lines = [marker.format(n=at + 1, a="abc"[at]) + word for at, word in enumerate(THREE)]
    assert texts("\n".join(lines), columns) == THREE
    assert not read("\n".join(lines), columns).notes


@pytest.mark.parametrize("template", ["{word}", "{n}. {word}", "{n} {word}", "{n}\t{word}"])
@either_client
def test_numbers_and_initials_that_belong_to_a_word_stay(template, columns):
    words = ["101 dálmatas", "007", "3.14", "1984", "2001: Odisea", "7-Eleven", "J. Balvin", "-5"]
    words += ["3 cerditos", "4 fantásticos", "20,000 leguas", "2,5 kilos", "2.º piso"]
    lines = [template.format(n=n, word=word) for n, word in enumerate(words, 1)]
    assert texts("\n".join(lines), columns) == words


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Faro, Camión; Oso polar\n\n,,\n-----", THREE),
        ("Faro\nCamión\nFARO\ncamión\n Oso \xa0 polar \noso-polar", THREE),
        ("1. Faro, 2. Camión, 3. Oso polar", THREE),
        ("3,Faro\n1,Camión\n2,Oso polar", THREE),
        ("Cosas:\nFaro\nCamión\n\n## Animales\nOso polar", THREE),
        ("Palabras: Faro, Camión, Oso polar", THREE),
        ("Palabras\nFaro, Camión, Oso polar", THREE),
        ("```text\n1. **Faro**\n2. 'Camión'\n3. \x1b[32mOso polar\x1b[0m\n```", THREE),
        ("1984,2001,300", ["1984", "2001", "300"]),
        ("300,Rocky\n1917,Up", ["300", "Rocky", "1917", "Up"]),
        ("1 Faro\n2 Luna\n101 dálmatas", ["Faro", "Luna", "101 dálmatas"]),
        ("3 cerditos\n4 fantásticos", ["3 cerditos", "4 fantásticos"]),
        ('"Yo, robot", “Tú, yo”\n2. "Sí; no"', ["Yo, robot", "Tú, yo", "Sí; no"]),
        ('"El ""Che"""\n"Chavo" del 8\nTele de 50"', ['El "Che"', '"Chavo" del 8', 'Tele de 50"']),
        ("Yo, robot;Faro\nLuna;Sol", ["Yo, robot", "Faro", "Luna", "Sol"]),
        ("sep=;\nYo, robot;Faro", ["Yo, robot", "Faro"]),
        ("🍕\n寿司\nFa\u200bro\u202e", ["🍕", "寿司", "Faro"]),
        ("Word, Excel\nPaint, Zoom", ["Word", "Excel", "Paint", "Zoom"]),
        ("Faro\nLuna\nPalabra\nPista", ["Faro", "Luna", "Palabra", "Pista"]),
        ("Faro,palabra,Luna", ["Faro", "palabra", "Luna"]),
    ],
)
def test_with_no_header_and_no_columns_field_every_cell_is_a_word(source, expected):
    assert hints(source, "") == dict.fromkeys(expected)
    assert texts(source, "") == expected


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
        "| Palabra | Pista |\n|---|:--|\n| Faro | Luz, mar |\n| Luna | |",
        "Palabra - Pista\n1. Faro - Luz, mar\n2. Luna",
    ],
)
@either_client
def test_a_header_makes_columns(source, columns):
    assert hints(source, columns) == {"Faro": "Luz, mar", "Luna": None}


@pytest.mark.parametrize("title", ["", "Mi lista\n", "Cosas\n\n", "Cosas\n"])
def test_a_header_needs_no_hint_column(title):
    assert texts(f"{title}palabra\nFaro\nLuna") == ["Faro", "Luna"]
    assert texts(f"{title}word,topic\nFaro,mar\nLuna,cielo") == ["Faro", "Luna"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_reads_the_same_in_any_usual_encoding(encoding):
    saved = "palabra\tpista\r\nPiñata\t¡Cumpleaños!\r\nMcDonald’s\t5 €\r\n".encode(encoding)
    assert hints(saved) == {"Piñata": "¡Cumpleaños!", "McDonald’s": "5 €"}


@pytest.mark.parametrize(
    ("source", "why", "line"),
    [
        ("", Unreadable.LIST_EMPTY, None),
        (b"\xef\xbb\xbf \n,;\n", Unreadable.LIST_EMPTY, None),
        ("palabra,pista\n", Unreadable.LIST_EMPTY, None),
        ("\n" + "a" * 41, Unreadable.LIST_WORD_LONG, 2),
        ("word,hint\n,Luz", Unreadable.LIST_NO_WORD, 2),
        ('"Luna', Unreadable.LIST_QUOTE, 1),
        ("CamiÃ³n", Unreadable.LIST_GARBLED, 1),
        ("word,hint\nFaro;Luz", Unreadable.LIST_COLUMNS, 2),
        ("Faro\nCamión".encode("mac_roman"), Unreadable.LIST_GARBLED, 2),
        ("Faro\rPiñata".encode("cp850"), Unreadable.LIST_GARBLED, 2),
        ("Faro\nМосква".encode("cp1251"), Unreadable.LIST_GARBLED, 2),
        (b"Faro\nLu\0na", Unreadable.LIST_NOT_TEXT, 2),
        (b"PK\x03\x04\x14\0xl/workbook.xml", Unreadable.LIST_WORKBOOK, None),
        (b"PK\x03\x04\x14\0vnd.oasis.opendocument.spreadsheet", Unreadable.LIST_WORKBOOK, None),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", Unreadable.LIST_WORKBOOK, None),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), Unreadable.LIST_DOCUMENT, None),
        (b"PK\x03\x04\x14\0word/document.xml", Unreadable.LIST_DOCUMENT, None),
        (b"%PDF-1.7\nFaro", Unreadable.LIST_DOCUMENT, None),
        (rb"{\rtf1\ansi Faro}", Unreadable.LIST_DOCUMENT, None),
        (b"\x89PNG\r\n\x1a\n", Unreadable.LIST_IMAGE, None),
        (b"\xff\xd8\xff\xe0", Unreadable.LIST_IMAGE, None),
        (b"\0\0\0\x18ftypheic", Unreadable.LIST_IMAGE, None),
        ("<!DOCTYPE html>\nFaro", Unreadable.LIST_MARKUP, 1),
        ('[\n"Faro"\n"Luna"]', Unreadable.LIST_JSON, 3),
        ("[" * 5000 + '"Faro"', Unreadable.LIST_JSON, 1),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause_and_line(source, why, line):
    assert refusal(source) == (why, line)


def test_the_limits_count_visible_characters():
    word, hint = "n\u0303" * 39 + "🇦🇷", "a" * 60
    assert hints(f"word,hint\n{word},{hint}") == {"ñ" * 39 + "🇦🇷": hint}


def test_a_list_holds_five_thousand_words_not_counting_repeats():
    full = "palabra,pista\n" + "".join(f"Camión {n},Él ñ {n}\n" for n in range(5000))
    assert len(texts(full + "Camión 1")) == 5000
    assert refusal(full + "Faro") == (Unreadable.LIST_TOO_MANY, 5002)


def test_numbering_goes_on_past_a_thousand():
    words = [f"Cosa {n}" for n in range(1, 1003)]
    assert texts("".join(f"{n}. {word}\n" for n, word in enumerate(words, 1))) == words


@pytest.mark.parametrize("unit", ["a\n", "a,", "a\tb;", "a - ", "a (b), "])
def test_a_list_of_endless_rows_or_cells_is_refused(unit):
    assert refusal(unit * 16_000)[0] == Unreadable.LIST_SPRAWLS


def test_a_list_holds_1_mb_however_its_lines_end():
    full = "Faro\nSol\n".ljust(1024 * 1024)
    assert texts(full) == texts(full.replace("\n", "\r\n")) == ["Faro", "Sol"]
    assert refusal(full + " ") == (RoomRefusal.TOO_BIG, None)


@pytest.mark.parametrize("unit", ['""', "1", "1,", "\u0301\u0316", "[", "word ", "**a", "🇪"])
def test_one_endless_cell_is_left_out_as_too_long(unit):
    assert noted(read(f'Faro\n"x{unit * 25_000}"')) == "too_long"


phrases = st.from_regex(r'[A-Z][a-zñé]{2,6}(?:(?:, |; | "| )[a-z]{1,6})?', fullmatch=True)


@settings(seeded, max_examples=60)
@given(st.lists(phrases, min_size=1, max_size=5), st.sampled_from(",;\t"), st.booleans())
def test_whatever_a_spreadsheet_saves_comes_back_unchanged(cells, delimiter, quote_all):
    expected = {f"{cell} {n}": cell for n, cell in enumerate(cells)}
    saved = io.StringIO()
    quoting = csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    writer = csv.writer(saved, delimiter=delimiter, quoting=quoting)
    writer.writerows([("Palabra", "Pista"), *expected.items()])
    assert hints(saved.getvalue().encode("cp1252")) == expected
