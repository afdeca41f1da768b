"""El Impostor. `create_app` is public; the rest of this package is internal."""

import logging
import os
from dataclasses import replace
from typing import TYPE_CHECKING

from app.config import IN_MEMORY, Config, variable

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Config | None = None) -> "Flask":
    """The WSGI app, set up from `config` or else from the environment."""
    # Imported late: gunicorn's master loads this package, and sockets must wait for gevent's patch.
    from app.factory import build

    if config is None:
        config = Config.from_env()
        if not config.redis_url and os.environ.get(variable("data_dir"), "").strip():
            from app.command.data_file import ready

            config = replace(config, redis_url=ready(config.data_dir))
        elif not config.redis_url:
            logging.getLogger(__name__).warning(IN_MEMORY)
    return build(config)
