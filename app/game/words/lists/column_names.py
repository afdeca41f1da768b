"""What people call a column, in the languages that they keep lists in."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from app.game.words.text import fold, pieces
from app.languages import LANGUAGES

# A "subject" is the word only in a table that looks headed: "Nombre" is also a word to play.
Sense = Literal["word", "subject", "hint", "meaning", "similar", "language", "aside", "unknown"]

DOWNLOAD_HEADINGS = [language.list_headings for language in LANGUAGES.values()]
_DOWNLOADED: tuple[Sense, ...] = ("word", "hint", "meaning", "similar")

_NAMES: dict[Sense, str] = {  # where a heading has several, the first of these decides
    "hint": "pista hint clue dica indice indizio hinweis tipp ayuda",
    "meaning": "significado meaning definicion definition definicao definizione definicio "
    "traduccion translation traducao traduction traduzione traduccio ubersetzung bedeutung "
    "significat significato descripcion description descricao explicacion back reverso "
    "respuesta answer",
    "similar": "similar similare parecida parecido semelhante impostor imposter impostore "
    "imposteur undercover infiltrado spy espia decoy senuelo",
    "aside": "tema theme topic categoria category categorie kategorie unidad unit leccion lesson "
    "nivel level dificultad difficulty grupo group tipo type id n no num numero number tag "
    "etiqueta deck guid notetype ejemplo example nota note fecha date emoji family",
    "word": "palabra word palavra paraula paraule parola mot wort worter vocablo",
    "subject": "termino term termo terme termine begriff concepto concept nombre name nome front "
    "anverso civil civile civilian ciudadano vocabulario vocabulary vocab secreta secret "
    "titulo title item text texto pregunta question personaje futbolista jugador player",
}
_SENSES = {
    name + plural: sense
    for sense, names in _NAMES.items()
    for name in names.split()
    for plural in ("", "s", "es")[: 3 if len(name) > 2 else 1]
} | {
    fold(heading): sense
    for headings in DOWNLOAD_HEADINGS
    for heading, sense in zip(headings, _DOWNLOADED, strict=True)
}
_LANGUAGES = {
    name: names[:2]
    for names in (
        "es espanol castellano spanish espanhol espagnol spanisch spagnolo castella",
        "en ingles english anglais englisch inglese angles",
        "fr frances french francais",
        "de aleman german deutsch",
        "it italiano italian",
        "pt portugues portuguese",
        "ca catalan catala valenciano",
        "eu euskera basque",
        "gl gallego galego",
        "zh chino chinese",
        "ja japones japanese",
        "ru ruso russian",
        "ar arabe arabic",
    )
    for name in names.split()
}
_LANGUAGES_OF_WORD = {fold(each.list_headings[0]): code[:2] for code, each in LANGUAGES.items()}
_PLAIN_WORD = re.compile(r"(?:secret)?(\w+?)(?:secretas?)?")
_LONGEST = 60
_MAX_PARTS = 5


class Name(NamedTuple):
    sense: Sense
    exact: bool = True  # the heading says nothing else
    language: str = ""


def name_of(heading: str) -> Name:
    return _name(heading[:_LONGEST])


@lru_cache(maxsize=512)
def _name(heading: str) -> Name:
    # A remark in brackets, as in "Pista (opcional)", is not part of the name.
    bare = heading.partition("(")[0]
    parts = pieces(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", bare))
    if not parts or len(parts) > _MAX_PARTS:
        return Name("aside" if heading == "#" else "unknown")
    language = _LANGUAGES.get(parts[-1]) or _LANGUAGES_OF_WORD.get(parts[0], "")
    whole = _PLAIN_WORD.fullmatch("".join(parts))
    if whole and _SENSES.get(whole[1]) == "word":
        return Name("word", language=language)
    senses = {_SENSES.get(part) for part in parts}
    sense = next((sense for sense in _NAMES if sense in senses), None)
    if sense in ("word", "subject") and parts[1:] in (["2"], ["b"]):
        return Name("similar", exact=False)
    if sense is None and parts[0] in _LANGUAGES and (len(parts) == 1 or len(parts[0]) > 2):
        return Name("language", language=_LANGUAGES[parts[0]])
    return Name(sense or "unknown", len(parts) == 1, language)
