"""The file that keeps the rooms where there is no Redis: checked, mended, and handed on."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from app.command.data_folder import FILE, has_file, new_folder_in, say_damaged, turn_at
from app.config import ConfigError
from app.game.store.file_url import url_of
from app.game.store.key_file import Entry, KeyFile, LaterLayout, read_entry
from app.terminal import _, say

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


def ready(folder: Path) -> str:
    """The URL of a file that is whole and can be written."""
    with turn_at(folder), _opened(folder / FILE) as file:
        file.try_writing()
        file.drop_expired()
    return url_of(folder / FILE)


def put_away(folder: Path) -> None:
    """The latest changes are in a log beside the file, and someone may copy the file alone."""
    if has_file(folder):
        with suppress(sqlite3.Error, OSError), closing(KeyFile(folder / FILE, patience=1)) as file:
            file.empty_log()


def hand_over(folder: Path, put: Callable[[str, Entry], None]) -> None:
    """Gives every key to `put`, and only then sets the file aside, so a crash means a repeat."""
    path = folder / FILE
    with turn_at(folder):
        if not path.exists():  # another command was first
            return
        with _opened(path) as file:
            file.take_for_itself()
            keys = file.keys()
            for key in keys:
                if entry := file.read(key):
                    put(key, entry)
        if not keys:
            path.unlink()
            return
        old = path.rename(new_folder_in(folder, "moved") / FILE)
    say(_("Rooms and set-ups have moved to Redis. Their old file is %(file)s.", file=old))


@contextmanager
def _opened(path: Path) -> Iterator[KeyFile]:
    try:
        if not _is_whole(path):
            _mend(path)
        with closing(KeyFile(path)) as file:
            yield file
    except LaterLayout:
        raise ConfigError(_("%(file)s is from a later release of the game", file=path)) from None
    except sqlite3.Error as error:
        if _code_of(error).startswith("SQLITE_BUSY"):
            raise ConfigError(_("another game is using %(file)s: stop it", file=path)) from None
        raise ConfigError(_("cannot write %(file)s: %(reason)s", file=path, reason=error)) from None


def _code_of(error: sqlite3.Error) -> str:
    return getattr(error, "sqlite_errorname", "")


def _is_whole(path: Path) -> bool:
    try:
        with closing(KeyFile(path)) as file:
            return file.is_whole()
    except UnicodeDecodeError:  # SQLite's complaint quotes the damage
        return False
    except sqlite3.Error as error:
        if _code_of(error).startswith(_DAMAGE):
            return False
        raise


def _mend(path: Path) -> None:
    """The damaged file stays in place until its heir is complete, so a crash means a repeat."""
    aside, heir = new_folder_in(path.parent, "damaged"), path.with_suffix(".mended")
    for part in path.parent.glob(f"{FILE}*"):
        shutil.copy(part, aside)
    for leftover in path.parent.glob(f"{heir.name}*"):
        leftover.unlink()
    with closing(KeyFile(heir)) as file, file.turn():
        for key, entry in _what_is_whole(path):
            file.write(key, None, entry)
    for log in path.parent.glob(f"{FILE}-*"):
        log.unlink()
    heir.replace(path)
    say_damaged(path, aside)


def _what_is_whole(path: Path) -> Iterator[tuple[str, Entry]]:
    unreadable = (sqlite3.DatabaseError, UnicodeDecodeError)
    with closing(sqlite3.connect(path)) as db:
        keys = set()
        with suppress(*unreadable):
            db.execute("PRAGMA writable_schema = ON")  # or a file cut short is not read at all
            for (key,) in db.execute("SELECT key FROM keys"):
                keys.add(key)
        for key in keys:
            with suppress(*unreadable):
                if entry := read_entry(db, key):
                    yield key, entry
