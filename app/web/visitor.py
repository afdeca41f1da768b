"""Who is asking: a device's token and language, and the cookies that remember them."""

import re
import secrets
from hashlib import sha256
from urllib.parse import quote, unquote

from flask import Response, g, request
from werkzeug.http import parse_cookie

from app.game.rules.refusals import RoomRefusal, require
from app.game.views.base import Viewer
from app.game.words import text
from app.languages import LANGUAGES
from app.web import language
from app.web.invites import asked_host
from app.web.services import services

_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)
COOKIE_SECONDS = 365 * 24 * 60 * 60
_PATHS = {"names": "/one-phone"}  # too long to send with every tap


class Visitor:
    def __init__(self) -> None:
        environ = request.environ
        self._cookies = cookies = parse_cookie(environ)  # `request.cookies` walks every header
        self.to_remember: dict[str, str] = {}
        token = cookies.get("device", "")
        self.is_new = not _TOKEN.fullmatch(token)
        self._token = secrets.token_urlsafe(16) if self.is_new else token
        # Rooms store only this hash, so a copy of Redis opens nobody's card.
        self.device = sha256(self._token.encode()).hexdigest()[:32]
        self.is_htmx = "HTTP_HX_REQUEST" in environ
        self._speak(request.args.get("lang", "") if environ.get("QUERY_STRING") else "")

    def _speak(self, tag: str) -> None:
        if tag and (asked := language.read_tag(tag)):
            self.to_remember["lang"] = asked.tag
        chosen = self.to_remember.get("lang") or self.cookie("lang")
        accepted = request.environ.get("HTTP_ACCEPT_LANGUAGE", "")
        self.locale = language.choose(chosen[:20], accepted[:200])

    def viewer(self, seat: str = "", *, tv: bool = False) -> Viewer:
        device = "" if tv else self.device
        return Viewer(device, seat, self.locale.language, self.locale.dialect)

    def give_token(self) -> None:
        """Pages with a form do this, so that a double tap on it is one device."""
        self.to_remember["device"] = self._token

    def take_region(self) -> None:
        """If its form is refused, the question stays, with the answer that was given."""
        if answer := request.form.get("lang", ""):
            self._speak(answer)
            has_regions = bool(LANGUAGES[self.locale.language].regions)
            self.locale = self.locale._replace(asks_region=has_regions)

    def come_in(self) -> None:
        """Such a form says that the cookie was set, without which a seat would be lost at once."""
        self.take_region()
        require(not (self.is_new and "cookie_set" in request.form), RoomRefusal.NO_COOKIES)
        self.give_token()

    def sat_down(self, code: str, name: str) -> None:
        self.to_remember.update(room=code, name=quote(name))

    def end_turn(self) -> None:
        """Without JavaScript a seat's page stays in a shared phone's history. This spends its
        address, and the changed cookie evicts it from the back-forward cache."""
        self.to_remember["turn"] = sha256(self.turn.encode()).hexdigest()[:6]

    def hides_code(self, *, is_tv: bool) -> bool:
        """For streaming. A player's choice holds on this device until it is undone."""
        asked = request.args.get("hide")
        if asked == "0" or (asked is not None and not is_tv):
            self.to_remember["hide"] = "" if asked == "0" else "1"
        return bool(self.cookie("hide")) if asked is None else asked != "0"

    def cookie(self, name: str) -> str:
        return self._cookies.get(name, "")

    @property
    def turn(self) -> str:
        return self._cookies.get("turn", "0")

    @property
    def last_room(self) -> str:
        return self._cookies.get("room", "")

    @property
    def last_name(self) -> str:
        return text.clean(unquote(self._cookies.get("name", "")))


def visitor() -> Visitor:
    found: Visitor | None = g.get("visitor")
    if found is None:
        found = g.visitor = Visitor()
    return found


def remember(response: Response) -> Response:
    if (found := g.get("visitor")) and found.to_remember:
        secure = request.is_secure or services().config.public_url == f"https://{asked_host()}"
        for name, value in found.to_remember.items():
            path = _PATHS.get(name, "/")
            response.set_cookie(
                name, value, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="Lax"
            )
    return response
