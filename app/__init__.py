"""El Impostor. `create_app` is public; the rest of this package is internal."""

import logging
import os
from dataclasses import replace
from typing import TYPE_CHECKING

from app.config import IN_MEMORY, Config, variable

if TYPE_CHECKING:
    from flask import Flask

__version__ = "2.0.0"


def create_app(config: Config | None = None) -> "Flask":
    """Returns the WSGI app, set up from `config` or else from the environment."""
    # Imported late: gunicorn's master loads this package, and sockets must wait for gevent's patch.
    from app.factory import build
    from app.logs import log_greenlets_crashes, set_up_logs

    settings = config or Config.from_env()
    set_up_logs(settings.log_level)
    log_greenlets_crashes()
    return build(config or _with_store(settings))


def _with_store(config: Config) -> Config:
    """Unlike the command, `wsgi:app` writes to no folder that it was not given."""
    from app.command.data_file import ready

    if config.redis_url:
        return config
    if os.environ.get(variable("data_dir"), "").strip():
        return replace(config, redis_url=ready(config.data_dir))
    logging.getLogger(__name__).warning(IN_MEMORY)
    return config
