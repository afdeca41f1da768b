"""Static files: joined, minified, hashed and gzipped once at start, so there is no build step."""

import base64
import re
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

STATIC = Path(__file__).parents[2] / "static"

DOOR_STYLES = ("base", "guard", "door", "fan")
ROOM_STYLES = ("base", "guard", "room", "sheets", "roster", "lobby", "tiles")
SCRIPTS = (
    *("page", "guard", "sheets", "morph", "alerts", "taps", "tabs", "upgrade", "clock", "card"),
    *("announcer", "mute", "share", "turn", "extras"),
    "connection",  # last, as it may have a screen to show at once
)

# extras.js fetches these when they are needed.
_EXTRA_SCRIPTS = {
    "round": ("cues", "show", "awake", "podium"),
    "options": ("options",),
    "picture": ("picture",),
}

_STYLE_SHEETS = {
    "room": ROOM_STYLES,
    "round": ("seats", "card", "phases", "clues", "verdict", "podium"),
    "options": ("options",),
    "rules": ("rules",),
    "setup": ("tiles",),
    "tv": ("fan", "tv"),
    "group": ("group",),
    "board": ("base", "guard", "group", "board"),
    "strip": ("base", "strip"),
}
_IMAGE = re.compile(r"url\(\.\./images/(.+?)\)")
_PLAIN_IN_A_URL = " /:=,'()<>"
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class Asset(NamedTuple):
    mimetype: str
    body: bytes


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, Asset] = {}
        self._urls: dict[str, str] = {}
        for path in sorted((STATIC / "images").iterdir()):
            # File managers and editors leave files of their own beside ours.
            if path.suffix in _TYPES and path.is_file() and not path.name.startswith("."):
                self._add(path.name, path.read_bytes())
        for name, styles in _STYLE_SHEETS.items():
            self._add(f"{name}.css", self._styles(styles).encode())
        self._add("room.js", f"{_read('vendor/htmx-idiomorph.js')};{_script(*SCRIPTS)}".encode())
        for name, parts in _EXTRA_SCRIPTS.items():
            self._add(f"{name}.js", _script("lent", *parts).encode())
        self._add("waiting.js", _script("group_poll", "waiting").encode())
        board = _script("group_poll", "board")
        self._add("board.js", f"{_read('vendor/htmx-idiomorph.js')};{board}".encode())
        self._add("door.js", jsmin(_read("js/door.js")).encode())
        # An open page compares it with its own, to know that its script or style is out of date.
        self.fingerprint = sha256("".join(self._urls.values()).encode()).hexdigest()[:6]
        # The home and invite pages inline theirs, to be usable after one round trip.
        self.door_css = Markup(self._styles(DOOR_STYLES))
        self.icon = Markup(self._inline("icon.svg"))
        self.early_js = Markup(jsmin(_read("js/early.js")))
        self.options_import = Markup(f'@import "{self.url("options.css")}";')  # for no JavaScript
        self.policy = (
            "default-src 'self'; "
            f"style-src 'self' {_allow(self.door_css)} {_allow(self.options_import)}; "
            f"script-src 'self' {_allow(self.early_js)}; object-src 'none'; "
            "img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        )

    def url(self, name: str) -> str:
        return self._urls[name]

    def _add(self, name: str, body: bytes) -> None:
        self.files[name] = Asset(_TYPES[Path(name).suffix], body)
        self._urls[name] = f"/static/{name}?v={sha256(body).hexdigest()[:10]}"

    def _styles(self, names: tuple[str, ...]) -> str:
        css = cssmin("".join(_read(f"css/{name}.css") for name in names))
        return _IMAGE.sub(lambda found: f'url("{self._inline(found[1])}")', css)

    def _inline(self, name: str) -> str:
        """Each is under a kilobyte gzipped, so a request's headers would outweigh much of it."""
        svg = " ".join(self.files[name].body.decode().replace('"', "'").split())
        return f"data:image/svg+xml,{quote(svg, safe=_PLAIN_IN_A_URL)}"


def _script(*names: str) -> str:
    own = jsmin("".join(_read(f"js/{name}.js") for name in names))
    return f'(function(){{"use strict";{own}}})();'


def _allow(inline: str) -> str:
    return f"'sha256-{base64.b64encode(sha256(inline.encode()).digest()).decode()}'"


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")
