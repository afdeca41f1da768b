"""Run as a program, this moves what an earlier release's private Redis stored into the file."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout
from redis import Redis, RedisError

from app.command import data_file
from app.command.data_folder import FILE, REDIS_FILES
from app.command.output import say
from app.config import ConfigError
from app.game.store import entries
from app.game.store.key_file import Entry
from app.terminal import _, translated

_LEFTOVERS = ("dump.rdb", "redis.log", "redis.running", "redis.sock", "users.lock")


def move_into_file(folder: Path) -> None:
    old = folder / REDIS_FILES
    program = shutil.which("valkey-server") or shutil.which("redis-server")
    if not program:
        say(_("%(old)s holds earlier rooms and set-ups. Install Redis to bring them in.", old=old))
        return
    try:
        with FileLock(folder / "users.lock", blocking=False):  # an earlier release holds it
            _stop_orphan(folder)
            with _redis_on_a_copy(program, old) as client:
                _write_new_keys(folder, _lasting_keys(client))
    except Timeout:
        raise ConfigError(_("another game is using %(file)s: stop it", file=old)) from None
    shutil.rmtree(old)
    for name in _LEFTOVERS:
        (folder / name).unlink(missing_ok=True)
    say(_("Earlier rooms and set-ups have moved to %(file)s.", file=folder / FILE))


def _stop_orphan(folder: Path) -> None:
    """A command that was killed left its Redis running."""
    with suppress(RedisError), _client_in(folder) as orphan:
        orphan.shutdown()


def _client_in(folder: Path) -> Redis:
    return Redis.from_url("unix://", path=str(folder / "redis.sock"), socket_timeout=10)


@contextmanager
def _redis_on_a_copy(program: str, old: Path) -> Iterator[Redis]:
    """Redis may cut or rewrite the files that it loads, so it is not given the originals."""
    with TemporaryDirectory() as scratch, _client_in(Path(scratch)) as client:
        shutil.copytree(old, Path(scratch, REDIS_FILES))
        options = "--port 0 --unixsocket redis.sock --appendonly yes --logfile redis.log"
        env = {**os.environ, "LC_ALL": "C"}  # it will not start under a locale that is missing
        with subprocess.Popen([program, *options.split()], cwd=scratch, env=env) as server:
            try:
                while not _answers(client):
                    if server.poll() is not None:
                        raise _unreadable(old)
                    time.sleep(0.02)
                yield client
            finally:
                server.kill()


def _answers(client: Redis) -> bool:
    with suppress(RedisError):
        return bool(client.ping())
    return False


def _unreadable(old: Path) -> ConfigError:
    return ConfigError(
        _(
            "the installed Redis cannot read %(old)s: install the one that wrote it, mend it with "
            "redis-check-aof --fix, or move it elsewhere to start without its rooms",
            old=old,
        )
    )


def _lasting_keys(client: Redis) -> dict[str, Entry]:
    keys = (key.decode() for key in client.scan_iter("impostor:*", count=1000))
    lasting = filter(entries.is_lasting, keys)
    return {key: entry for key in lasting if (entry := entries.take(client, key))}


def _write_new_keys(folder: Path, found: dict[str, Entry]) -> None:
    """A key that the file already has is newer, and stays."""
    with data_file.opened(folder) as file, file.turn():
        new = found.keys() - set(file.keys())
        for key in new:
            file.write(key, None, found[key])
    with data_file.opened(folder) as file:
        if any(file.read(key) != found[key] for key in new):
            reason = _("the copy differs from the original")
            line = _("cannot write %(file)s: %(reason)s", file=folder / FILE, reason=reason)
            raise ConfigError(line)


if __name__ == "__main__":
    try:
        move_into_file(Path(os.environ["IMPOSTOR_DATA_DIR"]))
    except (ConfigError, OSError) as error:
        sys.exit(translated(error))
