"""A SQLite file holds Redis keys, a row a field, so that a tap rewrites only what it changed."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

LAYOUT = 1

_TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS keys (key TEXT PRIMARY KEY, kind TEXT NOT NULL, expires_at INTEGER);
CREATE TABLE IF NOT EXISTS fields (
  key TEXT REFERENCES keys ON DELETE CASCADE, name BLOB, value BLOB, PRIMARY KEY (key, name)
);
CREATE INDEX IF NOT EXISTS by_expiry ON keys (expires_at);
PRAGMA user_version = {LAYOUT};
COMMIT;
"""


class Entry(NamedTuple):
    """An entry is a whole key. A string is one nameless field; a sorted set's values are scores."""

    kind: str
    expires_at: int | None  # Unix time, in ms
    fields: dict[bytes, bytes]


class LaterLayout(sqlite3.DatabaseError):
    """A later release wrote the file."""


class KeyFile:
    """Any number of processes may have it open. Its failures are `sqlite3.Error` and `OSError`."""

    def __init__(self, path: Path, timeout_seconds: float = 10) -> None:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not path.exists():
            path.touch(0o600)
        self._path, self._opened = path, path.stat()
        self._has_deleted = False
        self._db = sqlite3.connect(
            path, timeout_seconds, isolation_level=None, check_same_thread=False
        )
        try:
            if (layout := self._pragma("user_version")) > LAYOUT:
                raise LaterLayout(f"the file has layout {layout}")
            # Of two processes that open a new file at once, one is refused, and the other sets it.
            with suppress(sqlite3.OperationalError):
                self._db.execute("PRAGMA journal_mode = WAL")
            for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                self._db.execute(f"PRAGMA {setting}")
            if not layout:
                self._db.executescript(_TABLES)
        except sqlite3.Error:
            self.close()
            raise

    def _pragma(self, name: str) -> int:
        return int(self._db.execute(f"PRAGMA {name}").fetchone()[0])

    @contextmanager
    def turn(self) -> Iterator[int]:
        """Runs one transaction, and yields a number that changes when another process writes."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._pragma("data_version")
        if self._has_deleted:
            self.empty_log()

    def is_in_place(self) -> bool:
        return self._path.exists() and os.path.samestat(self._opened, self._path.stat())

    def keys(self, pattern: str = "*") -> list[str]:
        alive = "SELECT key FROM keys WHERE key GLOB ? AND (expires_at IS NULL OR expires_at > ?)"
        return [key for (key,) in self._db.execute(alive, (pattern, time.time() * 1000))]

    def read(self, key: str) -> Entry | None:
        found = self._db.execute("SELECT kind, expires_at FROM keys WHERE key = ?", (key,))
        if (row := found.fetchone()) is None:
            return None
        fields = self._db.execute("SELECT name, value FROM fields WHERE key = ?", (key,))
        return Entry(kind=row[0], expires_at=row[1], fields=dict(fields))

    def write(self, key: str, old: Entry | None, new: Entry | None) -> None:
        """`old` is what the file holds, and spares rewriting the fields that are the same."""
        held = old.fields if old and new and old.kind == new.kind else {}
        if not held:
            self._db.execute("DELETE FROM keys WHERE key = ?", (key,))
        if new is None:
            self._has_deleted = True
            return
        self._db.execute(
            "INSERT INTO keys VALUES (?, ?, ?)"
            " ON CONFLICT (key) DO UPDATE SET expires_at = excluded.expires_at",
            (key, new.kind, new.expires_at),
        )
        gone = [(key, name) for name in held.keys() - new.fields.keys()]
        self._db.executemany("DELETE FROM fields WHERE key = ? AND name = ?", gone)
        changed = [(key, n, value) for n, value in new.fields.items() if held.get(n) != value]
        self._db.executemany("REPLACE INTO fields VALUES (?, ?, ?)", changed)

    def drop_expired(self) -> None:
        self._db.execute("DELETE FROM keys WHERE expires_at <= ?", (time.time() * 1000,))

    def sweep(self) -> None:
        """Leaves on the disk no trace of what has expired, been deleted or been replaced."""
        self.drop_expired()
        if not self._pragma("application_id"):  # the file may date from before `secure_delete`
            self._db.execute("VACUUM")
            self._db.execute("PRAGMA application_id = 1")
        self.empty_log()

    def try_writing(self) -> None:
        self._db.execute(f"PRAGMA user_version = {LAYOUT}")

    def is_whole(self) -> bool:
        # SQLite's own check does not notice a column whose name is damaged.
        columns = "kind, expires_at, name, value"
        self._db.execute(f"SELECT {columns} FROM keys JOIN fields USING (key) LIMIT 0")
        return bool(self._db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))

    def empty_log(self) -> None:
        """The write-ahead log holds earlier copies of pages, with all that has since left them."""
        self._has_deleted = False
        with suppress(sqlite3.OperationalError):  # the change has counted, and a sweep tries again
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def take_for_itself(self) -> None:
        """Fails if another process has it open, and leaves no write-ahead log beside it."""
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        self._db.execute("PRAGMA journal_mode = DELETE")

    def close(self) -> None:
        self._db.close()
