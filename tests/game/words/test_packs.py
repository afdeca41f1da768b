"""The built-in packs. Each test lists the rows at fault, so one run shows all there is to mend."""

import csv
from collections import defaultdict
from itertools import permutations, product

import pytest
import regex

from app.game.rules.round.judge import is_right
from app.game.rules.text import fold, pieces
from app.game.rules.word import DIALECTS
from app.game.packs import BUILT_IN, load_packs

OPT_IN = {"characters", "clubs", "easy", "films", "footballers", "geography", "videogames"}
LONGEST_FORM = 40
STEM = 5  # letters
LINKING_WORDS = {"a", "al", "de", "del", "el", "la", "los", "las", "y", "and", "of", "the"}


@pytest.fixture(scope="module")
def packs():
    return load_packs()


@pytest.fixture(scope="module")
def words(packs):
    return [word for pack in packs.values() for word in pack.words]


@pytest.fixture(scope="module")
def families(words):
    found = defaultdict(list)
    for word in words:
        found[word.pack, word.family].append(word)
    return found


def forms(word):
    return {word.form(dialect) for dialect in (None, *DIALECTS)}


def stems(text):
    return {piece.removesuffix("s")[:STEM] for piece in pieces(text) if piece not in LINKING_WORDS}


def test_there_are_at_least_1500_concepts(words):
    assert len({word.key for word in words}) >= 1500


def test_there_are_at_least_20_categories(packs):
    assert len(packs) >= 20


def test_there_are_at_least_150_footballers(packs):
    assert len(packs["footballers"].words) >= 150


def test_every_pack_is_on_by_default_but_the_easy_one_and_those_for_fans(packs):
    assert {pack.id for pack in packs.values() if not pack.default} == OPT_IN


def test_every_pack_has_an_icon_and_a_title_in_both_languages(packs):
    # The loader falls back on the file's name, then on the Spanish title.
    assert [
        pack.id
        for pack in packs.values()
        if not pack.icon or len({pack.id, pack.title.text, pack.title.en}) < 3
    ] == []


@pytest.mark.parametrize("column", ["en", "hint_es", "hint_en", "family"])
def test_every_row_fills_in_the_column(packs, column):
    # Read from the files, because the loader fills a gap from the other language.
    for pack in packs.values():
        lines = (BUILT_IN / f"{pack.id}.csv").read_text(encoding="utf-8").splitlines()
        rows = list(csv.DictReader(line for line in lines if not line.startswith("#")))
        assert len(rows) == len(pack.words)
        assert [row["es"] for row in rows if not row[column].strip()] == []


def test_every_family_has_three_words_or_more(families):
    assert [name for name, family in families.items() if len(family) < 3] == []


def test_every_easy_word_has_one_emoji_of_its_own(packs):
    easy = packs["easy"].words
    one_emoji = regex.compile(r"(?=\p{Extended_Pictographic})\X")
    assert [word.text for word in easy if not one_emoji.fullmatch(word.emoji)] == []
    assert len({word.emoji for word in easy}) == len(easy)


def test_no_form_is_longer_than_40_characters(words):
    assert [form for word in words for form in forms(word) if len(form) > LONGEST_FORM] == []


@pytest.mark.parametrize("dialect", [None, *DIALECTS])
def test_no_two_words_look_the_same_in_a_dialect(words, dialect):
    shown = defaultdict(set)
    for word in words:
        shown[fold(word.form(dialect))].add(word.key)
    assert {form: keys for form, keys in shown.items() if len(keys) > 1} == {}


def test_only_the_easy_pack_repeats_a_concept(words):
    homes = defaultdict(list)
    for word in words:
        if word.pack != "easy":
            homes[word.key].append(word.pack)
    assert {key: found for key, found in homes.items() if len(found) > 1} == {}


def test_a_repeated_concept_keeps_its_forms_and_aliases(packs, words):
    easy = {word.key: word for word in packs["easy"].words}
    assert [
        word.text
        for word in words
        if (twin := easy.get(word.key)) and (word.forms, word.answers) != (twin.forms, twin.answers)
    ] == []


def test_no_hint_shares_a_stem_with_its_word(words):
    assert [
        (word.text, hint, answer)
        for word in words
        for hint, answer in product((word.hint, word.hint.en), word.answers)
        if stems(hint) & stems(answer)
    ] == []


def test_no_hint_contains_its_word(words):
    assert [
        (word.text, hint)
        for word in words
        for hint, form in product((word.hint, word.hint.en), forms(word))
        if fold(form) in fold(hint)
    ] == []


def test_a_note_in_brackets_need_not_be_typed(packs, words):
    noted = [(word, form) for word in words for form in forms(word) if "(" in form]
    assert noted
    assert [
        form
        for word, form in noted
        if not is_right(form.split("(")[0], word, packs.values(), (), "en")
    ] == []


def test_an_impostor_with_a_similar_word_cannot_win_by_typing_their_own_card(packs, families):
    assert [
        (form, secret.text)
        for (pack, _), family in families.items()
        for secret, similar in permutations(family, 2)
        for form, dialect in {similar.form(dialect): dialect for dialect in DIALECTS}.items()
        if is_right(form, secret, [packs[pack]], (), dialect)
    ] == []
