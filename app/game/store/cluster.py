"""Redis Cluster is reached through redis-py's client for it, which follows slots as they move."""

from functools import cached_property
from typing import Any

from redis import BlockingConnectionPool, Redis, RedisCluster
from redis.cluster import ClusterNode
from redis.exceptions import ClusterError

from app.game.store.backends import POOL, REPLIES, SOCKET, Backend, HalfMoved, outages

_TAGS = [str(number) for number in range(500)]  # enough to land on every shard


class Cluster(Backend):
    sharded = True
    publish_command = "SPUBLISH"

    def __init__(self, nodes: list[tuple[str, int]], login: dict[str, Any]) -> None:
        self._nodes = nodes
        self._options = {**login, **SOCKET, **REPLIES}

    @cached_property
    def client(self) -> Any:
        # It is made on first use: it connects at once, and a worker must start while Redis is down.
        (host, port), *others = self._nodes
        return RedisCluster.from_url(
            f"redis://[{host}]:{port}" if ":" in host else f"redis://{host}:{port}",
            startup_nodes=[ClusterNode(*node) for node in others],  # type: ignore[no-untyped-call]
            connection_pool_class=BlockingConnectionPool,
            dynamic_startup_nodes=False,
            require_full_coverage=False,
            **self._options,
            **POOL,
        )

    def run(self, script: str, keys: list[str], *args: str | bytes | int) -> Any:
        with outages():
            try:
                # `register_script` loads on every shard, so one that is down would fail them all.
                return self.client.eval(script, len(keys), *keys, *args)
            except ClusterError as error:
                if type(error) is ClusterError:  # redis-py has tired of hearing TRYAGAIN
                    raise HalfMoved(f"ClusterError: {error}") from None
                raise

    def check(self) -> None:
        for tag in {self.shard_of(tag): tag for tag in _TAGS}.values():
            self._probe(tag)

    def shard_of(self, channel: str) -> str:
        with outages():
            return str(self.client.get_node_from_key(channel).name)

    def find_shards(self) -> None:
        with outages():
            self.client.nodes_manager.initialize()

    def pubsub(self, shard: str) -> Any:
        # The Cluster's own `pubsub()` reads its shards in turn, so a frozen one delays the others.
        host, _, port = shard.rpartition(":")
        return Redis(host, int(port), **self._options).pubsub()

    def close(self) -> None:
        if "client" in vars(self):
            self.client.close()
