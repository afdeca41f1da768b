"""Rooms go to REDIS_URL, or else to the file in the data folder."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.command import data_file
from app.command.child import run_in_child
from app.command.data_folder import has_store
from app.command.output import say
from app.config import Config
from app.terminal import _


@contextmanager
def store_url(config: Config) -> Iterator[str]:
    folder = config.data_dir
    if config.redis_url:
        run_in_child("app.command.own_redis", REDIS_URL=config.redis_url)
        if has_store(folder) and data_file.holds_data(folder):
            hint = _(
                "%(folder)s holds rooms or set-ups. To copy them to Redis, run: "
                "impostor copy-to REDIS_URL",
                folder=folder,
            )
            say(hint)
        yield config.redis_url
    else:
        url = data_file.ready(folder)
        try:
            yield url
        finally:
            data_file.put_away(folder)
