"""The data folder, whichever store is in it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.config import ConfigError
from app.terminal import _, say

FILE = "rooms.sqlite3"


def has_file(folder: Path) -> bool:
    return os.access(folder / FILE, os.R_OK)  # a server's user may not be let into the folder


@contextmanager
def turn_at(folder: Path) -> Iterator[None]:
    """Commands that start together take turns. What the system refuses becomes one line."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with (folder / "start.lock").open("a") as lock:
            if sys.platform == "win32":
                import msvcrt

                lock.seek(0)
                msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX)
            yield
    except OSError as error:
        reason = error.strerror or error
        raise ConfigError(
            _("cannot use the data folder %(folder)s: %(reason)s", folder=folder, reason=reason)
        ) from None


def new_folder_in(folder: Path, purpose: str) -> Path:
    """For what is set aside: `damaged-1`, then `damaged-2`."""
    number = 1
    while (aside := folder / f"{purpose}-{number}").exists():
        number += 1
    aside.mkdir(0o700)
    return aside


def say_damaged(path: Path, aside: Path) -> None:
    say(
        _(
            "%(file)s was damaged or in an unknown format. The game goes on with all that could "
            "be read, and the original is in %(copy)s.",
            file=path,
            copy=aside,
        )
    )
