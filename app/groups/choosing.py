"""What a leader chooses to play: a set-up or their room's, and a game to play it as."""

from contextlib import suppress
from typing import NamedTuple

from app.game.rules.actions import authorise
from app.game.rules.move import Move
from app.game.rules.options import one_of
from app.game.rules.presets import presets
from app.game.rules.refusals import Refusal
from app.game.rules.seats.choosing import require_no_round, setup_to_keep
from app.game.store.room_store import Snapshot
from app.game.store.setups import Cover
from app.groups.rules.state import Choice, Group
from app.web.last_time import LAST, last_setup, open_setup
from app.web.lookup import find_room
from app.web.my_setups import my_setups
from app.web.services import services
from app.web.visitor import visitor

FIELDS = ("setup", "room", "preset", "game")  # in the order in which they apply


class Source(NamedTuple):
    """This is a set-up that the leader is offered, with the field that chooses it."""

    field: str
    value: str
    cover: Cover


def hosted_room(code: str) -> Snapshot:
    """A room's set-up is for whoever could change its list."""
    found = find_room(services(), code, visitor().device)
    authorise(found.room, Move("words", visitor().device))
    require_no_round(found.room)
    return found


def chosen(group: Group, form: Move) -> Choice:
    """Returns what the group plays now, if the form chooses nothing."""
    packs, (setup, title) = services().rooms.packs, _source_chosen(group, form)
    if form.get("preset"):
        offered = presets(packs)
        preset = offered[one_of(form.get("preset"), offered)]
        setup, title = setup.with_settings(**preset), "" if "categories" in preset else title
    elif not form.get("game"):
        return Choice(setup, title)
    game = {"game": [form.get("game")]} if form.get("game") else {}
    played, refusals = setup.changed_by(setup.settings.as_form() | game, packs)
    if refusals:
        raise next(iter(refusals.values()))
    return Choice(played, title)


def _source_chosen(group: Group, form: Move) -> Choice:
    if form.get("room"):
        return Choice(setup_to_keep(hosted_room(form.get("room")).room).shared)
    if form.get("setup"):
        return Choice(open_setup(form.get("setup")), title_of(form.get("setup")))
    return Choice(services().groups.seating.setup_of(group), group.title)


def title_of(setup_id: str) -> str:
    return services().setups.cover(setup_id).title if setup_id not in ("", LAST) else ""


def sources(group: Group) -> list[Source]:
    """Returns the room that the leader came from, their last game, and their own set-ups."""
    found = [Source("setup", own.id, own.cover) for own in my_setups()]
    if (last := last_setup()) and all(source.value != last.id for source in found):
        found.insert(0, Source("setup", last.id, last.cover))
    if group.source_room:
        with suppress(Refusal):  # it has expired, is in a round, or has another host
            setup = setup_to_keep(hosted_room(group.source_room).room)
            cover = Cover(setup.settings, setup.own_rows_in_play)
            found.insert(0, Source("room", group.source_room, cover))
    return found
