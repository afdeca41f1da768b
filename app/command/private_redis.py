"""A Redis of the command's own: on a unix socket, with its append-only file in the data folder."""

import fcntl
import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from app.command import redis_process
from app.command.append_only import FOLDER, Mender
from app.command.data_folder import say_damaged, turn_at
from app.config import ConfigError
from app.terminal import _

log = logging.getLogger(__name__)

_REVIVE_SECONDS = 10  # between tries that fail


class PrivateRedis:
    def __init__(self, program: str, folder: Path) -> None:
        self._program = program
        self._folder = folder
        self._address = redis_process.address_for(folder)
        self._next_try = 0.0
        self.url = f"unix://{quote(str(self._address))}"

    def start(self) -> Path | None:
        """Uses one that is already there: a killed command left it, or a running one shares it.

        Returns the copy of the damage, if its file had to be mended.
        """
        mender, output = Mender(self._folder), self._folder / "redis.log"
        with turn_at(self._folder):
            if redis_process.is_listening(self._address) and redis_process.is_ready(self._address):
                return None
            redis_process.end(self._folder, self._address)  # it may have lost only its socket
            while True:
                logged = output.stat().st_size if output.exists() else 0
                if redis_process.begin(self._program, self._folder, self._address, output):
                    return mender.copy
                if not mender.mend(output.read_bytes()[logged:].decode(errors="replace")):
                    raise ConfigError(_("the private Redis did not start; see %(log)s", log=output))

    def revive(self) -> None:
        if time.monotonic() < self._next_try or redis_process.is_listening(self._address):
            return
        try:
            log.warning("redis_mended" if self.start() else "redis_restarted")
        except ConfigError as error:
            log.error("redis_not_restarted", extra={"error": str(error)})
            self._next_try = time.monotonic() + _REVIVE_SECONDS

    def stop(self) -> None:
        with suppress(ConfigError):
            redis_process.end(self._folder, self._address)


@contextmanager
def private_redis(program: str, folder: Path) -> Iterator[PrivateRedis]:
    """The last command that is using it stops it."""
    with ExitStack() as stack:
        with turn_at(folder):
            redis = PrivateRedis(program, folder)
            users = stack.enter_context((folder / "users.lock").open("w"))
        fcntl.flock(users, fcntl.LOCK_SH)
        try:
            if copy := redis.start():
                say_damaged(folder / FOLDER, copy)
            yield redis
        finally:
            with suppress(BlockingIOError):
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                redis.stop()
