"""A real Redis Cluster of three masters, on loopback."""

from contextlib import ExitStack, contextmanager

from tests.support.processes import RedisServer, eventually, free_port

SLOTS = [(0, 5460), (5461, 10922), (10923, 16383)]


def cluster_command(node, *words):
    return node.client.execute_command("CLUSTER", *words)


def new_node(folder):
    options = ("--cluster-enabled", "yes", "--cluster-port", str(free_port()))
    patient = ("--cluster-node-timeout", "120000")  # so a frozen shard fails no other
    return RedisServer(folder, *options, *patient, "--repl-diskless-sync-delay", "0")


def introduce(node, others):
    bus = node.client.config_get("cluster-port")["cluster-port"]
    for other in others:
        cluster_command(other, "MEET", "127.0.0.1", node.port, bus)


@contextmanager
def three_masters(folder):
    with ExitStack() as stack:
        nodes = []
        for number, slots in enumerate(SLOTS):
            node = stack.enter_context(new_node(folder / str(number)))
            cluster_command(node, "SET-CONFIG-EPOCH", number + 1)
            cluster_command(node, "ADDSLOTSRANGE", *slots)
            introduce(node, nodes)
            nodes.append(node)
        eventually(lambda: all(b"state:ok" in cluster_command(node, "INFO") for node in nodes))
        yield nodes
