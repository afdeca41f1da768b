"""One Redis, however it is found: by address, through Sentinel, or in this process's memory."""

from typing import Any

from redis import ConnectionPool, Redis
from redis.connection import AbstractConnection

from app.game.store.backends import Script, count_keys, new_connection, outages
from app.game.store.pipeline import Pipeline


class OneServer:
    sharded = False

    def __init__(self, pool: ConnectionPool) -> None:
        self.client = Redis(connection_pool=pool)
        self._pool = pool
        self._pipeline = Pipeline(new_connection(pool))

    def run(self, script: Script, keys: list[str], *args: str | bytes | int) -> Any:
        with outages():
            return script.run(self._pipeline.execute, keys, *args)

    def ping(self) -> None:
        with outages():
            self._pipeline.execute("PING")

    def count(self, pattern: str) -> int:
        with outages():
            return count_keys(self.client, pattern)

    def shard_of(self, channel: str) -> str:
        return ""

    def find_shards(self) -> None:
        """There is only the one."""

    def listen_to(self, shard: str) -> AbstractConnection:
        with outages():
            connection: AbstractConnection = new_connection(self._pool)
            connection.connect()  # type: ignore[no-untyped-call]
            return connection

    def close(self) -> None:
        self._pipeline.close()
        self._pool.disconnect()
