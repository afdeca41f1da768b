from msgspec import Struct

from app.game.words.word import Dialect
from app.languages import FALLBACK


class View(Struct, frozen=True, cache_hash=True):
    """Equal views draw the same, so they can be compared and used as cache keys."""


class Viewer(View, frozen=True):
    device: str = ""  # empty for the TV, whatever browser shows it
    seat: str = ""  # on a shared device, who is holding it
    language: str = FALLBACK
    dialect: Dialect | None = None  # None follows the room
    taught: tuple[str, ...] = ()  # the lessons that the device has been through
    watch_id: str = ""  # of the audience's link, if that is how it came
