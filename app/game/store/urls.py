"""From REDIS_URL to a backend."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from redis import BlockingConnectionPool, RedisError
from redis.connection import parse_url
from redis.sentinel import Sentinel, SentinelConnectionPool

from app.game.store.backends import POOL, REPLIES, SOCKET, Backend
from app.game.store.cluster import Cluster
from app.game.store.file_url import path_in
from app.game.store.one_server import OneServer
from app.terminal import _

FORMS = _(
    "REDIS_URL must look like redis://[[user]:password@]host[:port][/db], rediss://…, "
    "unix:///path, redis+sentinel://host:port[,…]/master[/db] or redis+cluster://host:port[,…], "
    "with special characters in a password percent-encoded"
)


class _SentinelPool(SentinelConnectionPool, BlockingConnectionPool):
    """Waits for a free connection, where Sentinel's own pool would raise."""


def connect(url: str) -> Backend:
    """Opens nothing yet. An empty URL keeps rooms in memory; a bad one raises `ValueError`."""
    if not url or path_in(url):
        return _embedded(path_in(url))
    try:
        if url.startswith(("redis+sentinel://", "redis+cluster://")):
            return _several_servers(url)
        options: Any = {**POOL, **SOCKET, **parse_url(url), **REPLIES}  # type: ignore[no-untyped-call]
        return OneServer(BlockingConnectionPool(**options))  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, RedisError):
        raise ValueError(FORMS) from None  # the cause may quote the password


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
    return OneServer(_sentinel_pool(_addresses(hosts, 26379), path, query, login))


def _addresses(hosts: str, default_port: int) -> list[tuple[str, int]]:
    parts = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if not all(part.hostname for part in parts):
        raise ValueError
    return [(str(part.hostname), part.port or default_port) for part in parts]


def _sentinel_pool(
    nodes: list[tuple[str, int]], path: str, query: str, login: dict[str, Any]
) -> Any:
    name, db = path.partition("/")[::2]
    asked = dict(parse_qsl(query, strict_parsing=True))
    password = asked.pop("sentinel_password", None)
    if asked or not name:
        raise ValueError
    quick = {**SOCKET, **REPLIES, "socket_timeout": 0.5, "socket_connect_timeout": 0.5}
    sentinel = Sentinel(nodes, sentinel_kwargs={**quick, "password": password})
    options = {**login, **POOL, **SOCKET, **REPLIES}
    return _SentinelPool(unquote(name), sentinel, db=int(db or 0), **options)  # type: ignore[no-untyped-call]


def _embedded(path: Path | None) -> Backend:
    # Imported late: fakeredis is slow to load, and a Python may have been built without SQLite.
    if path:
        from app.game.store.in_file import InFile

        return InFile(path)
    from app.game.store.in_memory import InMemory

    return InMemory()
