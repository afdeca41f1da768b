import re

import pytest
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po
from werkzeug.http import parse_accept_header

from app.languages import FOLDER, LANGUAGES, SOURCE
from app.web.language import choose
from app.web.render.filters import names
from scripts.texts import source_texts
from tests.support.phones import Phone


@pytest.mark.parametrize(
    ("chosen", "accepted", "language", "dialect"),
    [
        ("", "", "es", None),
        ("", "ja-JP,nl;q=0.8", "es", None),
        ("", "fr-CA,de;q=0.8", "fr", "fr"),
        ("", "pt-PT", "pt-BR", "pt-BR"),
        ("", "ca-ES-valencia,es;q=0.9", "ca", "ca"),
        ("pt-br", "de-CH", "pt-BR", "pt-BR"),
        ("", "ja,en;q=0.5,es;q=0.7", "es", None),
        ("", "es;q=0,en-GB", "en", "en"),
        ("", "es-ES", "es", "es-ES"),
        ("", "es-ES-u-co-trad", "es", "es-ES"),
        ("", "es-Latn-AR", "es", "es-AR"),
        ("", "es-uy", "es", "es-AR"),
        ("", "es-CO,es;q=0.9", "es", "es-MX"),
        ("", "es-419", "es", None),
        ("", "es-US,en", "es", None),
        ("en", "es-AR", "en", "en"),
        ("es", "en-US,es-AR;q=0.5", "es", "es-AR"),
        ("es", "en", "es", None),
        ("es-MX", "es-ES", "es", "es-MX"),
        ("klingon", "en", "en", "en"),
    ],
)
def test_a_device_gets_its_language_and_the_nearest_spanish(chosen, accepted, language, dialect):
    assert choose(chosen, parse_accept_header(accepted), "es")[:2] == (language, dialect)


def test_a_chosen_language_is_remembered_and_becomes_a_new_rooms(app):
    phone = Phone(app, "Maya", language="en")
    phone.get("/?lang=es-AR")
    lobby = phone.create().look()
    assert lobby.one("html")["lang"] == "es"
    assert lobby.one("[name=language][checked]")["value"] == "es-AR"


def test_only_a_browser_is_sent_on_to_the_address_without_its_language(app):
    path = f"/r/{Phone(app, 'Maya').create().code}/tv"
    browser = Phone(app, Accept="text/html,*/*;q=0.8").get(f"{path}?lang=fr&hide=1")
    program = Phone(app).get(f"{path}?lang=fr", follow_redirects=False)
    assert browser.response.url.raw_path.decode() == f"{path}?hide=1"
    assert (browser.one("html")["lang"], program.one("html")["lang"]) == ("fr", "fr")


@pytest.mark.parametrize("accepted", ["es-419", "es-US,en;q=0.8"])
@pytest.mark.parametrize(("answer", "words_in"), [("es-AR", "es-AR"), ("es", "es-MX")])
def test_a_latin_american_phone_with_no_country_is_asked_once(app, accepted, answer, words_in):
    phone = Phone(app, "Maya", language=accepted)
    offered = [radio["value"] for radio in phone.get("/").html.select("#start [name=lang]")]
    assert offered == ["es-ES", "es-MX", "es-AR", "es"]
    lobby = phone.post("/rooms", {"name": "Maya", "lang": answer})
    assert lobby.one("[name=language][checked]")["value"] == words_in
    assert not phone.get("/").one("[name=lang]")


def test_a_guest_is_asked_on_the_invitation_and_a_refused_name_keeps_the_answer(app):
    code, leo = Phone(app, "Maya").create().code, Phone(app, "Leo", language="es-419")
    assert leo.get(f"/r/{code}").one("#join [name=lang][checked]")["value"] == "es"
    again = leo.post(f"/r/{code}/join", {"name": " ", "lang": "es-AR"})
    assert again.one(".languages [aria-current]").text == "Español (Argentina)"
    assert again.alert and again.one("[name=lang][checked]")["value"] == "es-AR"


@pytest.mark.parametrize("answer", ["es", "es-MX"])
@pytest.mark.parametrize("path", ["/rooms", "/join", "/one-phone"])
def test_a_refused_form_keeps_the_question_and_its_answer(app, path, answer):
    again = Phone(app, language="es-419").post(path, {"name": "", "lang": answer})
    assert again.alert and again.one("[name=lang][checked]")["value"] == answer


@pytest.mark.parametrize("accepted", ["es-MX", "es", "en-US", "pt-BR", ""])
def test_no_other_phone_is_asked(app, accepted):
    assert not Phone(app, language=accepted).get("/").one("[name=lang]")


@pytest.mark.parametrize(
    ("language", "people", "listed"),
    [
        ("es", "Ana", "Ana"),
        ("es", "Ana Leo Sara", "Ana, Leo y Sara"),
        ("es", "Ana Inés", "Ana e Inés"),
        ("es", "Inés Hiedra", "Inés y Hiedra"),
        ("en", "Ana Leo Sara", "Ana, Leo, and Sara"),
        ("de", "Ana Leo Inés", "Ana, Leo und Inés"),
        ("ca", "{0} <b>", "{0} i <b>"),
    ],
)
def test_names_are_listed_as_the_language_does(app, language, people, listed):
    with app.test_request_context(headers={"Accept-Language": language}):
        assert names(people.split()).striptags() == listed


@pytest.fixture(scope="module")
def texts():
    return {message.id for message in source_texts() if message.id}


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != SOURCE])
def test_every_text_is_translated_with_the_same_blanks(language, texts):
    with (FOLDER / language / "texts.po").open("rb") as source:
        catalogue = read_po(source)
    assert catalogue.plural_expr == get_plural(LANGUAGES[language].locale).plural_expr
    messages = [message for message in catalogue if message.id]
    assert {m.id for m in messages} == texts, "run `make texts`"
    for message in messages:
        pairs = [(message.id, message.string)]
        if message.pluralizable:
            (one, many), (first, *rest) = pairs[0]
            pairs = [(one, first), *((many, form) for form in rest)]
        for english, other in pairs:
            assert other, english
            assert '"' not in other, "it may be inside an attribute"
            assert "%" not in re.sub(r"%\(\w+\)s|%%", "", other), other
            assert set(re.findall(r"%\S?\w*\)?s", english)) == set(
                re.findall(r"%\S?\w*\)?s", other)
            )


def test_the_spanish_suits_both_sides_of_the_atlantic():
    spanish = (FOLDER / "es" / "texts.po").read_text(encoding="utf-8").partition("\n\n")[2]
    assert not re.findall(
        r"\b(?:vosotr\w+|vuestr\w+|\w+[áé]is|co[gj][eioa]\w*|móvil|celular)\b", spanish
    )
