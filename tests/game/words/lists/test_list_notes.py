from typing import get_args

import pytest

from app.game.rules.list_notes import ListNote, NoteKind
from app.game.words.judge import Judge
from tests.support.lists import noted, read, shown


@pytest.mark.parametrize(
    ("source", "words", "kind", "line"),
    [
        ("Faro\r\n\r\n" + "a" * 41, "Faro", "too_long", 3),
        ('[\n"Faro",\n"' + "a" * 41 + '"]', "Faro", "too_long", 3),
        ("sep=,\nword,hint\nFaro," + "a" * 61, f"Faro ?{'a' * 59}…", "hints_cut", 3),
        ("word,hint\nFaro," + "🇪🇸" * 61, f"Faro ?{'🇪🇸' * 59}…", "hints_cut", 2),
        ("word,meaning\nFaro," + "torre " * 30, f"Faro ={'torre ' * 19}torre…", "meanings_cut", 2),
        ('word,hint\nFaro,"a\nb"\n,Luz', "Faro ?a b", "no_word", 4),
        ("word,topic\nFaro,mar\n,cielo", "Faro", "no_word", 3),
        ("Faro\n???", "Faro", "no_word", 2),
        ("word,hint\nFaro,Luz\nSol;Calor", "Faro ?Luz", "misfits", 3),
        ('Faro\n"Luna\nSol', "Faro, Sol", "open_quotes", 2),
        ('Faro\n"Luna\nSol"', "Faro", "open_quotes", 2),
        ('word,hint\nFaro,"Luz\nTele,50"', "Faro ?Luz Tele,50", "lines_joined", 2),
        ("Faro\nCamiÃ³n", "Faro", "garbled", 2),
        ("Faro\nLuna".encode("utf-16")[:-1], "Faro", "garbled", 2),
        ("Faro\n<b>Luna</b>", "Faro, Luna", "markup", 2),
        ("Mi fiesta\npalabra,pista\nFaro,Luz", "Faro ?Luz", "headings", 1),
        ("word,similar\nFaro,FARO\npapa,papá", "Faro, papa ~papá", "similar_same", 2),
        ("word,similar\nFaro," + "a" * 41, "Faro", "similar_unfit", 2),
        ("word,hint\nFaro,\nfaro,Luz", "Faro ?Luz", "repeats", 3),
    ],
)
def test_a_bad_row_costs_a_note_and_not_the_list(source, words, kind, line):
    own = read(source)
    assert (shown(own), noted(own), own.notes[0].lines) == (words, kind, (line,))


def test_a_note_counts_its_rows_and_shows_the_first_few():
    (note,) = read("Faro\n" * 1001).notes
    sentence, blanks = note.told()
    assert sentence % blanks == "Repeats count once: “Faro”, “Faro”, “Faro” +997 (line 2, 3, 4…)."


@pytest.mark.parametrize("kind", get_args(NoteKind))
def test_every_note_has_a_sentence_with_its_blanks_filled(kind):
    sentence, blanks = ListNote(kind, 1, (3,), ("Faro",)).told()
    assert "%" not in sentence % blanks


@pytest.mark.parametrize(
    ("secret", "right", "wrong"),
    [
        ("moño", ["Moño", "moños"], ["mono"]),
        ("mono", ["MONO"], ["moño"]),
        ("papá", ["Papá", "papa"], []),
        ("papa", ["papas", "papá"], []),
        ("C++", ["c++", "C ++"], ["C", "C#"]),
        ("C", ["c"], ["C++", "c#"]),
        ("1/2", ["1/2"], ["12"]),
        ("Camión", ["camion"], []),
        ("coche / auto", ["coche", "el auto", "coche / auto"], ["coche cama"]),
        ("niño/a", ["niño", "niña"], ["a"]),
        ("Mercurio (planeta)", ["mercurio"], ["planeta"]),
        ("AC/DC", ["acdc"], ["AC"]),
        ("casar", [], ["cazar"]),
    ],
)
def test_a_guess_tells_apart_the_words_that_the_list_does(secret, right, wrong):
    words = read(
        "mono, moño, papa, papá, C, C++, C#, 1/2, 12, Camión, coche / auto, niño/a, "
        "Mercurio (planeta), AC/DC, casar, cazar / atrapar"
    ).words
    (word,) = (word for word in words if word.text == secret)
    judge = Judge({}, words, "es-ES")
    assert [guess for guess in right + wrong if judge.is_right(guess, word)] == right


def test_a_key_is_the_packs_wherever_that_is_free():
    keys = [word.key for word in read("Camión\npapá\npapa").words]
    assert keys[:2] == ["camion", "papa"]
    assert len(set(keys)) == 3
