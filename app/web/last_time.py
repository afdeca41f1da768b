"""What a device brings to its next room: its last set-up, its last names, its played words.

Until a set-up is saved, its options are kept in a cookie, and nowhere else.
"""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote, urlencode

from app.game.rules.codes import read_code
from app.game.rules.room import Room
from app.game.rules.seats.choosing import setup_to_keep
from app.game.rules.setup import Setup
from app.game.store import played
from app.game.store.backends import StoreDown
from app.game.store.setups import Cover, size_of
from app.game.words.word import CUSTOM
from app.web.services import services
from app.web.visitor import visitor

LAST = "last"  # in place of an id: the options in the cookie
_LONGEST_COOKIE = 3500


class Offer(NamedTuple):
    id: str
    cover: Cover


def remember_setup(room: Room) -> None:
    """The usual one, or one whose list was not saved, leaves only a saved link on offer."""
    if room.table or room.host_on_trial:
        return
    who, settings, usual = visitor(), setup_to_keep(room).settings, _usual().settings.as_form()
    if room.is_one_phone:  # apart from the rest, which a game on several phones may start from
        who.to_remember["ballots"] = "" if room.settings.point_to_vote else "1"
    changes = {name: value for name, value in settings.as_form().items() if value != usual[name]}
    if room.saved:
        who.to_remember["setup"] = room.saved
    elif changes and CUSTOM not in settings.categories:
        who.to_remember["setup"] = urlencode(changes, doseq=True)
    elif "=" in who.cookie("setup"):
        who.to_remember["setup"] = ""


def last_setup() -> Offer | None:
    kept = visitor().cookie("setup")
    if "=" in kept:
        return Offer(LAST, Cover(_from_cookie().settings, 0))
    with suppress(StoreDown):
        if kept and (found := services().setups.peek(kept).get(kept)):
            return Offer(kept, found.cover)
    return None


def last_one_phone_setup() -> Offer | None:
    """On one phone, even the usual options are worth offering if they were played with ballots."""
    return last_setup() or (Offer(LAST, Cover(_usual().settings, 0)) if used_ballots() else None)


def used_ballots() -> bool:
    return bool(visitor().cookie("ballots"))


def setup_for_new_room(setup_id: str) -> Setup:
    setup = open_setup(setup_id)
    if setup_id not in ("", LAST):
        services().limits.list_brought(size_of(setup))
        visitor().to_remember["setup"] = setup_id
    return setup


def open_setup(setup_id: str) -> Setup:
    if not setup_id:
        return _usual()
    if setup_id == LAST:
        return _from_cookie()
    return services().setups.load(setup_id).playable(services().rooms.packs)


def _usual() -> Setup:
    return Setup.default(visitor().locale.for_new_rooms, services().rooms.packs)


def _from_cookie() -> Setup:
    form = _usual().settings.as_form() | parse_qs(visitor().cookie("setup"))
    return _usual().changed_by(form, services().rooms.packs)[0]


def remember_names(room: Room) -> None:
    names = quote("\n".join(player.name for player in room.players))
    if room.is_one_phone and len(names) < _LONGEST_COOKIE:
        visitor().to_remember["names"] = names


def last_names() -> str:
    return unquote(visitor().cookie("names"))


def played_words() -> tuple[str, ...]:
    """Those of the last room that this device sat in, whoever hosted it."""
    code = read_code(visitor().last_room)
    return played.recall(services().rooms.store.backend, code) if code else ()
