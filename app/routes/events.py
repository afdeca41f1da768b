"""Who may open a room's stream, and as whom."""

from flask import request

from app.live.blueprint import RoomEvents
from app.live.hub import Hub
from app.live.stream import Stream
from app.web.lookup import find_room
from app.web.render import screen
from app.web.services import services
from app.web.visitor import visitor


def routes(hub: Hub) -> RoomEvents:
    def admit(code: str) -> Stream:
        who = visitor()
        viewer = who.viewer(request.args.get("seat", ""), tv=bool(request.args.get("tv")))
        return hub.open(find_room(services(), code, who.device), viewer, who.device)

    return RoomEvents(hub, admit, renderer=screen)
