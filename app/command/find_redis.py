"""Where rooms go: the operator's Redis, else a private one, else a file in the data folder."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.command import append_only
from app.command.data_folder import has_file
from app.config import Config, ConfigError
from app.terminal import _, say


@contextmanager
def find(config: Config) -> Iterator[str]:
    """The store's URL, and what starts it again if it is ours and dies."""
    folder = config.data_dir
    program = shutil.which("valkey-server") or shutil.which("redis-server")
    if config.redis_url:
        _move_in(config.redis_url, folder)
        yield config.redis_url
    elif program and sys.platform != "win32":
        from app.command.private_redis import private_redis  # needs unix sockets and locks

        with private_redis(program, folder) as redis:
            if has_file(folder):
                _move_in(redis.url, folder)
            yield redis.url
    else:
        with _in_file(folder) as url:
            yield url


@contextmanager
def _in_file(folder: Path) -> Iterator[str]:
    try:
        from app.command import data_file  # with a Redis, the game needs no SQLite
    except ImportError:
        raise ConfigError(_("this Python has no sqlite3: install another, or Redis")) from None
    url = data_file.ready(folder)
    if (folder / append_only.FOLDER).exists():
        say(_("Redis was not found. The rooms that it kept here will be back when it is."))
    try:
        yield url
    finally:
        data_file.put_away(folder)


def _move_in(url: str, folder: Path) -> None:
    # In a child: redis-py must not be imported here before gevent patches the workers.
    child = subprocess.run(
        [sys.executable, "-m", "app.command.move_in", folder.absolute()],
        cwd=Path(__file__).parents[2],  # the current folder may hold some other `app`
        env={**os.environ, "REDIS_URL": url},
        stderr=subprocess.PIPE,
        text=True,
    )
    if child.returncode:
        raise ConfigError(child.stderr.strip().rpartition("\n")[2] or _("cannot use Redis"))
