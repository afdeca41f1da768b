"""The data folder keeps rooms and set-ups where there is no REDIS_URL."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from app.config import ConfigError
from app.terminal import _

FILE = "rooms.sqlite3"
REDIS_FILES = "appendonlydir"  # releases before 2.0 ran a private Redis on the folder


def has_store(folder: Path) -> bool:
    # A server's user may not be let into the folder, and `Path.exists` would then raise.
    return any(os.access(folder / name, os.R_OK) for name in (FILE, REDIS_FILES))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Commands that start together take turns. What the system refuses becomes one line."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with FileLock(folder / "start.lock"):
            yield
    except OSError as error:
        reason = error.strerror or error
        raise ConfigError(
            _("cannot use the data folder %(folder)s: %(reason)s", folder=folder, reason=reason)
        ) from None
