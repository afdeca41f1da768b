"""What the game asks of Redis, whether that is one server or a Cluster."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha1
from typing import Any, Protocol

from redis import RedisError
from redis.backoff import NoBackoff
from redis.connection import AbstractConnection
from redis.exceptions import NoScriptError, RedisClusterException
from redis.retry import Retry

POOL_SIZE = 16
TIMEOUT_SECONDS = 2.0  # seconds, so that an outage is a quick 503
SOCKET: dict[str, Any] = {
    "socket_timeout": TIMEOUT_SECONDS,
    "socket_connect_timeout": TIMEOUT_SECONDS / 2,
    "retry": Retry(NoBackoff(), 0),  # redis-py's own would outlast that patience
}
REPLIES: dict[str, Any] = {"protocol": 2, "decode_responses": False}  # whatever the URL says
POOL: dict[str, Any] = {"max_connections": POOL_SIZE, "timeout": TIMEOUT_SECONDS}


class StoreDown(Exception):
    """Redis did not answer, or would not do the work."""


class HalfMoved(StoreDown):
    """A Cluster is moving this slot, and until it is done refuses a script with several keys."""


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

    def run(self, execute: Callable[..., Any], keys: list[str], *args: str | bytes | int) -> Any:
        """Sends its source only to a Redis that does not know it yet."""
        try:
            return execute("EVALSHA", self.sha, len(keys), *keys, *args)
        except NoScriptError:
            return execute("EVAL", self.source, len(keys), *keys, *args)


class Backend(Protocol):
    """Making one opens no connection. In an outage its methods raise `StoreDown`."""

    sharded: bool  # whether it publishes and subscribes with the sharded commands

    @property
    def client(self) -> Any:
        """redis-py's own."""

    def run(self, script: Script, keys: list[str], *args: str | bytes | int) -> Any: ...

    def check(self) -> None:
        """Raises unless any room could be saved now."""

    def count(self, pattern: str) -> int:
        """How many keys match."""

    def shard_of(self, channel: str) -> str: ...

    def find_shards(self) -> None:
        """Looks again at which shard holds what."""

    def listen_to(self, shard: str) -> AbstractConnection:
        """An open connection of its own, for a subscriber."""

    def close(self) -> None: ...


def new_connection(pool: Any) -> Any:
    """Set up like the pool's own, but not counted among them, and not yet open."""
    return pool.connection_class(**pool.connection_kwargs)
