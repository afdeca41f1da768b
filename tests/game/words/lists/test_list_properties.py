import csv
import io
import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.game.rules.refusals import Refusal
from app.game.words.lists.decoding import GARBLED
from app.game.words.lists.export import as_csv
from app.game.words.lists.separators import SEPARATORS
from app.game.words.spelling.writing import spelt
from app.game.words.text import clean, fold, length
from app.game.words.word import own_word
from app.languages import DIALECTS
from tests.support.lists import read, row_notes, seeded

FRAGMENTS = [
    *",;\t\n\r\"'“”«|-=+@#*.:/()[]{} 1ñ\u0301\u200d茶🍕",
    *("palabra", "pista", "word", "inglés", "Faro", "faro", "2. ", "007", "1/2", " de mayo"),
    *("sep=", "**", " - ", " / ", "<b>", "</b>", "&amp;", "```", "\n|-|-|\n", "#html:true\n"),
    *("\n=== a ===\n", "{{c1::", "}}", '["', '"]', '{"', '":', "\n\n", "# ", "TRUE"),
]  # fmt: skip
CHOICES = st.fixed_dictionaries(
    {},
    optional={
        "columns": st.sampled_from(["cells", "word hint", "meaning word similar"]),
        "separator": st.sampled_from(SEPARATORS),
        "skip_rows": st.integers(0, 2),
    },
)


def jumble(most):
    return st.lists(st.sampled_from(FRAGMENTS), max_size=most).map("".join)


@settings(seeded, max_examples=100)
@given(st.binary() | st.text(st.characters()) | jumble(30), CHOICES)
def test_anything_gives_a_refusal_or_playable_words_that_can_be_read_again(source, choices):
    try:
        own = read(source, **choices)
    except Refusal as refused:
        assert "%(" not in refused.why.text % refused.details
        return
    assert 1 <= len(own.words) == len({word.key for word in own.words})
    assert all(word.text == clean(word.text) and 0 < length(word.text) <= 40 for word in own.words)
    assert read(own.source.replace("\n", "\r\n"), old=own).words == own.words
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
    st.booleans(),
    st.sampled_from(list(DIALECTS)),
)
@example([("Boca - River", "", "", ""), ("Thor (dios)", "", "", "")], "es", False, "es-ES")
@example([("1 pez", "", "", ""), ("2 gatos", "", "", "")], "es", True, "es-ES")
def test_a_download_reads_back_the_same_and_holds_no_formula(rows, language, all_columns, room):
    words = tuple(own_word(word, hint, meaning=m, similar=s) for word, hint, m, s in rows)
    download = as_csv(words, language, all_columns=all_columns)
    own = read(download.encode("utf-8-sig"), room)
    assert (own.words, own.notes, row_notes(own)) == (words, (), {})
    for delimiter in ",;":
        opened = [
            cell for row in csv.reader(io.StringIO(download), delimiter=delimiter) for cell in row
        ]
        assert not [cell for cell in opened if re.match("[=+@-]", cell)]


def test_a_download_marks_as_text_only_what_a_spreadsheet_would_change():
    changed = ["007", "1/2", "1-2", "1e5", "2 de mayo", "Mar 3", "10:30", "50%", "TRUE", "=1+1"]
    changed += ["14 juillet", "3. Oktober", "25 aprile", "23 d’abril", "7 de setembro", "WAHR"]
    kept = ["Faro", "101 dálmatas", "'80s", "R2-D2", "mayo", "C#"]
    lines = as_csv([own_word(text) for text in changed + kept], "en").splitlines()
    assert [row[0] for row in csv.reader(lines[1:])] == [f"'{text}" for text in changed] + kept


def joined(starts, glues):
    """Makes phrases of these pieces, such as "Bñé-xz" and "Qa: b"."""
    more = st.lists(st.tuples(st.sampled_from(glues), st.sampled_from(["xz", "ñu"])), max_size=2)
    return st.builds(lambda start, rest: start + "".join(map("".join, rest)), starts, more)


names = st.text("bcdñéxz", min_size=2, max_size=6).map(lambda text: "B" + text)
terms = joined(names, [" ", "-", ": ", "/", " / ", "'", ". "])
cards = st.lists(
    st.tuples(terms, joined(names, [" ", ", ", "-"])),
    min_size=3,
    max_size=6,
    unique_by=lambda card: fold(card[0]),
)


@seeded
@given(cards)
def test_a_line_with_no_separator_of_the_manual_is_never_cut(cards):
    lines = [term for term, _ in cards]
    assert [word.text for word in read("\n".join(lines)).words] == lines


@seeded
@given(cards, st.sampled_from(["{}\t{}", "{};{}", "{} - {}", "- {} ({})", "{} = {}", "{}|{}"]))
def test_a_line_is_cut_only_at_the_separator_on_show(cards, layout):
    own = read("\n".join(layout.format(*card) for card in cards), columns="word meaning")
    assert [(word.text, word.meaning) for word in own.words] == cards


@seeded
@given(
    cards,
    st.sampled_from(",;\t"),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from([[], [["Fiesta de Ana"]], [["Fiesta, 2", ""], ["", ""]]]),
    st.sampled_from([str.lower, str.upper]),
)
def test_a_list_reads_the_same_however_it_was_saved(cards, delimiter, end, encoding, title, case):
    writer = csv.writer(saved := io.StringIO(), delimiter=delimiter, lineterminator=end)
    writer.writerows([*title, (case("Palabra"), case("Pista")), *cards])
    own = read(saved.getvalue().encode(encoding))
    assert [(word.text, word.hint) for word in own.words] == cards
