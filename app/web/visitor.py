"""Who is asking: a device's token and language, and the cookies that remember them."""

import re
import secrets
from hashlib import sha256
from urllib.parse import quote, unquote, urlencode

from flask import Response, g, redirect, request, url_for
from werkzeug import Response as AnyResponse

from app.game.rules.refusals import RoomRefusal, require
from app.game.views.base import Viewer
from app.game.words import text
from app.languages import LANGUAGES
from app.web import language
from app.web.invites import asked_host
from app.web.services import services

_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)
COOKIE_SECONDS = 365 * 24 * 60 * 60
_PATHS = {"names": "/one-phone", "ballots": "/one-phone"}  # so as not to be sent with every tap


class Visitor:
    def __init__(self) -> None:
        self.to_remember: dict[str, str] = {}
        token = self.cookie("device")
        self.is_new = not _TOKEN.fullmatch(token)
        self._token = secrets.token_urlsafe(16) if self.is_new else token
        # Rooms store only this hash, so a copy of Redis opens nobody's card.
        self.device = sha256(self._token.encode()).hexdigest()[:32]
        self.is_htmx = "HX-Request" in request.headers
        self._choose_locale(request.args.get("lang", ""))

    def _choose_locale(self, tag: str) -> None:
        if asked := language.read_tag(tag):
            self.to_remember["lang"] = asked.tag
        chosen = self.to_remember.get("lang") or self.cookie("lang")
        self.locale = language.choose(chosen, request.accept_languages, services().config.language)

    def viewer(self, seat: str = "", *, tv: bool = False) -> Viewer:
        device = "" if tv else self.device
        return Viewer(device, seat, self.locale.language, self.locale.dialect, self.taught)

    def set_device_cookie(self) -> None:
        """Pages with a form do this, so that a double tap on it is one device."""
        self.to_remember["device"] = self._token

    def read_region_answer(self) -> None:
        """If the form is refused, its question about the region stays, with the given answer."""
        if answer := request.form.get("lang", ""):
            self._choose_locale(answer)
            has_regions = bool(LANGUAGES[self.locale.language].regions)
            self.locale = self.locale._replace(asks_region=has_regions)

    def accept_entry_form(self) -> None:
        """A form that leads to a seat needs the cookie, or the seat would be lost at once."""
        self.read_region_answer()
        require(not (self.is_new and "cookie_set" in request.form), RoomRefusal.NO_COOKIES)
        self.set_device_cookie()

    def remember_seat(self, code: str, name: str) -> None:
        self.to_remember.update(room=code, name=quote(name))

    def expire_seat_page(self) -> None:
        """Without JavaScript a seat's page stays in a shared phone's history. This spends its
        address, and the changed cookie evicts it from the back-forward cache."""
        self.to_remember["turn"] = sha256(self.turn.encode()).hexdigest()[:6]

    def remember_lesson(self, lesson: str) -> None:
        self.to_remember["taught"] = ".".join((*self.taught, lesson))

    def hides_code(self, *, is_tv: bool) -> bool:
        """Someone who broadcasts a game hides its code. A player's choice holds until undone."""
        asked = request.args.get("hide")
        if asked == "0" or (asked is not None and not is_tv):
            self.to_remember["hide"] = "" if asked == "0" else "1"
        return bool(self.cookie("hide")) if asked is None else asked != "0"

    def cookie(self, name: str) -> str:
        return request.cookies.get(name, "")

    @property
    def taught(self) -> tuple[str, ...]:
        return tuple(re.findall(r"\w+", self.cookie("taught")))

    @property
    def turn(self) -> str:
        return request.cookies.get("turn", "0")

    @property
    def last_room(self) -> str:
        return self.cookie("room")

    @property
    def last_name(self) -> str:
        return text.clean(unquote(self.cookie("name")))


def visitor() -> Visitor:
    found: Visitor | None = g.get("visitor")
    if found is None:
        found = g.visitor = Visitor()
    return found


def take_language_from_address() -> AnyResponse | None:
    """A browser is sent on without `?lang=`, or its address would change a friend's language."""
    is_browser = "text/html" in request.accept_mimetypes.values()
    if (
        request.method != "GET"
        or "lang" not in request.args
        or not request.endpoint
        or not is_browser
    ):
        return None
    visitor()  # which remembers the choice
    query = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "lang"])
    path = url_for(request.endpoint, **request.view_args or {})
    return redirect(f"{path}?{query}" if query else path, 303)


def set_cookies(response: Response) -> Response:
    if (found := g.get("visitor")) and found.to_remember:
        secure = request.is_secure or services().config.public_origin == f"https://{asked_host()}"
        for name, value in found.to_remember.items():
            path = request.script_root + _PATHS.get(name, "") or "/"
            response.set_cookie(
                name,
                value,
                COOKIE_SECONDS,
                path=path,
                secure=secure,
                httponly=name != "taught",  # js/lesson.js adds to it
                samesite="Lax",
            )
    return response
