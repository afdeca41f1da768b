"""The built-in packs. Each test lists the rows at fault, so one run shows all there is to mend."""

import csv
from collections import Counter, defaultdict
from functools import cache
from itertools import chain, permutations
from pathlib import Path

import pytest
import regex

from app.game.rules.setup import families
from app.game.words.judge import Judge
from app.game.words.packs import load_packs
from app.game.words.text import fold, pieces
from app.languages import DIALECTS, FOLDER, LANGUAGES

PACKS = load_packs()
CONCEPTS = {concept.id for pack in PACKS.values() for concept in pack.concepts}
MANUAL = (Path(__file__).parents[4] / "docs/words.md").read_text(encoding="utf-8")
OPT_IN = {
    *("anime", "brands", "cards", "characters", "clubs", "creatures", "easy", "famous", "films"),
    *("footballers", "footballers-legends", "footballers-today", "geography", "singers"),
    *("superheroes", "videogames"),
}
BANDS = {  # those whose name has a last word, which is no surname
    *("arcticmonkeys", "backstreetboys", "blackeyedpeas", "bonjovi", "greenday"),
    *("gunsnroses", "imaginedragons", "jonasbrothers", "linkinpark", "losbeatles"),
    *("losrollingstones", "maroon5", "onedirection", "pinkfloyd", "spicegirls", "straykids"),
    "twentyonepilots",
}
NO_SURNAME = {  # royalty, saints and stage names; and a name that has its surname first
    *("alejandromagno", "badbunny", "daddyyankee", "daftpunk", "donomar", "dwaynejohnson"),
    *("elrubius", "hermanoswright", "isabelii", "juanadearco", "karolg", "luismiguel"),
    *("luisitocomunica", "madreteresa", "mariaantonieta", "miguelangel", "rauwalejandro"),
    *("robertocarlos", "ronaldinho", "ronaldonazario", "rowanatkinson", "snoopdogg", "theweeknd"),
    *("viniciusjunior", "sonheungmin"),
}
PEOPLE = {
    concept.id
    for pack in ("famous", "footballers", "singers")
    for concept in PACKS[pack].concepts
    if concept.id not in NO_SURNAME | BANDS
}
SURNAME = regex.compile(r"(?i)((?:\b(?:da|de|del|di|mac|ter|van) )?\S+)(?: Jr\.| \(.*\))?$")
LONGEST_FORM = 40
STEM = 5  # letters
LONGEST_LINK = 3  # "de", "the", "und"

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def words_in(language):
    return {k: word for pack in PACKS.values() for k, word in pack.words(language).items()}.values()


def forms(word):
    return {word.text, *word.forms.values()}


def surname(word):
    return fold(SURNAME.search(word.text)[1])


@cache
def names_in_any_language():
    named = defaultdict(set)
    for word in chain.from_iterable(map(words_in, LANGUAGES)):
        for answer in word.answers:
            named[fold(answer)].add(word.key)
        if word.key in PEOPLE:
            named[surname(word)].add(word.key)
    return named


def stems(text):
    telling = (part for part in pieces(text) if len(part) > LONGEST_LINK or part == fold(text))
    return {part.removesuffix("s")[:STEM] for part in telling}


def test_there_are_at_least_2300_concepts():
    assert len(words_in("es")) >= 2300


def test_every_pack_is_on_by_default_but_the_easy_one_and_those_for_fans():
    assert {pack.id for pack in PACKS.values() if not pack.default} == OPT_IN


def test_each_of_150_footballers_or_more_is_either_of_today_or_a_legend():
    everyone, today, legends = (
        PACKS[f"footballers{part}"].words("es").keys() for part in ("", "-today", "-legends")
    )
    assert len(everyone) >= 150
    assert (today | legends, today & legends) == (everyone, set())
    assert ("lamineyamal" in today, "pele" in legends) == (True, True)


def test_every_family_has_two_to_four_concepts():
    whole = (pack for pack in PACKS.values() if "-" not in pack.id)
    sizes = Counter((pack.id, concept.family) for pack in whole for concept in pack.concepts)
    assert [name for name, size in sizes.items() if name[1] and size not in (2, 3, 4)] == []


def test_only_the_concepts_that_have_a_family_are_paired_and_the_docs_count_them():
    labelled = {
        concept.id for pack in PACKS.values() for concept in pack.concepts if concept.family
    }
    paired = {
        word.key
        for pack in PACKS.values()
        for language in LANGUAGES
        for family in families(pack.words(language).values())
        for word in family
    }
    assert paired <= labelled
    assert ("playa" in paired, "codigoqr" in paired) == (True, False)
    assert f"{len(labelled):,} concepts have a partner" in MANUAL


@in_each_language
def test_every_pack_has_five_families_or_more_without_its_hard_words(language):
    assert [
        pack.id
        for pack in PACKS.values()
        if len(families(word for word in pack.words(language).values() if not word.is_hard)) < 5
    ] == []


def test_a_lighthouse_can_be_drawn_and_a_footballer_cannot():
    assert PACKS["places"].words("fr")["faro"].drawable
    assert not PACKS["footballers-legends"].words("fr")["pele"].drawable


def test_a_concept_is_marked_drawable_in_all_of_its_packs_or_in_none():
    marks = {(concept.id, concept.drawable) for pack in PACKS.values() for concept in pack.concepts}
    assert {mark for _, mark in marks} == {"yes", ""}
    assert len(marks) == len(CONCEPTS)


def test_the_docs_count_the_drawable_concepts():
    marked = {
        concept.id for pack in PACKS.values() for concept in pack.concepts if concept.drawable
    }
    assert f"{len(marked)} concepts are marked" in MANUAL


@in_each_language
def test_no_pack_has_so_few_drawable_words_that_the_impostor_could_name_them(language):
    counts = {
        pack.id: sum(word.drawable and not word.is_hard for word in pack.words(language).values())
        for pack in PACKS.values()
    }
    assert [name for name, count in counts.items() if 0 < count < 6] == []


def test_every_easy_concept_has_one_emoji_of_its_own():
    easy = PACKS["easy"].concepts
    one_emoji = regex.compile(r"(?=\p{Extended_Pictographic})\X")
    assert [concept.id for concept in easy if not one_emoji.fullmatch(concept.emoji)] == []
    assert len({concept.emoji for concept in easy}) == len(easy)


@in_each_language
def test_every_pack_has_an_icon_and_a_title_of_its_own(language):
    titles = LANGUAGES[language].packs
    assert titles.keys() == {pack.id for pack in PACKS.values() if pack.icon} == PACKS.keys()
    assert len(set(titles.values())) == len(PACKS)


@in_each_language
def test_every_concept_has_one_row_even_if_it_is_left_out(language):
    with (FOLDER / language / "words.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["id", "word", *LANGUAGES[language].regions, "aliases", "hint", "hard"]
    assert sorted(row[0] for row in rows) == sorted(CONCEPTS)
    assert [row for row in rows if len(row) != len(header) or row[-1] not in ("", "yes")] == []


@in_each_language
def test_every_pack_can_be_played_without_its_hard_words_and_the_easy_one_has_none(language):
    hard = {pack.id: [w.is_hard for w in pack.words(language).values()] for pack in PACKS.values()}
    assert [name for name, marks in hard.items() if marks.count(False) < 12] == []
    assert not any(hard["easy"])
    assert sum(word.is_hard for word in words_in(language)) > 100


@in_each_language
def test_no_form_is_longer_than_40_characters(language):
    assert [f for word in words_in(language) for f in forms(word) if len(f) > LONGEST_FORM] == []


@pytest.mark.parametrize("dialect", ["es", *DIALECTS])
def test_no_two_words_look_the_same(dialect):
    language = DIALECTS[dialect].code if dialect in DIALECTS else dialect
    shown = Counter(fold(word.form(dialect)) for word in words_in(language))
    assert [form for form, count in shown.items() if count > 1] == []


@in_each_language
def test_every_word_has_a_hint_that_neither_holds_it_nor_shares_a_stem_with_it(language):
    assert [
        (word.text, word.hint)
        for word in words_in(language)
        if not word.hint
        or any(stems(word.hint) & stems(answer) for answer in word.answers)
        or any(fold(form) in fold(word.hint) for form in forms(word))
    ] == []


@in_each_language
def test_a_person_goes_by_their_surname_unless_it_also_names_something_else(language):
    named = names_in_any_language()
    assert [
        word.text
        for word in words_in(language)
        if word.key in PEOPLE
        and named[surname(word)] == {word.key}
        and surname(word) not in map(fold, word.answers)
    ] == []


@pytest.mark.parametrize("room", DIALECTS)
def test_a_note_in_brackets_need_not_be_typed(room):
    judge = Judge(PACKS, (), room)
    noted = [word for word in words_in(DIALECTS[room].code) if "(" in word.form(room)]
    assert noted
    assert [w.key for w in noted if not judge.is_right(w.form(room).split("(")[0], w)] == []


@pytest.mark.slow
@pytest.mark.parametrize("room", DIALECTS)
def test_an_impostor_with_a_similar_word_cannot_win_by_typing_their_own_card(room):
    assert [
        (similar.form(room), secret.key)
        for pack in PACKS.values()
        for family in families(pack.words(DIALECTS[room].code).values())
        for secret, similar in permutations(family, 2)
        if Judge({pack.id: pack}, (), room).is_right(similar.form(room), secret)
    ] == []
