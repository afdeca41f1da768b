from typing import get_args

import pytest

from app.game.rules.list_notes import LEFT_OUT, PLAYED_BUT, ListNote, NoteKind, RowNote
from app.game.rules.own_list import OwnList
from app.game.words.judge import Judge
from app.game.words.lists.upload import box_text
from tests.support.lists import read, row_notes, shown


@pytest.mark.parametrize(
    ("source", "words", "note", "line"),
    [
        ("Faro\r\n\r\n" + "a" * 41, "Faro", "too_long", 3),
        ("sep=,\nword,hint\nFaro," + "a" * 61, f"Faro ?{'a' * 59}…", "shortened", 3),
        ("word,hint\nFaro," + "🇪🇸" * 61, f"Faro ?{'🇪🇸' * 59}…", "shortened", 2),
        ("word,meaning\nFaro," + "torre " * 30, f"Faro ={'torre ' * 19}torre…", "shortened", 2),
        ("word,topic\nFaro,mar\n,cielo", "Faro", "no_word", 3),
        ("Faro\n???", "Faro", "no_word", 2),
        ("Faro\n#N/A", "Faro", "no_word", 2),
        ("Faro\n## Cielo", "Faro", "heading", 2),
        ("word,hint\nFaro,Luz\nSol;Calor", "Faro ?Luz, Sol;Calor", "not_cut", 3),
        ("Faro\nYo, robot\nSol", "Faro, Yo, robot, Sol", "not_cut", 2),
        ('Faro\n"Luna\nSol', "Faro, Sol", "open_quotes", 2),
        ('word,hint\nFaro,"Luz\nTele,50"', "Faro ?Luz Tele,50", "lines_joined", 2),
        ("Faro\nCamiÃ³n", "Faro", "garbled", 2),
        ("Faro\nLuna".encode("utf-16")[:-1], "Faro", "garbled", 2),
        ("word,similar\nFaro,FARO\npapa,papá", "Faro, papa ~papá", "bad_similar", 2),
        ("word,similar\nFaro," + "a" * 41, "Faro", "bad_similar", 2),
        ("word,hint\nFaro,\nfaro,Luz", "Faro ?Luz", "repeat", 3),
        ("word,similar\nviolin,cello\nviolin,guitar", "violin ~cello", "repeat_differs", 3),
    ],
)
def test_a_bad_row_gets_a_note_and_does_not_cost_the_list(source, words, note, line):
    own = read(source)
    assert (shown(own), row_notes(own)) == (words, {line: note})


def test_the_preview_has_the_first_and_last_rows_and_the_first_few_with_a_note():
    things = [f"Cosa {n}" for n in range(100)]
    rows = read("\n".join([*things, *things, "Faro"])).preview.rows
    assert [row.line for row in rows] == [1, 2, 3, 4, 5, 101, 102, 103, 201]
    assert [row.line for row in rows if row.follows_gap] == [101, 201]
    assert [(row.line, row.more) for row in rows if row.more] == [(103, 97)]


@pytest.mark.parametrize("between", ["\t", " - ", ","])
def test_a_line_that_is_added_to_a_saved_list_of_pairs_is_a_pair_or_has_a_note(between):
    saved = OwnList(read("roof - tejado\ncloud - nube").words)
    own = read(box_text(saved, "es") + f"tower{between}torre", old=saved)
    assert (
        shown(own).endswith("tower =torre") if between == "," else row_notes(own) == {4: "not_cut"}
    )


def test_every_note_has_a_sentence_with_its_blanks_filled():
    assert sorted([*LEFT_OUT, *PLAYED_BUT]) == sorted(get_args(RowNote))
    for kind in get_args(NoteKind):
        sentence, blanks = ListNote(kind, 1, ("Faro",)).told()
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
