"""What a host takes away from a room: a saved set-up's page, and the own list as a file."""

from flask import Blueprint, Response, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.actions import authorise
from app.game.rules.move import Move
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.seats.choosing import require_no_round
from app.game.words.lists.export import as_csv
from app.web.invites import origin, qr_svg
from app.web.lookup import find_room
from app.web.render.door_pages import setup_page
from app.web.services import services
from app.web.threads import in_a_thread
from app.web.visitor import visitor
from app.web.way_back import room_entered_since

routes = Blueprint("setups", __name__)


@routes.get("/s/<setup_id>", strict_slashes=False)
def cover(setup_id: str) -> AnyResponse:
    return room_entered_since() or setup_page(setup_id)


@routes.get("/s/<setup_id>/qr.svg")
def qr(setup_id: str) -> Response:
    services().setups.cover(setup_id)
    return Response(
        qr_svg(origin().url + url_for(".cover", setup_id=setup_id)), mimetype="image/svg+xml"
    )


@routes.get("/r/<code>/words.csv")
def download(code: str) -> Response:
    who = visitor()
    room = find_room(services(), code, who.device).room
    authorise(room, Move("words", who.device))
    require_no_round(room)
    require(room.setup.own_list.words, RoomRefusal.NO_LIST)
    text = in_a_thread(as_csv, room.setup.own_list.words, who.locale.language)
    # Excel takes a file without the mark for Windows-1252.
    data = text.encode("utf-8-sig")
    headers = {"Content-Disposition": "attachment; filename=words.csv"}
    return Response(data, mimetype="text/csv", headers=headers)
