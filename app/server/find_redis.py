"""Which Redis to use: the operator's, else a private one, else none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from app.config import Config, ConfigError


@contextmanager
def find(config: Config) -> Iterator[tuple[str, Callable[[], None]]]:
    """Its URL, empty for this process's memory, and what starts it again if it is ours and dies."""
    program = shutil.which("valkey-server") or shutil.which("redis-server")
    if config.redis_url:
        _require_usable(config.redis_url)
        yield config.redis_url, lambda: None
    elif program and sys.platform != "win32":
        from app.server.private_redis import private_redis  # needs unix sockets and locks

        with private_redis(program, config.data_dir) as redis:
            yield redis.url, redis.revive
    else:
        yield "", lambda: None


def _require_usable(url: str) -> None:
    # In a child: redis-py must not be imported here before gevent patches the workers.
    check = subprocess.run(
        [sys.executable, "-m", __name__],
        cwd=Path(__file__).parents[2],  # the current folder may hold some other `app`
        env={**os.environ, "REDIS_URL": url},
        capture_output=True,
        text=True,
    )
    if check.returncode:
        raise ConfigError(check.stderr.strip().rpartition("\n")[2])


if __name__ == "__main__":
    from app.game.store.backends import StoreDown
    from app.game.store.counters import count
    from app.game.store.urls import connect

    try:
        # A script that writes: a replica, or a user who may run none, would answer a ping.
        count(connect(os.environ["REDIS_URL"]), "starts", seconds=1)
    except ValueError as error:
        sys.exit(str(error))
    except StoreDown as error:
        sys.exit(f"cannot use the Redis in REDIS_URL. {error}")
