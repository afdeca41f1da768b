"""Serves the baseline or the floor with the app's own gunicorn settings and worker."""

from collections.abc import Callable

from app.command.serve import Server, gunicorn_settings
from app.config import Config


def serve(create: Callable[[Config], object]) -> None:
    config = Config.from_env()
    Server(gunicorn_settings(config), lambda: create(config)).run()
