"""A device's language, and which Spanish it speaks."""

from functools import lru_cache
from typing import NamedTuple

from werkzeug.http import parse_accept_header

from app.game.rules.word import Dialect
from app.game.views.base import Language

# Other countries get the nearest of the three; the rest of America gets Mexico's.
_NEAREST: dict[str, Dialect] = {
    **dict.fromkeys(("es", "ea", "ic", "ad", "gq", "ph"), "es-ES"),
    **dict.fromkeys(("ar", "uy", "py", "cl", "bo"), "es-AR"),
}
_NO_COUNTRY = ("", "419", "us")


class Locale(NamedTuple):
    language: Language
    dialect: Dialect | None  # None follows the room
    for_new_rooms: Dialect

    @property
    def tag(self) -> str:
        return self.dialect or self.language


def read_tag(tag: str) -> Locale | None:
    language, *rest = tag.lower().replace("_", "-").split("-")
    region = next((part for part in rest[:2] if len(part) in (2, 3)), "")
    if language == "en":
        return Locale("en", "en", "en")
    if language != "es":
        return None
    if region in _NO_COUNTRY:
        return Locale("es", None, "es-MX" if region else "es-ES")
    dialect = _NEAREST.get(region, "es-MX")
    return Locale("es", dialect, dialect)


@lru_cache(maxsize=512)
def choose(chosen: str, accept_language: str) -> Locale:
    """What the player chose, else what the browser asks for, else Spanish."""
    accepted = parse_accept_header(accept_language)
    wanted = [found for tag, quality in accepted if quality and (found := read_tag(tag))]
    choice = read_tag(chosen)
    if choice and choice.dialect:
        return choice
    if choice:  # just "Spanish": the browser may still say which
        wanted = [locale for locale in wanted if locale.language == "es"]
    return wanted[0] if wanted else Locale("es", None, "es-ES")
