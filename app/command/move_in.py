"""Run as a program: checks the Redis in REDIS_URL, and gives it what the data file holds."""

import os
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from app.command.data_folder import has_file
from app.config import ConfigError
from app.game.store import health
from app.game.store.backends import StoreDown
from app.game.store.file_url import path_in
from app.game.store.urls import FORMS, connect
from app.terminal import _, translated


def move_in(url: str, folder: Path) -> None:
    if path_in(url):  # the command's own way to name the data file
        raise ConfigError(FORMS)
    with closing(connect(url)) as backend:
        try:
            backend.check()
            health.try_subscribing(backend)
            if has_file(folder):
                # Imported late, as a Python may have been built without SQLite.
                from app.command import data_file
                from app.game.store import entries

                data_file.hand_over(folder, partial(entries.put, backend.run))
        except StoreDown as error:
            cause = health.cause_of(error, backend) or error
            line = _("cannot use the Redis in REDIS_URL: %(cause)s", cause=cause)
            raise ConfigError(line) from None


if __name__ == "__main__":
    try:
        move_in(os.environ["REDIS_URL"], Path(sys.argv[1]))
    except (ValueError, ConfigError) as error:
        sys.exit(translated(error))
