"""El Impostor. `create_app` is public; the rest of this package is internal."""

from typing import TYPE_CHECKING

from app.config import Config

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Config | None = None) -> "Flask":
    """The WSGI app, set up from `config` or else from the environment."""
    # Imported late: gunicorn's master loads this package, and sockets must wait for gevent's patch.
    from app.web.factory import build

    return build(config or Config.from_env())
