"""A device's language, and which of that language's regions it is in."""

from typing import NamedTuple

from werkzeug.datastructures import Accept

from app.game.words.word import Dialect
from app.languages import nearest_language


class Locale(NamedTuple):
    language: str
    dialect: Dialect | None  # None follows the room
    for_new_rooms: Dialect
    asks_region: bool = False

    @property
    def tag(self) -> str:
        return self.dialect or self.language


def read_tag(tag: str) -> Locale | None:
    if not (language := nearest_language(tag)):
        return None
    _, *rest = tag.upper().replace("_", "-").split("-")
    country = next((part for part in rest[:2] if len(part) in (2, 3)), "")
    dialect, is_unsure = language.dialect_in(country), country in language.unsure_countries.split()
    is_known = not language.regions or (country and not is_unsure)
    return Locale(language.code, dialect if is_known else None, dialect, is_unsure)


def choose(chosen: str, accepted: Accept, fallback: str) -> Locale:
    """The player's choice comes first, then what the browser asks for, then IMPOSTOR_LANGUAGE."""
    tags = [*(tag for tag, quality in accepted if quality), fallback]
    wanted = [found for tag in tags if (found := read_tag(tag))]
    choice = read_tag(chosen)
    if choice is None:
        return wanted[0]
    if choice.dialect is None:  # just "Spanish": the browser may still say which
        choice = next((found for found in wanted if found.language == choice.language), choice)
    return choice._replace(asks_region=False)
