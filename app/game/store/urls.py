"""`connect` turns REDIS_URL into a backend."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from redis import BlockingConnectionPool, ConnectionError, Redis, RedisError
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.exceptions import MasterDownError, ReadOnlyError
from redis.retry import Retry
from redis.sentinel import Sentinel, SentinelConnectionPool

from app.game.store.backends import POOL, REPLIES, SOCKET, Backend
from app.game.store.cluster import Cluster
from app.game.store.file_url import path_in
from app.terminal import _

FORMS = _(
    "REDIS_URL must look like redis://[[user]:password@]host[:port][/db], rediss://…, "
    "unix:///path, redis+sentinel://host:port[,…]/master[/db] or redis+cluster://host:port[,…], "
    "with special characters in a password percent-encoded"
)

# A command is sent again if Redis has hung up, or its name now leads to another node. That is safe:
# a save that did run fails its compare-and-set, and its move is then found to be a repeat.
_SEND_AGAIN = Retry(NoBackoff(), 1, (ConnectionError, ReadOnlyError, MasterDownError))


class _SentinelPool(SentinelConnectionPool, BlockingConnectionPool):
    """This pool waits for a free connection, where Sentinel's own pool would raise."""


def connect(url: str) -> Backend:
    """Opens nothing yet. An empty URL keeps rooms in memory; a bad one raises `ValueError`."""
    if not url or path_in(url):
        return _embedded(path_in(url))
    try:
        if url.startswith(("redis+sentinel://", "redis+cluster://")):
            return _several_servers(url)
        return _one_server(BlockingConnectionPool, parse_url(url))  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, RedisError):
        raise ValueError(FORMS) from None  # the cause may quote the password


def _one_server(make_pool: Callable[..., Any], address: dict[str, Any]) -> Backend:
    options = {**POOL, **SOCKET, **address, **REPLIES}
    pool = make_pool(**options | {"retry": _SEND_AGAIN})
    pool.connection_class(**pool.connection_kwargs)  # refuses an unknown option now, not at a tap
    return Backend(Redis.from_pool(pool), Redis.from_pool(make_pool(**options)))


def _several_servers(url: str) -> Backend:
    scheme, rest = url.partition("://")[::2]
    rest, query = rest.partition("?")[::2]
    authority, path = rest.partition("/")[::2]
    credentials, hosts = authority.rpartition("@")[::2]
    user, password = credentials.partition(":")[::2]
    login = {"username": unquote(user) or None, "password": unquote(password) or None}
    if scheme == "redis+cluster":
        if query or path not in ("", "0"):
            raise ValueError
        return Cluster(_addresses(hosts, 6379), login)
    return _through_sentinel(_addresses(hosts, 26379), path, query, login)


def _addresses(hosts: str, default_port: int) -> list[tuple[str, int]]:
    parts = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if not all(part.hostname for part in parts):
        raise ValueError
    return [(str(part.hostname), part.port or default_port) for part in parts]


def _through_sentinel(
    nodes: list[tuple[str, int]], path: str, query: str, login: dict[str, Any]
) -> Backend:
    name, db = path.partition("/")[::2]
    asked = dict(parse_qsl(query, strict_parsing=True))
    password = asked.pop("sentinel_password", None)
    if asked or not name:
        raise ValueError
    quick = {**SOCKET, **REPLIES, "socket_timeout": 0.5, "socket_connect_timeout": 0.5}
    sentinel = Sentinel(nodes, sentinel_kwargs={**quick, "password": password})
    make_pool = partial(_SentinelPool, unquote(name), sentinel)
    return _one_server(make_pool, login | {"db": int(db or 0)})


def _embedded(path: Path | None) -> Backend:
    # Imported late: fakeredis is slow to load, and a Python may have been built without SQLite.
    if path:
        from app.game.store.in_file import InFile

        return InFile(path)
    from app.game.store.in_memory import InMemory

    return InMemory()
