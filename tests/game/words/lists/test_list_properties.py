import csv
import io
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.rules.refusals import Refusal
from app.game.words.lists.decoding import GARBLED
from app.game.words.lists.export import as_csv
from app.game.words.spelling.writing import spelt
from app.game.words.text import clean, fold, length
from app.game.words.word import own_word
from app.languages import DIALECTS
from tests.support.lists import read, seeded

FRAGMENTS = [
    *",;\t\n\r\"'“”«|-=+@#*.:/()[]{} 1ñ\u0301\u200d茶🍕",
    *("palabra", "pista", "word", "inglés", "Faro", "faro", "2. ", "007", "1/2", " de mayo"),
    *("sep=", "**", " - ", " / ", "<b>", "</b>", "&amp;", "```", "\n|-|-|\n", "#html:true\n"),
    *("\n=== a ===\n", "{{c1::", "}}", '["', '"]', '{"', '":', "\n\n", "# ", "TRUE"),
]  # fmt: skip
COLUMNS = st.sampled_from(["auto", "", "cells", "word hint", "meaning word similar"])


def jumble(most):
    return st.lists(st.sampled_from(FRAGMENTS), max_size=most).map("".join)


@settings(seeded, max_examples=400)
@given(st.binary() | st.text(st.characters()) | jumble(30) | jumble(30).map(str.encode), COLUMNS)
def test_anything_gives_a_refusal_or_playable_words_that_can_be_read_again(source, columns):
    try:
        own = read(source, columns)
    except Refusal as refused:
        assert "%(" not in refused.why.text % refused.details
        return
    assert 1 <= len(own.words) == len({word.key for word in own.words})
    assert all(word.text == clean(word.text) and 0 < length(word.text) <= 40 for word in own.words)
    assert read(own.source.replace("\n", "\r\n"), columns) == own
    assert read(as_csv(own.words, "es")).words == own.words


cells = (jumble(5) | st.text(max_size=8)).map(clean).filter(lambda text: not GARBLED.search(text))
short = cells.filter(lambda text: length(text) <= 40 and fold(text))
rows = st.tuples(short, cells, cells, st.just("") | short).filter(
    lambda row: length(row[1]) <= 60 and spelt(row[0]) != spelt(row[3])
)


@seeded
@given(
    st.lists(rows, min_size=1, max_size=5, unique_by=lambda row: fold(row[0])),
    st.sampled_from(["es", "en"]),
    st.sampled_from(["auto", ""]),
    st.sampled_from(list(DIALECTS)),
)
def test_a_download_reads_back_the_same_and_holds_no_formula(rows, language, columns, room):
    words = tuple(own_word(word, hint, meaning=m, similar=s) for word, hint, m, s in rows)
    download = as_csv(words, language)
    own = read(download.encode("utf-8-sig"), columns, room)
    assert (own.words, own.notes) == (words, ())
    for delimiter in ",;":
        opened = [
            cell for row in csv.reader(io.StringIO(download), delimiter=delimiter) for cell in row
        ]
        assert not [cell for cell in opened if re.match("[=+@-]", cell)]


def test_a_download_marks_as_text_only_what_a_spreadsheet_would_change():
    changed = ["007", "1/2", "1-2", "1e5", "2 de mayo", "Mar 3", "10:30", "50%", "TRUE", "=1+1"]
    changed += ["14 juillet", "3. Oktober", "25 aprile", "23 d’abril", "7 de setembro", "WAHR"]
    kept = ["Faro", "101 dálmatas", "'80s", "R2-D2", "mayo", "C#"]
    lines = as_csv(map(own_word, changed + kept), "en").splitlines()
    assert [line.removesuffix(",,,") for line in lines[1:]] == [f"'{t}" for t in changed] + kept


terms = st.from_regex(r"[B-D][ñéxz]{2,6}(?: [xz]{2,4})?", fullmatch=True)
definitions = st.from_regex(r"Q[a-z]{2,5}(?:(?:, |; | )q[a-z]{1,6}){0,3}", fullmatch=True)


@settings(seeded, max_examples=60)
@given(
    st.lists(
        st.tuples(terms, definitions), min_size=2, max_size=6, unique_by=lambda card: fold(card[0])
    ),
    st.sampled_from(["{}\t{}", "{},{}", "{};{}", "{} - {}", "- {} ({})", "{} = {}", "{}|{}"]),
)
def test_a_definition_never_becomes_a_word_unasked(cards, layout):
    own = read("\n".join(layout.format(*card) for card in cards))
    assert [word.text for word in own.words] == [term for term, _ in cards]
