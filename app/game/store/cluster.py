"""Redis Cluster, through redis-py's client for it, which follows slots as they move."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from redis import BlockingConnectionPool, RedisCluster
from redis.cluster import ClusterNode
from redis.connection import AbstractConnection
from redis.exceptions import ClusterError

from app.game.store.backends import (
    POOL,
    POOL_SIZE,
    REPLIES,
    SOCKET,
    HalfMoved,
    Script,
    StoreDown,
    new_connection,
    outages,
)
from app.game.store.health import probe
from app.game.store.turns import Turns

_TAGS = [str(number) for number in range(500)]  # enough to land on every shard


class Cluster:
    sharded = True

    def __init__(self, nodes: list[tuple[str, int]], login: dict[str, Any]) -> None:
        self._nodes = nodes
        self._login = login
        self._turns: dict[str, Turns] = defaultdict(lambda: Turns(POOL_SIZE))  # by shard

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

    def run(self, script: Script, keys: list[str], *args: str | bytes | int) -> Any:
        with outages():
            try:
                with self._turns[self.shard_of(keys[0])].take():
                    return script.run(self.client.execute_command, keys, *args)
            except ClusterError as error:
                if type(error) is ClusterError:  # redis-py has tired of hearing TRYAGAIN
                    raise HalfMoved(f"ClusterError: {error}") from None
                raise

    def check(self) -> None:
        tags = {self.shard_of(tag): tag for tag in _TAGS}
        for tag in tags.values():
            probe(self, tag)

    def count(self, pattern: str) -> int:
        with outages():
            return len(set(self.client.scan_iter(match=pattern, count=1000)))

    def shard_of(self, channel: str) -> str:
        with outages():
            return str(self.client.get_node_from_key(channel).name)

    def find_shards(self) -> None:
        with outages():
            self.client.nodes_manager.initialize()

    def listen_to(self, shard: str) -> AbstractConnection:
        with outages():
            node = self.client.get_node(node_name=shard)
            if node is None:
                raise StoreDown(f"{shard} has left the cluster")
            pool = self.client.get_redis_connection(node).connection_pool
            connection: AbstractConnection = new_connection(pool)
            connection.connect()  # type: ignore[no-untyped-call]
            return connection

    def close(self) -> None:
        if "client" in vars(self):
            self.client.close()
