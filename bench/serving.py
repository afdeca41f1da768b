"""Serves the baseline or the floor with the app's own gunicorn settings and worker."""

import logging.config
from collections.abc import Callable

from gunicorn.app.base import BaseApplication

from app.command.serve import gunicorn_settings
from app.config import Config
from app.logs import log_config


def serve(create: Callable[[Config], object]) -> None:
    config = Config.from_env()

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in gunicorn_settings(config).items():
                self.cfg.set(name, value)

        def load(self) -> object:
            return create(config)

    logging.config.dictConfig(log_config(config.log_level))
    Server().run()
