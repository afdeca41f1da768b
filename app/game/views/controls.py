"""What only the host's screen has."""

from app.game.rules.room import IN_ROUND, MAX_PLAYERS, Room
from app.game.rules.settings import Settings
from app.game.rules.state import Face
from app.game.rules.table.leaving import protection
from app.game.views.base import View
from app.game.views.holder import Holder


class Options(View, frozen=True):
    """The forms for what will be played."""

    settings: Settings
    own_word_count: int
    own_words: tuple[tuple[str, str], ...]  # word and hint; in the lobby only


class Controls(View, frozen=True):
    """Each tuple is the choices of one form."""

    others: tuple[Face, ...]
    removable: tuple[Face, ...]
    restable: tuple[Face, ...]
    carriers: tuple[Face, ...]  # empty when the room is full
    options: Options | None  # outside a round


def controls_of(room: Room, holder: Holder) -> Controls:
    others = [p for p in room.players if p.id != room.host]
    owners = [holder.seats[0], *(p for p in room.players if not p.guest and p not in holder.seats)]
    return Controls(
        others=tuple(p.face for p in others),
        removable=tuple(p.face for p in others if not protection(room, p)),
        restable=tuple(p.face for p in sorted(room.active, key=lambda p: p.id == room.host)),
        carriers=tuple(p.face for p in owners) if len(room.players) < MAX_PLAYERS else (),
        options=None if room.phase in IN_ROUND else _options(room),
    )


def _options(room: Room) -> Options:
    words = room.setup.own_words
    listed = words if room.phase == "lobby" else ()
    rows = tuple((word.es, word.hint.es if word.hint else "") for word in listed)
    return Options(room.settings, len(words), rows)
