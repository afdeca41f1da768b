"""The file holds the truth, and fakeredis only the keys that scripts have lately named.

What a script changed is on disk before its caller hears, so the process may end at any moment.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import Any

from app.game.store import entries
from app.game.store.backends import TIMEOUT_SECONDS, Script, StoreDown, outages
from app.game.store.in_memory import InMemory
from app.game.store.key_file import Entry, KeyFile

_FLEETING = ("impostor:count:", "impostor:tick:")


class InFile(InMemory):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._file: KeyFile | None = None
        self._files_turn = RLock()
        self._others_writes: int | None = None
        self._loaded: dict[str, Entry | None] = {}

    def _run(self, script: Script, keys: list[str], *args: str | bytes | int) -> Any:
        kept = {key for key in keys if not key.startswith(_FLEETING)}
        if not kept:
            return super()._run(script, keys, *args)
        with self._turn_at_file() as file:
            for key in kept - self._loaded.keys():
                if entry := file.read(key):
                    entries.put(super()._run, key, entry)
                self._loaded[key] = entries.take(self._shared, key)
            reply = super()._run(script, keys, *args)
            for key in kept:
                if (entry := entries.take(self._shared, key)) != self._loaded[key]:
                    file.write(key, self._loaded[key], entry)
                self._loaded[key] = entry
            return reply

    @contextmanager
    def _turn_at_file(self) -> Iterator[KeyFile]:
        with self._files_turn, outages():
            try:
                if self._file and not self._file.is_in_place():
                    self._close_file()
                self._file = self._file or KeyFile(self._path, TIMEOUT_SECONDS)
                with self._file.turn() as others_writes:
                    if others_writes != self._others_writes:
                        self._unload()
                        self._others_writes = others_writes
                    yield self._file
            except BaseException as error:
                self._close_file()  # the engine may be ahead of it, and is filled anew
                if isinstance(error, sqlite3.Error | OSError):
                    raise StoreDown(f"DataFile: {error}") from None
                raise

    def _unload(self) -> None:
        if self._loaded:
            self._execute("DEL", *self._loaded)
            self._loaded.clear()

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
        self._file = self._others_writes = None

    def _tidy(self) -> None:
        super()._tidy()
        with self._turn_at_file() as file:
            self._unload()
            file.drop_expired()

    def check(self) -> None:
        with self._turn_at_file() as file:
            file.try_writing()

    def count(self, pattern: str) -> int:
        with self._turn_at_file() as file:
            return len(file.keys(pattern))

    def close(self) -> None:
        with self._files_turn:
            self._close_file()
        super().close()
