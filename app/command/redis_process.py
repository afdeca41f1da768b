"""Starts and ends the one Redis of a data folder. Two on one append-only file would ruin it.

It inherits a lock on the folder itself, which lasts as long as it does and cannot be deleted.
"""

import errno
import fcntl
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir

from app.config import ConfigError
from app.terminal import _

_START_SECONDS = 60  # a long append-only file takes a while to load
_STOP_SECONDS = 5
_LONGEST_SOCKET_PATH = 100
_NOTE = "redis.running"  # its process id, then its address


def address_for(folder: Path) -> Path:
    with suppress(OSError):  # a command that has another TMPDIR may have started it
        noted = (folder / _NOTE).read_bytes().partition(b"\n")[2]
        if noted and _is_taken(folder) and is_listening(Path(os.fsdecode(noted))):
            return Path(os.fsdecode(noted))
    if len(bytes(folder / "redis.sock")) > _LONGEST_SOCKET_PATH:
        folder = Path(gettempdir(), f"impostor-{sha256(bytes(folder)).hexdigest()[:12]}")
        _make_private(folder)
    return folder / "redis.sock"


def _make_private(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(0o700)  # fails if it is someone else's


def begin(program: str, folder: Path, address: Path, log: Path) -> bool:
    """False if it gave up."""
    if address.parent != folder:
        _make_private(address.parent)  # temporary folders get cleaned
    options = {
        "port": "0",
        "unixsocket": str(address),
        "unixsocketperm": "700",
        "dir": str(folder),
        "appendonly": "yes",
        "aof-use-rdb-preamble": "no",  # plain commands, which every Redis and Valkey can read
        "save": "",
        "loglevel": "warning",
    }
    with _locked(folder) as lock, log.open("a") as output:
        child = subprocess.Popen(
            [program, *(part for name, value in options.items() for part in (f"--{name}", value))],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=[lock],
            start_new_session=True,  # Ctrl-C must stop the workers first
        )
    (folder / _NOTE).write_bytes(b"%d\n%b" % (child.pid, bytes(address)))
    if not _within(_START_SECONDS, lambda: child.poll() is not None or _answers(address)):
        child.kill()
        child.wait()
    return child.returncode is None


def is_ready(address: Path) -> bool:
    """Waits for one that is loading or busy."""
    _within(_START_SECONDS, lambda: _answers(address) or not is_listening(address))
    return _answers(address)


def end(folder: Path, address: Path) -> None:
    _ask(address, b"SHUTDOWN")
    for number in (signal.SIGTERM, signal.SIGKILL):
        if _is_taken(folder):
            with suppress(OSError, ValueError):
                os.kill(int((folder / _NOTE).read_bytes().partition(b"\n")[0]), number)
        if _within(_STOP_SECONDS, lambda: not _is_taken(folder)):
            (folder / _NOTE).unlink(missing_ok=True)
            return
    raise ConfigError(_("another Redis is using %(folder)s: stop it", folder=folder))


@contextmanager
def _locked(folder: Path) -> Iterator[int]:
    lock = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield lock
    finally:
        os.close(lock)


def _is_taken(folder: Path) -> bool:
    try:
        with _locked(folder):
            return False
    except OSError as error:
        return isinstance(error, BlockingIOError)


def _within(seconds: float, has_happened: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + seconds
    while not has_happened():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


def is_listening(address: Path) -> bool:
    """Not a ping: one that is busy or frozen is still there."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.setblocking(False)
        return connection.connect_ex(str(address)) not in (errno.ENOENT, errno.ECONNREFUSED)


def _answers(address: Path) -> bool:
    return _ask(address, b"PING").startswith(b"+PONG")


def _ask(address: Path, command: bytes) -> bytes:
    with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_STOP_SECONDS)
        connection.connect(str(address))
        connection.sendall(command + b"\r\n")
        return connection.recv(200)
    return b""
