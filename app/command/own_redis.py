"""The operator's Redis is checked before it is used. Run as a program, this checks REDIS_URL."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from app.config import ConfigError
from app.game.store import health
from app.game.store.backends import Backend, StoreDown
from app.game.store.file_url import path_in
from app.game.store.urls import FORMS, connect
from app.terminal import _, translated


@contextmanager
def checked(url: str) -> Iterator[Backend]:
    """A bad URL, and whatever that Redis refuses, becomes one line."""
    if not url or path_in(url):  # these name the memory and the data file
        raise ConfigError(FORMS)
    try:
        backend = connect(url)
    except ValueError:
        raise ConfigError(FORMS) from None
    with closing(backend):
        try:
            backend.check()
            health.try_subscribing(backend)
            yield backend
        except StoreDown as error:
            cause = health.cause_of(error, backend) or error
            line = _("cannot use the Redis in REDIS_URL: %(cause)s", cause=cause)
            raise ConfigError(line) from None


if __name__ == "__main__":
    try:
        with checked(os.environ["REDIS_URL"]):
            pass
    except ConfigError as error:
        sys.exit(translated(error))
