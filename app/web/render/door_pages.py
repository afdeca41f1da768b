"""The pages whose forms create a room."""

import secrets
from urllib.parse import urlencode

from flask import Response, request, url_for

from app.game.rules.refusals import Refusal
from app.web.last_time import Offer, last_one_phone_setup, last_setup
from app.web.my_setups import has_setups, my_setups
from app.web.render.pages import page
from app.web.services import services
from app.web.visitor import visitor
from app.web.way_back import own_group, own_room


def home(refusal: Refusal | None = None, name: str | None = None, code: str = "") -> Response:
    name = visitor().last_name if name is None else name
    values = {"name": name, "code": code, "offer": last_setup(), "has_setups": has_setups()}
    return _form("door/home.html", url_for("door.front"), refusal, "", **values)


def setup_page(setup_id: str, refusal: Refusal | None = None, name: str | None = None) -> Response:
    name = visitor().last_name if name is None else name
    offer = Offer(setup_id, services().setups.cover(setup_id))
    path = url_for("setups.cover", setup_id=setup_id)
    is_mine = any(each.id == setup_id for each in my_setups())
    return _form("door/setup.html", path, refusal, name=name, offer=offer, is_mine=is_mine)


def _form(
    template: str, path: str, refusal: Refusal | None, linked: str = "", **values: object
) -> Response:
    """A refused post gives itself an address, for the way back from the room that follows it."""
    who = visitor()
    who.set_device_cookie()
    query = urlencode({"had": who.last_room} | ({"setup": linked} if linked else {}))
    address = f"{path}?{query}" if request.method == "POST" else ""
    once, room = secrets.token_urlsafe(6), own_room()
    own = {"own_room": room and room.code, "own_group": None if room else own_group()}
    return page(template, refusal, address=address, once=once, **own, **values)


def one_phone_page(linked: str, names: list[str], refusal: Refusal | None = None) -> Response:
    offer = Offer(linked, services().setups.cover(linked)) if linked else last_one_phone_setup()
    values = {"names": names, "offer": offer, "is_linked": bool(linked)}
    return _form("door/one_phone.html", url_for("door.one_phone"), refusal, linked, **values)
