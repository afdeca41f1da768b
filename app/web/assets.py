"""Static files: joined, minified, hashed and gzipped once at start, so there is no build step."""

import base64
import gzip
import mimetypes
import re
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from flask import Blueprint, Response, abort, jsonify, request
from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

from app.live.deflate import accepts_gzip

STATIC = Path(__file__).parent.parent / "static"

DOOR_STYLES = ("base", "door")
ROOM_STYLES = ("base", "room", "roster", "card", "phases", "options")
SCRIPTS = ("screen", "taps", "line", "clock", "card", "voice", "feel", "share")

_WORTH_A_REQUEST = 500  # bytes
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Asset(NamedTuple):
    mimetype: str
    body: bytes
    gzipped: bytes


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, Asset] = {}
        self._urls: dict[str, str] = {}
        for path in sorted((STATIC / "images").iterdir()):
            self._add(path.name, path.read_bytes())
        for name, styles in (("room", ROOM_STYLES), ("rules", ("rules",)), ("tv", ("tv",))):
            self._add(f"{name}.css", self._styles(styles).encode())
        self._add("room.js", script().encode())
        # The home and invite pages inline theirs, to be usable after one round trip.
        self.door_css = Markup(self._styles(DOOR_STYLES))
        digest = base64.b64encode(sha256(self.door_css.encode()).digest()).decode()
        self.policy = (
            f"default-src 'self'; style-src 'self' 'sha256-{digest}'; object-src 'none'; "
            "img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        )

    def url(self, name: str) -> str:
        return self._urls[name]

    def _add(self, name: str, body: bytes) -> None:
        suffix = Path(name).suffix
        mimetype = _TYPES.get(suffix) or mimetypes.types_map[suffix]
        self.files[name] = Asset(mimetype, body, gzip.compress(body, mtime=0))
        self._urls[name] = f"/static/{name}?v={sha256(body).hexdigest()[:10]}"

    def _styles(self, names: tuple[str, ...]) -> str:
        css = cssmin("".join(_read(f"css/{name}.css") for name in names))
        return re.sub(r"url\(\.\./images/(.+?)\)", lambda found: self._image(found[1]), css)

    def _image(self, name: str) -> str:
        image = self.files[name]
        if len(image.body) > _WORTH_A_REQUEST:
            return f"url({self.url(name)})"
        return f'url("data:{image.mimetype},{quote(image.body.strip(), safe=" /:=,")}")'


def script() -> str:
    own = jsmin("".join(_read(f"js/{name}.js") for name in SCRIPTS))
    return f'{_read("vendor/htmx-idiomorph.js")};(function(){{"use strict";{own}}})();'


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def routes(assets: Assets) -> Blueprint:
    blueprint = Blueprint("assets", __name__)

    @blueprint.get("/favicon.ico", endpoint="favicon", defaults={"name": "icon-192.png"})
    @blueprint.get("/static/<name>")
    def asset(name: str) -> Response:
        found = assets.files.get(name) or abort(404)
        response = Response(found.body, mimetype=found.mimetype)
        if accepts_gzip(request.environ) and len(found.gzipped) < len(found.body):
            response.set_data(found.gzipped)
            response.content_encoding = "gzip"
        # During an upgrade another host's page may ask for its own version: do not pin this one.
        is_current = request.full_path == assets.url(name)
        lifetime = "max-age=31536000, immutable" if is_current else "no-cache"
        response.headers.update({"Cache-Control": lifetime, "Vary": "Accept-Encoding"})
        return response

    @blueprint.get("/manifest.webmanifest")
    def manifest() -> Response:
        icons = [
            {
                "src": assets.url(f"icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ]
        response = jsonify(
            name="El Impostor",
            short_name="Impostor",
            start_url="/",
            display="standalone",
            background_color="#14122B",
            theme_color="#14122B",
            icons=icons,
        )
        response.mimetype = "application/manifest+json"
        response.headers["Cache-Control"] = "max-age=86400"
        return response

    return blueprint
