"""With no Redis, the same scripts run on fakeredis, inside this process."""

import time
from typing import Any

from fakeredis import FakeRedisConnection, FakeServer
from redis import BlockingConnectionPool

from app.game.store.backends import POOL, Script, outages
from app.game.store.one_server import OneServer

TIDY_SECONDS = 60


class InMemory(OneServer):
    def __init__(self) -> None:
        super().__init__(
            BlockingConnectionPool(  # type: ignore[no-untyped-call]
                connection_class=FakeRedisConnection, server=FakeServer(), protocol=2, **POOL
            )
        )
        self._tidied_at = time.monotonic()

    def run(self, script: Script, keys: list[str], *args: str | bytes | int) -> Any:
        if time.monotonic() - self._tidied_at >= TIDY_SECONDS:
            self._tidied_at = time.monotonic()
            self._tidy()
        return self._run(script, keys, *args)

    def _run(self, script: Script, keys: list[str], *args: str | bytes | int) -> Any:
        return super().run(script, keys, *args)

    def _tidy(self) -> None:
        with outages():
            self._execute("DBSIZE")  # fakeredis frees expired keys only when it has to count them
