"""The ways to reach Redis (one server, Sentinel, Cluster, or this process's memory) as one."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from hashlib import sha1
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from redis import BlockingConnectionPool, ConnectionPool, Redis, RedisCluster, RedisError
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.connection import AbstractConnection, parse_url
from redis.exceptions import NoScriptError, RedisClusterException
from redis.retry import Retry
from redis.sentinel import Sentinel, SentinelConnectionPool

from app.game.store.pipeline import Command, Pipeline

POOL_SIZE = 16
_PATIENCE = 2.0  # seconds, so that an outage is a quick 503
_SOCKET: dict[str, Any] = {
    "socket_timeout": _PATIENCE,
    "socket_connect_timeout": _PATIENCE / 2,
    "retry": Retry(NoBackoff(), 0),  # redis-py's own would outlast that patience
}
_REPLIES: dict[str, Any] = {"protocol": 2, "decode_responses": False}  # whatever the URL says
_POOL: dict[str, Any] = {"max_connections": POOL_SIZE, "timeout": _PATIENCE}
_FORMS = (
    "REDIS_URL must look like redis://[[user]:password@]host[:port][/db], rediss://…, "
    "unix:///path, redis+sentinel://host:port[,…]/master[/db] or redis+cluster://host:port[,…], "
    "with special characters in a password percent-encoded"
)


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
            **_POOL,
            **_SOCKET,
            **_REPLIES,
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


class _SentinelPool(SentinelConnectionPool, BlockingConnectionPool):
    """Waits for a free connection, where Sentinel's own pool would raise."""


def connect(url: str) -> Backend:
    """Opens nothing yet. An empty URL keeps rooms in memory; a bad one raises `ValueError`."""
    if not url:
        return Backend(_memory_pool())
    try:
        if url.startswith(("redis+sentinel://", "redis+cluster://")):
            return _several_servers(url)
        options: Any = {**_POOL, **_SOCKET, **parse_url(url), **_REPLIES}  # type: ignore[no-untyped-call]
        return Backend(BlockingConnectionPool(**options))  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, RedisError):
        raise ValueError(_FORMS) from None  # the cause may quote the password


def _several_servers(url: str) -> Backend:
    scheme, _, rest = url.partition("://")
    rest, _, query = rest.partition("?")
    authority, _, path = rest.partition("/")
    credentials, _, hosts = authority.rpartition("@")
    user, _, password = credentials.partition(":")
    login = {"username": unquote(user) or None, "password": unquote(password) or None}
    if scheme == "redis+cluster":
        if query or path not in ("", "0"):
            raise ValueError
        return ClusterBackend(_addresses(hosts, 6379), login)
    return Backend(_sentinel_pool(_addresses(hosts, 26379), path, query, login))


def _addresses(hosts: str, default_port: int) -> list[tuple[str, int]]:
    parts = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if not all(part.hostname for part in parts):
        raise ValueError
    return [(str(part.hostname), part.port or default_port) for part in parts]


def _sentinel_pool(
    nodes: list[tuple[str, int]], path: str, query: str, login: dict[str, Any]
) -> Any:
    name, _, db = path.partition("/")
    asked = dict(parse_qsl(query, strict_parsing=True))
    password = asked.pop("sentinel_password", None)
    if asked or not name:
        raise ValueError
    quick = {**_SOCKET, **_REPLIES, "socket_timeout": 0.5, "socket_connect_timeout": 0.5}
    sentinel = Sentinel(nodes, sentinel_kwargs={**quick, "password": password})
    options = {**login, **_POOL, **_SOCKET, **_REPLIES}
    return _SentinelPool(unquote(name), sentinel, db=int(db or 0), **options)  # type: ignore[no-untyped-call]


def _memory_pool() -> ConnectionPool:
    from fakeredis import FakeRedisConnection, FakeServer  # slow to import, and seldom needed

    return BlockingConnectionPool(  # type: ignore[no-untyped-call]
        connection_class=FakeRedisConnection, server=FakeServer(), protocol=2, **_POOL
    )
