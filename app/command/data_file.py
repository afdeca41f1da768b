"""The command checks the data file before it uses it, and leaves a damaged one alone."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from app.command.child import run_in_child
from app.command.data_folder import FILE, REDIS_FILES, locked
from app.config import ConfigError
from app.game.store.file_url import url_of
from app.game.store.key_file import KeyFile, LaterLayout
from app.terminal import _

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


def ready(folder: Path) -> str:
    """Returns the URL of a file that is whole and can be written."""
    with locked(folder):
        with opened(folder) as file:
            file.try_writing()
            file.drop_expired()
        if (folder / REDIS_FILES).exists():
            run_in_child("app.command.private_redis", IMPOSTOR_DATA_DIR=str(folder))
    return url_of(folder / FILE)


def put_away(folder: Path) -> None:
    """The latest changes are in a log beside the file, and someone may copy the file alone."""
    if (folder / FILE).exists():
        with (
            suppress(sqlite3.Error, OSError),
            closing(KeyFile(folder / FILE, timeout_seconds=1)) as file,
        ):
            file.empty_log()


def holds_data(folder: Path) -> bool:
    if (folder / REDIS_FILES).exists():
        return True
    with suppress(ConfigError, OSError), opened(folder) as file:
        return bool(file.keys())
    return False


@contextmanager
def opened(folder: Path) -> Iterator[KeyFile]:
    """What SQLite refuses becomes one line."""
    path = folder / FILE
    damaged = _(
        "%(file)s is damaged: restore the folder from a backup, or move the file elsewhere to "
        "start without its rooms",
        file=path,
    )
    try:
        with closing(KeyFile(path)) as file:
            if not file.is_whole():
                raise ConfigError(damaged)
            yield file
    except UnicodeDecodeError:  # SQLite's complaint quotes the damage
        raise ConfigError(damaged) from None
    except LaterLayout:
        raise ConfigError(_("%(file)s is from a later release of the game", file=path)) from None
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith(_DAMAGE):
            raise ConfigError(damaged) from None
        if code.startswith("SQLITE_BUSY"):
            raise ConfigError(_("another game is using %(file)s: stop it", file=path)) from None
        raise ConfigError(_("cannot write %(file)s: %(reason)s", file=path, reason=error)) from None
