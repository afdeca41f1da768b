"""Scripts and styles are joined and minified once, at start, so there is no build step."""

import base64
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

from app.game.rules.clues import CLUE_KINDS

STATIC = Path(__file__).parents[2] / "static"
_FOLDERS = (STATIC, STATIC.parent / "groups/static", STATIC.parent / "audience/static")


def _of_clue_kinds(suffix: str) -> list[str]:
    """A kind of clue may have a script and a style sheet of its name."""
    parts = (f"clues/{kind}" for kind in CLUE_KINDS)
    return [part for part in parts if (STATIC / suffix / f"{part}.{suffix}").exists()]


_LIBRARIES = {
    "room.js": "htmx sse idiomorph-ext",
    "board.js": "htmx idiomorph-ext",
    "editor.js": "htmx idiomorph-ext",
}
# A file comes after those that it uses, and hears an event after them.
_SCRIPTS = {
    # Anyone may become the host while their page is open, so the host's part is not a file apart.
    "room.js": """
        dom page guard sheets screen alerts taps options upgrade
        clock card lesson announcer turn share mute cues show awake podium picture
        tabs stream poll connection tv typed extras
    """,
    "editor.js": "dom page guard sheets screen alerts taps options announcer share editor typed",
    "audience.js": "audience",
    "door.js": "door typed",
    "names.js": "dom guard names",
    "waiting.js": "dom group_poll waiting",
    "board.js": "dom guard group_poll paging board awake typed",
    # A kind of clue's script is a file apart, which only the rooms that play it fetch.
    **{f"{Path(part).name}.js": part for part in _of_clue_kinds("js")},
}
_STYLES = {
    "room.css": """
        base guard room sheets menu roster lobby tiles options choosing
        seats card phases clues verdict result podium everyone audience
    """
    + " ".join(_of_clue_kinds("css")),
    "tv.css": "fan tv",
    "viewer.css": "viewer",
    "overlay.css": "overlay",
    "door.css": "base guard door fan",
    "names.css": "roster names",
    "rules.css": "rules",
    "setup.css": "tiles",
    "my_setups.css": "my_setups",
    "strip.css": "base strip",
    "group.css": "group",
    "board.css": "base guard tiles group leader board chooser report",
}


class Assets:
    def __init__(self) -> None:
        self.files = {path.name: path.read_bytes() for path in _images()}
        self.files["games.svg"] = _sprite("games").encode()
        self.files |= {name: _script(name).encode() for name in _SCRIPTS}
        self.files |= {name: _style_sheet(name).encode() for name in _STYLES}
        # It is in every file's URL. An open page also compares it with its own, to know its age.
        self.fingerprint = sha256(b"".join(self.files.values())).hexdigest()[:10]
        # The home and invite pages inline these two, to be usable after one round trip.
        self.door_css = Markup(self.files["door.css"].decode())
        self.door_js = Markup(self.files["door.js"].decode())
        self.policy = (
            f"default-src 'self'; style-src 'self' {_policy_hash(self.door_css)}; "
            f"script-src 'self' {_policy_hash(self.door_js)}; object-src 'none'; "
            "img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        )


def _policy_hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(sha256(inline.encode()).digest()).decode()}'"


def _images() -> list[Path]:
    """File managers and editors leave files of their own beside ours, and those are left out."""
    return sorted(path for kind in ("png", "svg") for path in STATIC.glob(f"images/[!.]*.{kind}"))


def _sprite(folder: str) -> str:
    """Joins a folder's pictures, so that they take one request. Each is a symbol of its name."""
    symbols = "".join(
        f'<symbol id="{path.stem}">{path.read_text(encoding="utf-8")}</symbol>'
        for path in sorted(STATIC.glob(f"images/{folder}/[!.]*.svg"))
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>'


def _script(name: str) -> str:
    """Each of our files gets a scope of its own, so it sees only what it takes from `Impostor`."""
    libraries = [_read(f"vendor/{part}.js") for part in _LIBRARIES.get(name, "").split()]
    own = [jsmin(_read(f"js/{part}.js")) for part in _SCRIPTS[name].split()]
    return "\n".join([*libraries, *(f'(() => {{"use strict";{part}}})();' for part in own)])


def _style_sheet(name: str) -> str:
    css: str = cssmin("".join(_read(f"css/{part}.css") for part in _STYLES[name].split()))
    # The images are tiny, and a card's back or a face must not wait for a request of its own.
    for image in STATIC.glob("images/[!.]*.svg"):
        data = base64.b64encode(image.read_bytes()).decode()
        css = css.replace(f"url(../images/{image.name})", f"url(data:image/svg+xml;base64,{data})")
    return css


def _read(name: str) -> str:
    (path,) = (folder / name for folder in _FOLDERS if (folder / name).exists())
    return path.read_text(encoding="utf-8")
