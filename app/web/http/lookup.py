"""From a code in a request to its room. Every route that takes a code comes through here."""

from app.game.rules.codes import read_code
from app.game.rules.refusals import Refusal, Why
from app.game.store.hashes import Snapshot
from app.web.services import Services


def find_room(app: Services, typed: str, device: str) -> Snapshot:
    try:
        code = read_code(typed)
        if code is None:
            raise Refusal(Why.NO_ROOM)
        snapshot = app.rooms.load(code)
    except Refusal as refusal:
        if refusal.why is Why.NO_ROOM:
            app.limits.code_tried(wrong=True)
        raise
    if not snapshot.room.seats_on(device):
        app.limits.code_tried(wrong=False)
    return snapshot
