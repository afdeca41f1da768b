"""From a code in a request to its room or group. Every route with a code comes through here."""

from app.game.rules.codes import read_code
from app.game.rules.refusals import InGroup, Refusal, RoomRefusal
from app.game.store.room_store import Snapshot
from app.groups.rules.state import Group
from app.web.services import Services


def find_room(app: Services, typed: str, device: str) -> Snapshot:
    try:
        code = read_code(typed)
        if code is None:
            raise Refusal(RoomRefusal.NO_ROOM)
        snapshot = app.rooms.load(code)
        if snapshot.room.table and snapshot.room.has_sent_on(device):
            raise InGroup(snapshot.room.table.group, [device])
    except InGroup as elsewhere:
        if device not in elsewhere.devices:
            find_group(app, elsewhere.group, device)
        raise
    except Refusal as refusal:
        if refusal.why is RoomRefusal.NO_ROOM:
            app.limits.code_tried(wrong=True)
        raise
    if not snapshot.room.seats_on(device):
        app.limits.code_tried(wrong=False)
    return snapshot


def find_group(app: Services, typed: str, device: str) -> Group:
    code = read_code(typed)
    group = app.groups.store.find(code) if code else None
    if not (group and group.knows(device)):
        app.limits.code_tried(wrong=group is None)
    if group is None:
        raise Refusal(RoomRefusal.NO_ROOM)
    return group
