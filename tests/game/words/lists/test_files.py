"""Encodings, files that are no list, and the limits."""

import pytest

from app.game.rules.refusals import RoomRefusal
from app.game.words.lists.refusals import Unreadable
from tests.support.lists import read, refusal, row_notes, shown, texts


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_reads_the_same_in_any_usual_encoding(encoding):
    own = read("palabra\tpista\r\nPiñata\t¡Cumpleaños!\r\nMcDonald’s\t5 €\r\n".encode(encoding))
    assert shown(own) == "Piñata ?¡Cumpleaños!, McDonald’s ?5 €"
    assert bool(own.notes) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("words", "encoding"), [(["Château d’eau", "Œuf"], "cp1252"), (["Käse", "Straße"], "mac_roman")]
)
def test_an_old_encoding_is_read_and_its_accents_are_shown_to_check(words, encoding):
    own = read("\n".join(words).encode(encoding))
    assert shown(own) == ", ".join(words)
    assert [(note.kind, list(note.examples)) for note in own.notes] == [("check_accents", words)]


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
        (b"Faro\nLu\0na", Unreadable.LIST_NOT_TEXT, None),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), Unreadable.LIST_DOCUMENT, None),
        (b"PK\x03\x04\x14\0word/document.xml", Unreadable.LIST_DOCUMENT, None),
        (b"PK\x03\x04\x14\0collection.anki21", Unreadable.LIST_ANKI, None),
        (b"%PDF-1.7\nFaro", Unreadable.LIST_DOCUMENT, None),
        (rb"{\rtf1\ansi Faro}", Unreadable.LIST_DOCUMENT, None),
        (b"\x89PNG\r\n\x1a\n", Unreadable.LIST_IMAGE, None),
        ("<!DOCTYPE html>\nFaro", Unreadable.LIST_MARKUP, 1),
        ('[\n"Faro"\n"Luna"]', Unreadable.LIST_JSON, 3),
        pytest.param("[" * 50_000 + '"Faro"', Unreadable.LIST_JSON, 1, id="deep"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause_and_line(source, why, line):
    assert refusal(source) == (why, line)


def test_the_limits_count_visible_characters():
    word, hint = "n\u0303" * 39 + "🇦🇷", "a" * 60
    assert shown(read(f"word,hint\n{word},{hint}")) == f"{'ñ' * 39}🇦🇷 ?{hint}"


@pytest.mark.slow
def test_a_list_holds_five_thousand_words_not_counting_repeats():
    full = "".join(f"{n}. Cosa {n}\n" for n in range(1, 5001))
    assert texts(full + "Cosa 1") == [f"Cosa {n}" for n in range(1, 5001)]
    assert refusal(full + "Faro") == (Unreadable.LIST_TOO_MANY, 5001)


@pytest.mark.slow
@pytest.mark.parametrize("unit", ["a\n", "a,", "a\tb;", "a - "])
def test_a_list_of_endless_rows_or_cells_is_refused(unit):
    assert refusal(unit * 16_000)[0] == Unreadable.LIST_SPRAWLS


@pytest.mark.slow
def test_a_list_holds_1_mb_however_its_lines_end():
    full = "Faro\nSol\n".ljust(1024 * 1024)
    assert texts(full) == texts(full.replace("\n", "\r\n")) == ["Faro", "Sol"]
    assert refusal(full + " ") == (RoomRefusal.TOO_BIG, None)


@pytest.mark.parametrize("unit", ['""', "1", "1,", "a\u0301\u0316", "[", "word ", "**a", "🇪"])
def test_one_endless_cell_is_left_out_as_too_long(unit):
    assert row_notes(read(f'Faro\nSol\n"x{unit * 25_000}"')) == {3: "too_long"}
