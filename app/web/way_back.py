"""The room or group that this device can go back to."""

from contextlib import suppress

from flask import redirect, request, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.codes import read_code
from app.game.rules.refusals import Refusal
from app.game.rules.room import Room
from app.game.store.backends import StoreDown
from app.web.services import services
from app.web.visitor import visitor


def own_room() -> Room | None:
    """The last one in which this device has a seat, or had one that it can have again.

    Nobody typed its code, and a stranger learns nothing of it, so it is never a wrong code.
    """
    who = visitor()
    with suppress(Refusal, StoreDown):
        code = read_code(who.last_room)
        room = services().rooms.load(code).room if code else None
        device = who.device
        if room and (room.seats_on(device) or room.left_from(device) or room.loss_of(device)):
            return room
    return None


def own_group() -> str | None:
    who = visitor()
    with suppress(Refusal, StoreDown):
        code = read_code(who.last_room)
        group = services().groups.store.find(code) if code else None
        if group and group.knows(who.device):
            return group.code
    return None


def room_entered_since() -> AnyResponse | None:
    if request.args.get("had", visitor().last_room) != visitor().last_room and (room := own_room()):
        return redirect(url_for("room.screen", code=room.code), 303)
    return None
