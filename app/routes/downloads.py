"""An own list as a file, for a room's host or a saved set-up's owner."""

from flask import Blueprint, Response

from app.game.rules.actions import authorise
from app.game.rules.move import Move
from app.game.rules.own_list import OwnList
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.seats.choosing import require_no_round
from app.game.words.lists.export import as_csv
from app.web.lookup import find_room
from app.web.my_setups import require_owner
from app.web.services import services
from app.web.threads import in_a_thread
from app.web.visitor import visitor

routes = Blueprint("downloads", __name__)


@routes.get("/r/<code>/words.csv")
def of_room(code: str) -> Response:
    device = visitor().device
    room = find_room(services(), code, device).room
    authorise(room, Move("words", device))
    require_no_round(room)
    require(room.setup.own_list.words, RoomRefusal.NO_LIST)
    return _as_file(room.setup.own_list)


@routes.get("/s/<setup_id>/words.csv")
def of_setup(setup_id: str) -> Response:
    saved = services().setups.open(setup_id)
    require_owner(saved)
    require(saved.setup.own_list.words, RoomRefusal.NO_PAGE)
    return _as_file(saved.setup.own_list)


def _as_file(own: OwnList) -> Response:
    text = in_a_thread(as_csv, own.words, visitor().locale.language)
    # Excel takes a file without the mark for Windows-1252.
    data = text.encode("utf-8-sig")
    headers = {"Content-Disposition": "attachment; filename=words.csv"}
    return Response(data, mimetype="text/csv", headers=headers)
