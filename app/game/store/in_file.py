"""The file holds the truth, and fakeredis only the keys that scripts have lately named.

What a script changed is on disk before its caller hears, so the process may end at any moment.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Any

from app.game.store import entries
from app.game.store.backends import TIMEOUT_SECONDS, StoreDown
from app.game.store.in_memory import InMemory
from app.game.store.key_file import Entry, KeyFile

SWEEP_SECONDS = 60


class InFile(InMemory):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._file: KeyFile | None = None
        self._lock = RLock()
        self._data_version: int | None = None
        self._loaded: dict[str, Entry | None] = {}
        self._closed = Event()
        Thread(target=self._keep_sweeping, daemon=True).start()

    def run(self, script: str, keys: list[str], *args: str | bytes | int) -> Any:
        kept = set(filter(entries.is_lasting, keys))
        if not kept:
            return super().run(script, keys, *args)
        with self._open_file() as file, file.turn() as data_version:
            if data_version != self._data_version:  # another process has written
                self._unload()
                self._data_version = data_version
            for key in kept - self._loaded.keys():
                if entry := file.read(key):
                    entries.put(super().run, key, entry)
                self._loaded[key] = entry
            reply = super().run(script, keys, *args)
            for key in kept:
                if (entry := entries.take(self.client, key)) != self._loaded[key]:
                    file.write(key, self._loaded[key], entry)
                self._loaded[key] = entry
            return reply

    @contextmanager
    def _open_file(self) -> Iterator[KeyFile]:
        with self._lock:
            try:
                if self._file and not self._file.is_in_place():
                    self._close_file()
                self._file = self._file or KeyFile(self._path, TIMEOUT_SECONDS)
                yield self._file
            except BaseException as error:
                self._close_file()  # fakeredis may be ahead of it, and is filled anew
                if isinstance(error, sqlite3.Error | OSError):
                    raise StoreDown(f"DataFile: {error}") from None
                raise

    def _unload(self) -> None:
        if self._loaded:
            self.client.delete(*self._loaded)
            self._loaded.clear()

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
        self._file = self._data_version = None

    def _keep_sweeping(self) -> None:
        """A room must leave the disk when it expires, even if nobody is playing."""
        while not self._closed.wait(SWEEP_SECONDS):
            with suppress(StoreDown), self._open_file() as file:
                self._unload()
                file.sweep()

    def check(self) -> None:
        with self._open_file() as file:
            file.try_writing()

    def count(self, pattern: str) -> int:
        with self._open_file() as file:
            return len(file.keys(pattern))

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            self._close_file()
        super().close()
