"""Mends an append-only file that the private Redis has refused to load."""

import re
import shutil
from pathlib import Path
from typing import BinaryIO

from app.command.data_folder import new_folder_in

FOLDER = "appendonlydir"

_MANIFEST = "appendonly.aof.manifest"
_PART = re.compile(r"appendonly\.aof\.(\d+)\.(base|incr)\.(?:aof|rdb)")
_COMMON_HEADER = b"REDIS0010"  # Redis 7.0's snapshot, which every later server and Valkey read
_CHECKSUM_SIZE = 8


class Mender:
    """Each step gives up a little more. The folder is copied before the first that changes it."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / FOLDER
        self.copy: Path | None = None

    def mend(self, complaint: str) -> bool:
        """`complaint` is what Redis logged as it gave up. False if nothing here can help."""
        parts = self._parts()
        snapshot = next((part for part in parts if part.suffix == ".rdb"), None)
        if not parts:
            return False
        if re.search("AOF manifest|doesn't exist|No such file", complaint):
            return self._list(parts)
        if snapshot and re.search(r"RDB|\.rdb|loading DB", complaint):
            is_foreign = re.search("format|signature", complaint)
            return (is_foreign and self._relabel(snapshot)) or self._drop(snapshot, parts)
        return self._cut([part for part in parts if part != snapshot])

    def _parts(self) -> list[Path]:
        """The latest base, then what was appended to it, in order."""
        found = [
            (name[2], int(name[1]), file)
            for file in self._folder.glob("*")
            if (name := _PART.fullmatch(file.name))
        ]
        bases = [file for kind, _, file in sorted(found) if kind == "base"]
        return bases[-1:] + [file for kind, _, file in sorted(found) if kind == "incr"]

    def _keep_a_copy(self) -> None:
        if not self.copy:
            self.copy = new_folder_in(self._folder.parent, "damaged")
            shutil.copytree(self._folder, self.copy / FOLDER)

    def _list(self, parts: list[Path]) -> bool:
        names = (_PART.fullmatch(part.name) for part in parts)
        listed = "".join(f"file {n[0]} seq {n[1]} type {n[2][0]}\n" for n in names if n).encode()
        manifest = self._folder / _MANIFEST
        if manifest.exists() and manifest.read_bytes() == listed:
            return False
        self._keep_a_copy()
        manifest.write_bytes(listed)
        return True

    def _relabel(self, snapshot: Path) -> bool:
        """Redis 8 and Valkey refuse each other's version, but write the game's keys alike."""
        whole = snapshot.read_bytes()
        if whole.startswith(_COMMON_HEADER) or not whole.startswith((b"REDIS", b"VALKEY")):
            return False
        self._keep_a_copy()
        body = whole[len(_COMMON_HEADER) : -_CHECKSUM_SIZE]
        snapshot.write_bytes(_COMMON_HEADER + body + bytes(_CHECKSUM_SIZE))  # zeros: not checked
        return True

    def _drop(self, snapshot: Path, parts: list[Path]) -> bool:
        self._keep_a_copy()
        snapshot.unlink()
        return self._list([part for part in parts if part != snapshot])

    def _cut(self, parts: list[Path]) -> bool:
        """Nothing after the damage is kept: a later change to a room builds on the lost ones."""
        for number, part in enumerate(parts):
            with part.open("r+b") as file:
                if (length := _whole_length(file)) < part.stat().st_size:
                    self._keep_a_copy()
                    file.truncate(length)
                    for later in parts[number + 1 :]:
                        later.write_bytes(b"")
                    return True
        return False


def _whole_length(file: BinaryIO) -> int:
    """Up to the end of the last whole command that is not in an open transaction."""
    length, in_transaction = 0, False
    while command := _next_command(file):
        in_transaction = command == b"MULTI" or (in_transaction and command != b"EXEC")
        if not in_transaction:
            length = file.tell()
    return length


def _next_command(file: BinaryIO) -> bytes | None:
    words = []
    for _ in range(_number_after(b"*", file) or 0):
        size = _number_after(b"$", file)
        word = b"" if size is None else file.read(size + 2)
        if size is None or word[size:] != b"\r\n":
            return None
        words.append(word[:size])
    return words[0].upper() if words else None


def _number_after(sign: bytes, file: BinaryIO) -> int | None:
    found = re.fullmatch(re.escape(sign) + rb"(\d{1,9})\r\n", file.readline(12))
    return int(found[1]) if found else None
