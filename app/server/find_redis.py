"""Which Redis to use: the operator's, else a private one, else none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from app.config import Config, ConfigError


@contextmanager
def redis_url(config: Config) -> Iterator[str]:
    """An empty URL means this process's memory."""
    program = shutil.which("valkey-server") or shutil.which("redis-server")
    if config.redis_url:
        _require_reachable(config.redis_url)
        yield config.redis_url
    elif program and sys.platform != "win32":
        from app.server.private_redis import private_redis  # needs unix sockets and locks

        with private_redis(program, config.data_dir) as url:
            yield url
    else:
        yield ""


def _require_reachable(url: str) -> None:
    # In a child: redis-py must not be imported here before gevent patches the workers.
    check = subprocess.run(
        [sys.executable, "-m", __name__],
        env={**os.environ, "REDIS_URL": url},
        capture_output=True,
        text=True,
    )
    if check.returncode:
        reason = check.stderr.strip().rpartition("\n")[2]
        raise ConfigError(f"cannot reach the Redis in REDIS_URL. {reason}")


if __name__ == "__main__":
    from app.game.store.backends import StoreDown, connect

    try:
        connect(os.environ["REDIS_URL"]).ping()
    except (StoreDown, ValueError) as error:
        sys.exit(str(error))
