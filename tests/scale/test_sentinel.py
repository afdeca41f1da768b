"""A master, its replica and three sentinels, all with passwords."""

import signal
import subprocess
from contextlib import ExitStack, closing, suppress

import pytest
from redis import Redis, RedisError

from tests.support.operator import logged
from tests.support.phones import Party
from tests.support.processes import Game, RedisServer, eventually, free_port, program
from tests.support.rounds import catch_the_impostor

pytestmark = pytest.mark.slow

OPTIONS = ("--repl-diskless-sync-delay", "0", "--user", "game", "on", ">p@ss", "~*", "&*", "+@all")
SENTINEL = """
port {port}
bind 127.0.0.1
requirepass w&tch
sentinel monitor rooms 127.0.0.1 {master} 2
sentinel down-after-milliseconds rooms 2000
sentinel failover-timeout rooms 4000
"""


def start_sentinel(stack, folder, master):
    port = free_port()
    file = folder / f"sentinel-{port}.conf"
    file.write_text(SENTINEL.format(port=port, master=master.port))
    command = [program("redis-server", "valkey-server"), file, "--sentinel"]
    process = stack.enter_context(subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL))
    stack.callback(process.kill)
    client = Redis.from_url(f"redis://127.0.0.1:{port}", password="w&tch", protocol=2)
    return port, stack.enter_context(closing(client))


def is_ready(sentinel):
    with suppress(RedisError):
        replicas = sentinel.sentinel_slaves("rooms")
        is_linked = replicas and replicas[0]["master-link-status"] == "ok"
        return is_linked and len(sentinel.sentinel_sentinels("rooms")) == 2


@pytest.mark.parametrize("failure", ["killed", "frozen", "demoted"])
def test_a_round_outlives_a_failover(tmp_path, failure):
    with ExitStack() as stack:
        master = stack.enter_context(RedisServer(tmp_path / "master", *OPTIONS))
        follow = ("--replicaof", "127.0.0.1", str(master.port))
        replica = stack.enter_context(RedisServer(tmp_path / "replica", *OPTIONS, *follow))
        eventually(lambda: replica.client.info("replication")["master_link_status"] == "up")
        sentinels = dict(start_sentinel(stack, tmp_path, master) for _ in range(3))
        hosts = ",".join(f"127.0.0.1:{port}" for port in (free_port(), *sentinels))
        url = f"redis+sentinel://game:p%40ss@{hosts}/rooms/2?sentinel_password=w%26tch"
        eventually(lambda: all(map(is_ready, sentinels.values())), 40)
        game = stack.enter_context(Game(tmp_path, REDIS_URL=url))
        party = Party(game.url).to_vote()
        streams = [stack.enter_context(phone.listen()) for phone in party.phones]
        party.accuse(party.impostor, party.phones[:2])
        eventually(lambda: replica.has_caught_up_with(master))

        if failure == "demoted":
            next(iter(sentinels.values())).execute_command("SENTINEL", "FAILOVER", "rooms")
            eventually(lambda: role_of(master) == "slave", 60)
        else:
            master.process.send_signal(signal.SIGKILL if failure == "killed" else signal.SIGSTOP)
        eventually(lambda: all(leader(each) == replica.port for each in sentinels.values()), 60)
        eventually(lambda: all(party.host.look().status == 200 for _ in range(10)))
        catch_the_impostor(party, *streams, voters=party.phones[2:])
        assert "db2" in replica.client.info("keyspace")
    assert "error" not in {entry["level"] for entry in logged(game)}


def leader(sentinel):
    return sentinel.sentinel_master("rooms")["port"]


def role_of(server):
    with suppress(RedisError):
        return server.client.info("replication")["role"]
