"""These routes belong to the site and to no game: files, the manifest, robots.txt and privacy."""

from flask import Blueprint, Response, abort, jsonify, request, url_for

from app.web.render.assets import Assets

# `mimetypes` would ask Windows's registry, where a script is sometimes text/plain.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "png": "image/png"}

# Rooms, groups and set-ups stay out of search by their `X-Robots-Tag: noindex`. Disallowing them
# would hide that header from search engines, and the invite from chat apps that obey this file.
_ROBOTS = """\
User-agent: *
Disallow: /r/*/events
Disallow: /w/*/events
Disallow: /s/*/qr.svg
Disallow: /join?
Disallow: /*setup=
"""


def routes(assets: Assets) -> Blueprint:
    blueprint = Blueprint("assets", __name__)

    @blueprint.url_defaults
    def add_fingerprint(endpoint: str, values: dict[str, object]) -> None:
        if endpoint == "assets.file":
            values["v"] = assets.fingerprint

    @blueprint.get("/favicon.ico", endpoint="favicon", defaults={"name": "icon-192.png"})
    @blueprint.get("/static/<name>")
    def file(name: str) -> Response:
        body = assets.files.get(name) or abort(404)
        response = Response(body, mimetype=_TYPES[name.rpartition(".")[2]])
        # During an upgrade another host's page may ask for its own version: do not pin this one.
        is_current = request.args.get("v") == assets.fingerprint
        lifetime = "max-age=31536000, immutable" if is_current else "no-cache"
        response.headers["Cache-Control"] = lifetime
        return response

    @blueprint.get("/manifest.webmanifest")
    def manifest() -> Response:
        icons = [
            {
                "src": url_for(".file", name=f"icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ]
        response = jsonify(
            name="El Impostor",
            short_name="Impostor",
            start_url=f"{request.script_root}/",
            display="standalone",
            background_color="#14122B",
            theme_color="#14122B",
            icons=icons,
        )
        response.mimetype = "application/manifest+json"
        response.headers["Cache-Control"] = "max-age=86400"
        return response

    @blueprint.get("/robots.txt")
    def robots() -> Response:
        return Response(_ROBOTS, mimetype="text/plain", headers={"Cache-Control": "max-age=86400"})

    return blueprint
