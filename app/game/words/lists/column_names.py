"""What people call a column, in the languages that they keep lists in."""

import re
from functools import cache
from typing import Literal, NamedTuple

from babel import Locale

from app.game.words.text import fold, pieces
from app.languages import LANGUAGES

# A "subject" names the words only beside another known name: "Nombre" is also a word to play.
Sense = Literal["word", "subject", "hint", "meaning", "similar", "language", "aside", "unknown"]

_NAMES: dict[Sense, str] = {  # where a heading has several, the first of these decides
    "hint": "pista hint clue dica indice indizio hinweis tipp ayuda",
    "meaning": "significado meaning definicion definition definicao definizione definicio "
    "traduccion translation traducao traduction traduzione traduccio ubersetzung bedeutung "
    "significat significato descripcion description descricao explicacion back reverso "
    "respuesta answer",
    "similar": "similar similare parecida parecido semelhante impostor imposter impostore "
    "imposteur undercover infiltrado spy espia decoy senuelo",
    "aside": "tema theme topic categoria category categorie kategorie unidad unit leccion lesson "
    "capitulo chapter nivel level dificultad difficulty grupo group tipo type id n no num numero "
    "number tag etiqueta deck guid notetype ejemplo example nota note fecha date emoji family "
    "plural audio imagen image",
    "word": "palabra word palavra paraula paraule parola mot wort worter vocablo",
    "subject": "termino term termo terme termine begriff concepto concept nombre name nome front "
    "anverso civil civile civilian ciudadano vocabulario vocabulary vocab secreta secret "
    "titulo title item text texto pregunta question personaje futbolista jugador player",
}
_DOWNLOADED: tuple[Sense, ...] = ("word", "hint", "meaning", "similar")
_SENSES = {
    name + plural: sense
    for sense, names in _NAMES.items()
    for name in names.split()
    for plural in ("", "s", "es")[: 3 if len(name) > 2 else 1]
} | {
    fold(heading): sense
    for language in LANGUAGES.values()
    for heading, sense in zip(language.list_headings, _DOWNLOADED, strict=True)
}
WORD_HEADINGS = {fold(each.list_headings[0]): code[:2] for code, each in LANGUAGES.items()}
_MAX_PARTS = 5


class Name(NamedTuple):
    sense: Sense
    is_exact: bool = True  # the heading says nothing else
    language: str = ""

    @property
    def describes_a_word(self) -> bool:
        return self.sense in ("hint", "meaning", "similar", "aside")


def name_of(heading: str) -> Name:
    # A remark in brackets, as in "Pista (opcional)", is not part of the name.
    bare = heading[:60].partition("(")[0]
    parts = pieces(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", bare))
    if not parts or len(parts) > _MAX_PARTS:
        return Name("aside" if heading == "#" else "unknown")
    senses = {_SENSES.get(part) for part in parts}
    sense = next((sense for sense in _NAMES if sense in senses), None)
    if sense in ("word", "subject") and parts[1:] in (["2"], ["b"]):
        return Name("similar", is_exact=False)
    if sense is None and (language := _languages().get("".join(parts))):
        return Name("language", language=language)
    language = _languages().get(parts[-1]) or WORD_HEADINGS.get(parts[0], "")
    return Name(sense or "unknown", len(parts) == 1, language)


@cache
def _languages() -> dict[str, str]:
    """Returns each language's code, by its name in any of ours."""
    codes = {"castellano": "es", "valenciano": "ca"} | {code[:2]: code[:2] for code in LANGUAGES}
    for ours in LANGUAGES.values():
        names = Locale.parse(ours.locale).languages
        codes |= {fold(name): code for code, name in names.items() if len(code) == 2}
    return codes
