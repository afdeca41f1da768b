import re

import pytest
from babel.messages.pofile import read_po

from app.web.http.language import choose
from scripts.texts import APP, source_texts
from tests.support.phones import Phone


@pytest.mark.parametrize(
    ("chosen", "accepted", "language", "dialect"),
    [
        ("", "", "es", None),
        ("", "fr-FR,de;q=0.8", "es", None),
        ("", "fr,en;q=0.5,es;q=0.7", "es", None),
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
    assert choose(chosen, accepted)[:2] == (language, dialect)


def test_a_chosen_language_is_remembered_and_becomes_a_new_rooms(app):
    phone = Phone(app, "Maya", language="en")
    phone.get("/?lang=es-AR")
    lobby = phone.create().look()
    assert lobby.one("html")["lang"] == "es"
    assert lobby.one("[name=language][checked]")["value"] == "es-AR"


@pytest.mark.parametrize("path", sorted(APP.glob("translations/*.po")), ids=lambda path: path.name)
def test_every_text_is_translated_with_the_same_blanks(path):
    with path.open("rb") as source:
        catalogue = read_po(source)
    messages = [message for message in catalogue if message.id]
    assert {m.id for m in messages} == {m.id for m in source_texts() if m.id}, "run `make texts`"
    for message in messages:
        forms = (message.id, message.string)
        for english, other in zip(*forms, strict=True) if message.pluralizable else [forms]:
            assert other, english
            assert set(re.findall(r"%\S?\w*\)?s", english)) == set(
                re.findall(r"%\S?\w*\)?s", other)
            )


def test_the_spanish_suits_both_sides_of_the_atlantic():
    spanish = (APP / "translations" / "es.po").read_text(encoding="utf-8").partition("\n\n")[2]
    assert not re.findall(
        r"\b(?:vosotr\w+|vuestr\w+|\w+[áé]is|co[gj][eioa]\w*|móvil|celular)\b", spanish
    )
