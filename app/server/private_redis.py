"""A Redis of the command's own: on a unix socket, with its append-only file in the data folder."""

import errno
import fcntl
import logging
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

log = logging.getLogger(__name__)

_START_SECONDS = 60  # a long append-only file takes a while to load
_STOP_SECONDS = 5
_REVIVE_SECONDS = 10  # between tries that fail
_LONGEST_SOCKET_PATH = 100


class PrivateRedis:
    def __init__(self, program: str, folder: Path) -> None:
        self._program = program
        self._folder = folder
        self._address = _socket_path(folder)
        self._child: subprocess.Popen[bytes] | None = None
        self._next_try = 0.0
        self.url = f"unix://{quote(str(self._address))}"

    def start(self) -> None:
        """Uses one that is already there: a killed command left it, or a running one shares it."""
        with (self._folder / "start.lock").open("w") as turn:
            fcntl.flock(turn, fcntl.LOCK_EX)  # two of them on one file would ruin it
            if not _is_listening(self._address):
                self._child = _start(self._program, self._folder, self._address)
            _wait_until_ready(self._address, self._child, self._folder)

    def revive(self) -> None:
        if time.monotonic() < self._next_try or _is_listening(self._address):
            return
        self._child = None
        try:
            self.start()
            log.warning("redis_restarted")
        except (ConfigError, OSError) as error:
            log.error("redis_not_restarted", extra={"error": str(error)})
            self._next_try = time.monotonic() + _REVIVE_SECONDS

    def stop(self) -> None:
        _ask(self._address, b"SHUTDOWN")
        if self._child:
            try:
                self._child.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self._child.kill()


@contextmanager
def private_redis(program: str, folder: Path) -> Iterator[PrivateRedis]:
    """The last command that is using it stops it."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        redis = PrivateRedis(program, folder)
        users = (folder / "users.lock").open("w")
    except OSError as error:
        raise ConfigError(f"cannot use the data folder {folder}: {error.strerror}") from None
    with users:
        fcntl.flock(users, fcntl.LOCK_SH)
        try:
            redis.start()
            yield redis
        finally:
            with suppress(BlockingIOError):
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                redis.stop()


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
    with (folder / "redis.log").open("a") as output:
        return subprocess.Popen(
            [program, *(part for name, value in options.items() for part in (f"--{name}", value))],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,  # Ctrl-C must stop the workers first
        )


def _wait_until_ready(address: Path, child: subprocess.Popen[bytes] | None, folder: Path) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while not _ask(address, b"PING").startswith(b"+PONG"):
        if time.monotonic() > deadline or (child and child.poll() is not None):
            raise ConfigError(f"the private Redis did not start; see {folder / 'redis.log'}")
        time.sleep(0.02)


def _is_listening(address: Path) -> bool:
    """Not a ping: one that is busy or frozen is still there."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.setblocking(False)
        return connection.connect_ex(str(address)) not in (errno.ENOENT, errno.ECONNREFUSED)


def _ask(address: Path, command: bytes) -> bytes:
    with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_STOP_SECONDS)
        connection.connect(str(address))
        connection.sendall(command + b"\r\n")
        return connection.recv(200)
    return b""
