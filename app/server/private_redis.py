"""A Redis of the command's own: on a unix socket, with its append-only file in the data folder."""

import fcntl
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir
from urllib.parse import quote

from app.config import ConfigError

_START_SECONDS = 60  # a long append-only file takes a while to load
_STOP_SECONDS = 5
_LONGEST_SOCKET_PATH = 100


@contextmanager
def private_redis(program: str, folder: Path) -> Iterator[str]:
    """Uses one that is already there: a killed command left it, or a running one shares it."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        users = (folder / "users.lock").open("w")
        address = _socket_path(folder)
    except OSError as error:
        raise ConfigError(f"cannot use the data folder {folder}: {error.strerror}") from None
    with users:
        fcntl.flock(users, fcntl.LOCK_SH)
        child = None if _ask(address, b"PING") else _start(program, folder, address)
        try:
            _wait_until_ready(address, child, folder)
            yield f"unix://{quote(str(address))}"
        finally:
            with suppress(BlockingIOError):  # another command is still using it
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                _stop(address, child)


def _socket_path(folder: Path) -> Path:
    if len(bytes(folder / "redis.sock")) > _LONGEST_SOCKET_PATH:
        folder = Path(gettempdir(), f"impostor-{sha256(bytes(folder)).hexdigest()[:12]}")
        folder.mkdir(exist_ok=True)
        folder.chmod(0o700)  # fails if it is someone else's
    return folder / "redis.sock"


def _start(program: str, folder: Path, address: Path) -> subprocess.Popen[bytes]:
    options = {
        "port": "0",
        "unixsocket": str(address),
        "unixsocketperm": "700",
        "dir": str(folder),
        "appendonly": "yes",
        "save": "",
        "loglevel": "warning",
    }
    with (folder / "redis.log").open("w") as log:
        return subprocess.Popen(
            [program, *(part for name, value in options.items() for part in (f"--{name}", value))],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,  # Ctrl-C must stop the workers first
        )


def _wait_until_ready(address: Path, child: subprocess.Popen[bytes] | None, folder: Path) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while not _ask(address, b"PING").startswith(b"+PONG"):
        if time.monotonic() > deadline or (child and child.poll() is not None):
            raise ConfigError(f"the private Redis did not start; see {folder / 'redis.log'}")
        time.sleep(0.02)


def _stop(address: Path, child: subprocess.Popen[bytes] | None) -> None:
    _ask(address, b"SHUTDOWN")
    if child:
        try:
            child.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            child.kill()


def _ask(address: Path, command: bytes) -> bytes:
    with suppress(OSError), socket.socket(socket.AF_UNIX) as line:
        line.settimeout(_STOP_SECONDS)
        line.connect(str(address))
        line.sendall(command + b"\r\n")
        return line.recv(200)
    return b""
