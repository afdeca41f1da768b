"""What other programs export."""

import pytest

from tests.support.lists import noted, read, shown

CARDS = [("el faro", "tower, with a light"), ("la nube", "cloud"), ("sol", "sun; star")]


@pytest.mark.parametrize("between", ["\n", ";", "\n\n", ";;", "||", "###"])
@pytest.mark.parametrize("within", ["\t", ",", " - ", "::", "=", " => "])
def test_quizlet_cards_keep_their_definitions_out_of_the_words(within, between):
    source = "".join(within.join(card) + between for card in CARDS)
    assert [word.text for word in read(source).words] == [term for term, _ in CARDS]
    assert [(word.text, word.meaning) for word in read(source, "word meaning").words] == CARDS


def test_cards_may_have_a_line_for_each_side():
    own = read("\n\n".join(map("\n".join, CARDS)))
    assert (shown(own), noted(own)) == ("el faro, la nube, sol", "ask_columns")


def test_the_second_line_of_a_definition_is_no_word():
    own = read("faro\ttorre\nque guía barcos\nnube\tvapor", "word meaning")
    assert (shown(own), noted(own)) == ("faro =torre, nube =vapor", "misfits")


@pytest.mark.parametrize(
    ("source", "words", "notes"),
    [
        ("#separator:Semicolon\n#columns:Front;Back\nfaro;luz, mar", "faro =luz, mar", ""),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
            '#tags column:6\n"a#1"\tBasic\tCosta\t<b>faro</b>&nbsp;\t\tmar',
            "faro",
            "",
        ),
        ("#html:true\n#columns:word\thint\nR&amp;B\tsoul<br>y <i>funk</i>", "R&B ?soul y funk", ""),
        ("#html:false\n<b>negrita</b>", "<b>negrita</b>", ""),
        ('#html:true\nfaro [sound:faro.mp3]\nnube<img src="n.jpg">', "faro, nube", "markup"),
        ("#separator:tab\nEl {{c1::faro::torre}} guía, de noche", "faro", "markup"),
        ("#separator:tab\n#tags column:2\nfaro\tmar costa", "faro", ""),
    ],
)
def test_anki_says_how_to_read_its_export(source, words, notes):
    own = read(source)
    assert (shown(own), noted(own)) == (words, notes)


@pytest.mark.parametrize(
    ("source", "words", "notes"),
    [
        ("| **Palabra** | **Pista** |\n|:-|-:|\n| `Faro` | a \\| b |", "Faro ?a | b", ""),
        ("Palabra | Pista\n--- | ---\nFaro | Luz, mar", "Faro ?Luz, mar", ""),
        ("| Palabra |\n|---|\n| Yo, robot |\n| Up |", "Yo, robot, Up", ""),
        ("| Cosa | Color |\n|---|---|\n| Faro | blanco |", "Faro", "ask_columns"),
        (
            "# Mar\n\n| Palabra | Pista |\n|-|-|\n| Faro | Luz |\n\n## Cielo\n\n"
            "| Palabra | Pista |\n|-|-|\n| Nube | Gris |\n\nQue lo pases bien",
            "Faro ?Luz, Nube ?Gris",
            "headings misfits",
        ),
        ("**Mar**\n- Faro\n- [Boya](https://example.org/b)", "Faro, Boya", "headings"),
        ("- *Faro*\n- _Boya_\n- __Ola__", "Faro, Boya, Ola", ""),
    ],
)
def test_markdown_is_read_without_its_marks(source, words, notes):
    own = read(source)
    assert (shown(own), noted(own)) == (words, notes)


@pytest.mark.parametrize(
    ("source", "words", "notes"),
    [
        ('```json\n["Yo, robot", 1984, null, "Cami\\u00f3n"]\n```', "Yo, robot, 1984, Camión", ""),
        ('Aquí va:\n```json\n["Faro", "Sol"]\n```\n¡Suerte!', "Faro, Sol", "headings"),
        ('// 2024\n["Faro", // el de Ana\n"a//b"]', "Faro, a//b", ""),
        ("const words = [\n  'L\\'eau',\n  “Nube”,\n];", "L'eau, Nube", ""),
        ("[{word: 'Faro', hints: ['luz', 'mar'], id: 7}]", "Faro ?luz, mar", ""),
        ('{"word": "Faro", "hint": "Luz"}\n{"word": "Sol"}', "Faro ?Luz, Sol", ""),
        ('{"title": "Mar", "words": ["Faro", "Boya"]}', "Faro, Boya", "headings"),
        ('[{"tema": "Mar", "palabras": [{"palabra": "Faro"}]}]', "Faro", "headings"),
        ('{"Faro": {"pista": "Luz"}, "Sol": {"pista": "Calor"}}', "Faro ?Luz, Sol ?Calor", ""),
        ('{"words": ["Faro", "Sol"], "hints": ["Luz"]}', "Faro ?Luz, Sol", ""),
        ('[["word", "hint"], ["Faro", "Luz"]]', "Faro ?Luz", ""),
        ('[["Gato", "León"], ["Sol", "Luna"]]', "Gato, Sol", "ask_columns"),
        ('{"pairs": [{"civilian": "Cat", "undercover": "Lion"}]}', "Cat ~Lion", ""),
        ('{"mar": {"Faro": "luz"}, "cielo": {"Sol": "calor"}}', "Faro, Sol", "ask_columns"),
        ('[{"id": 1, "name": "Faro", "lugar": "Costa"}]', "Faro", "ask_columns"),
    ],
)
@pytest.mark.parametrize("columns", ["auto", ""])
def test_json_gives_its_words_however_they_are_nested(source, columns, words, notes):
    own = read(source, columns)
    assert (shown(own), noted(own)) == (words, notes)
