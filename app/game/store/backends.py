"""The ways to reach Redis (one server, Sentinel, Cluster, or this process's memory) as one."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from hashlib import sha1
from typing import Any

from redis import BlockingConnectionPool, ConnectionPool, Redis, RedisCluster, RedisError
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.connection import AbstractConnection
from redis.exceptions import NoScriptError, RedisClusterException
from redis.retry import Retry

from app.game.store.pipeline import Command, Pipeline

POOL_SIZE = 16
_PATIENCE = 2.0  # seconds, so that an outage is a quick 503
SOCKET: dict[str, Any] = {
    "socket_timeout": _PATIENCE,
    "socket_connect_timeout": _PATIENCE / 2,
    "retry": Retry(NoBackoff(), 0),  # redis-py's own would outlast that patience
}
REPLIES: dict[str, Any] = {"protocol": 2, "decode_responses": False}  # whatever the URL says
POOL: dict[str, Any] = {"max_connections": POOL_SIZE, "timeout": _PATIENCE}


class StoreDown(Exception):
    """Redis did not answer, or would not do the work."""


@contextmanager
def outages() -> Iterator[None]:
    try:
        yield
    except (RedisError, RedisClusterException, OSError) as error:
        # Only the start: Redis may quote the command, and that holds a room's secrets.
        reason = str(error).partition("with args")[0][:160]
        raise StoreDown(f"{type(error).__name__}: {reason}") from None


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode(), usedforsecurity=False).hexdigest()


def _new_connection(pool: Any) -> AbstractConnection:
    connection: AbstractConnection = pool.connection_class(**pool.connection_kwargs)
    return connection


class Backend:
    """One Redis, however it is found."""

    sharded = False

    def __init__(self, pool: ConnectionPool) -> None:
        self._pool = pool
        self._pipeline = Pipeline(_new_connection(pool))

    @cached_property
    def client(self) -> Any:
        return Redis(connection_pool=self._pool)

    def run(self, script: Script, keys: list[str], *args: str | bytes | int) -> Any:
        with outages():
            try:
                return self._ask(("EVALSHA", script.sha, len(keys), *keys, *args))
            except NoScriptError:
                return self._ask(("EVAL", script.source, len(keys), *keys, *args))

    def _ask(self, command: Command) -> Any:
        return self._pipeline.ask(command)

    def ping(self) -> None:
        with outages():
            self._ask(("PING",))

    def count(self, pattern: str) -> int:
        with outages():
            return len(set(self.client.scan_iter(match=pattern, count=1000)))

    def close(self) -> None:
        self._pipeline.close()
        self._pool.disconnect()

    def shard_of(self, channel: str) -> str:
        return ""

    def listen_to(self, shard: str) -> AbstractConnection:
        """A connection of its own, for a subscriber."""
        with outages():
            connection = _new_connection(self._pool_of(shard))
            connection.connect()  # type: ignore[no-untyped-call]
            return connection

    def _pool_of(self, shard: str) -> Any:
        return self._pool

    def find_shards(self) -> None:
        """Looks again at which shard holds what."""


class ClusterBackend(Backend):
    sharded = True

    def __init__(self, nodes: list[tuple[str, int]], login: dict[str, Any]) -> None:
        self._nodes = nodes
        self._login = login

    @cached_property
    def client(self) -> Any:
        # Made on first use: it connects at once, and a worker must start while Redis is down.
        (host, port), *others = self._nodes
        return RedisCluster.from_url(
            f"redis://[{host}]:{port}" if ":" in host else f"redis://{host}:{port}",
            startup_nodes=[ClusterNode(*node) for node in others],  # type: ignore[no-untyped-call]
            connection_pool_class=BlockingConnectionPool,
            dynamic_startup_nodes=False,
            require_full_coverage=False,
            **self._login,
            **POOL,
            **SOCKET,
            **REPLIES,
        )

    def _ask(self, command: Command) -> Any:
        return self.client.execute_command(*command)  # it follows slots as they move

    def ping(self) -> None:
        with outages():
            self.client.ping(target_nodes=RedisCluster.PRIMARIES)

    def close(self) -> None:
        if "client" in vars(self):
            self.client.close()

    def shard_of(self, channel: str) -> str:
        with outages():
            return str(self.client.get_node_from_key(channel).name)

    def _pool_of(self, shard: str) -> Any:
        node = self.client.get_node(node_name=shard)
        if node is None:
            raise StoreDown(f"{shard} has left the cluster")
        return self.client.get_redis_connection(node).connection_pool

    def find_shards(self) -> None:
        with outages():
            self.client.nodes_manager.initialize()
