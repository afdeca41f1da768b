"""A backend runs the game's Lua scripts and carries its signals, through redis-py."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException
from redis.retry import Retry

POOL_SIZE = 16
TIMEOUT_SECONDS = 2.0  # so that an outage is a quick 503
# A long wait for the pool says little about Redis: the worker may be compiling its templates.
POOL: dict[str, Any] = {"max_connections": POOL_SIZE, "timeout": 10}
SOCKET: dict[str, Any] = {
    "socket_timeout": TIMEOUT_SECONDS,
    "socket_connect_timeout": TIMEOUT_SECONDS / 2,
    "retry": Retry(NoBackoff(), 0),
}
REPLIES: dict[str, Any] = {"protocol": 2, "decode_responses": False}  # whatever the URL says

# A Redis that is full or read-only still answers a ping. ARGV: the publish command, the channel.
_PROBE = """
redis.call('SET', KEYS[1], '', 'PX', 1000)
redis.call(ARGV[1], ARGV[2], '')
"""


class StoreDown(Exception):
    """Redis did not answer, or would not do the work."""


class HalfMoved(StoreDown):
    """A Cluster is moving this slot, and until it is done refuses a script with several keys."""


@contextmanager
def outages() -> Iterator[None]:
    try:
        yield
    except (RedisError, RedisClusterException, OSError) as error:
        # Only the start is kept: Redis may quote the command, and that holds a room's secrets.
        reason = str(error).partition("with args")[0][:160]
        raise StoreDown(f"{type(error).__name__}: {reason}") from None


class Backend:
    """This is one Redis server, however it is found. In an outage its methods raise `StoreDown`."""

    sharded = False
    publish_command = "PUBLISH"

    def __init__(self, client: Redis, subscriber_client: Redis) -> None:
        self.client: Any = client
        self._subscriber_client = subscriber_client

    def run(self, script: str, keys: list[str], *args: str | bytes | int) -> Any:
        with outages():
            return self.client.register_script(script)(keys, args)

    def check(self) -> None:
        """Raises unless any room could be saved now."""
        self._probe("0", "1")  # two slots, as ticks use: a Cluster's node refuses that

    def _probe(self, *tags: str) -> None:
        """Writes and publishes as a save does, in one script that has a key for each hash tag."""
        keys = [f"impostor:count:health:{{{tag}}}" for tag in tags]
        self.run(_PROBE, keys, self.publish_command, f"impostor:room:{{{tags[0]}}}")

    def count(self, pattern: str) -> int:
        with outages():
            return len(set(self.client.scan_iter(match=pattern, count=1000)))

    def shard_of(self, channel: str) -> str:
        return ""

    def find_shards(self) -> None:
        """Asks again which shard holds what. A single server has nothing to ask."""

    def pubsub(self, shard: str) -> Any:
        """Returns a redis-py `PubSub` with a connection of its own."""
        return self._subscriber_client.pubsub()

    def close(self) -> None:
        self.client.close()
        self._subscriber_client.close()
