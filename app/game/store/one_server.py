"""One Redis, however it is found: by address, through Sentinel, or inside this process."""

from functools import cached_property
from typing import Any

from redis import ConnectionError, ConnectionPool, Redis
from redis.connection import AbstractConnection
from redis.exceptions import MasterDownError, ReadOnlyError

from app.game.store.backends import Script, new_connection, outages
from app.game.store.health import probe
from app.game.store.turns import Turns


def _ask(connection: Any, command: tuple[str | bytes | int, ...]) -> Any:
    connection.send_command(*command, check_health=False)
    return connection.read_response()


class OneServer:
    sharded = False

    def __init__(self, pool: ConnectionPool) -> None:
        new_connection(pool)  # refuses an unknown option now, and not at the first script
        self.client = Redis(connection_pool=pool)
        self._pool = pool
        self._turns = Turns()

    @cached_property
    def _shared(self) -> Any:
        """One connection for all callers, as taking one from a pool for each script costs more."""
        # Made on first use: it connects at once, and a worker must start while Redis is down.
        return Redis(connection_pool=self._pool, single_connection_client=True)

    def _execute(self, *command: str | bytes | int) -> Any:
        with self._turns.take():
            connection = self._shared.connection
            if connection.is_connected:
                try:
                    return _ask(connection, command)
                except (ConnectionError, ReadOnlyError, MasterDownError):
                    # Redis has hung up since the last one, or its name now leads to another node.
                    # Sending twice is safe: a save that did run fails its compare-and-set, and
                    # its move is then found to be a repeat.
                    connection.disconnect()
            # Left to itself it would reconnect to the same address, and not ask Sentinel.
            connection.connect()
            return _ask(connection, command)

    def run(self, script: Script, keys: list[str], *args: str | bytes | int) -> Any:
        with outages():
            return script.run(self._execute, keys, *args)

    def check(self) -> None:
        probe(self, "0", "1")  # two slots, as ticks use: a Cluster's node refuses that

    def count(self, pattern: str) -> int:
        cursor, keys = 0, set()
        with outages():
            while True:
                cursor, more = self._execute("SCAN", cursor, "MATCH", pattern, "COUNT", 1000)
                keys.update(more)  # a scan may repeat a key
                if not int(cursor):
                    return len(keys)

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
        self._pool.disconnect()
