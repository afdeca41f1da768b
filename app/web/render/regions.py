"""Drawing a region once for all who see it alike.

A region is a macro, and depends on its arguments alone. Most differ between rooms only by the
code and a name, so they are drawn with blanks for those, and shared by every room.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape
from msgspec import Struct
from msgspec.structs import replace

# Nothing that a player types is like these, as `<` is escaped in it.
URL, CODE, NAME = Markup("<\0url>"), Markup("<\0code>"), Markup("<\0name>")
INSIDE = Markup("<\0inside>")  # for regions within a region

Draw = Callable[..., str]


def _draw(macro: Callable[..., Markup], *views: object) -> str:
    return str(macro(*views))


_escaped = lru_cache(maxsize=32)(escape)


class Regions(NamedTuple):
    of_this_room: Draw  # kept while one change reaches the room's pages
    of_any_room: Draw

    def named(self, macro: Callable[..., Markup], view: Struct, field: str, *others: object) -> str:
        """For a view that is particular to a room only by the name in that field."""
        drawn = self.of_any_room(macro, replace(view, **{field: NAME}), *others)
        return drawn.replace(NAME, _escaped(getattr(view, field)))


CACHED = Regions(lru_cache(maxsize=32)(_draw), lru_cache(maxsize=768)(_draw))
UNCACHED = Regions(_draw, _draw)  # for what a player typed, which is not kept
