"""Three masters, with a worker that streams rooms on each of them."""

import signal
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing

import pytest
from redis.crc import key_slot

from app import Config, create_app
from app.game.store.backends import POOL_SIZE
from app.game.store.room_store import key
from tests.support.cluster import SLOTS, cluster_command, introduce, new_node, three_masters
from tests.support.operator import TOKEN, complaints, logged, metrics
from tests.support.owners import Owner
from tests.support.phones import Party, Phone
from tests.support.processes import Game, eventually, free_port
from tests.support.rounds import catch_the_impostor
from tests.support.slow_worker import replies_to_a_crowd
from tests.support.stored import store_of

pytestmark = pytest.mark.slow


@pytest.fixture
def nodes(tmp_path):
    with three_masters(tmp_path) as nodes:
        yield nodes


@pytest.fixture
def game(tmp_path, nodes):
    # The first address is dead, and the third node is left to be discovered.
    url = f"redis+cluster://127.0.0.1:{free_port()},127.0.0.1:{nodes[0].port},127.0.0.1:{nodes[1].port}"
    settings = {"IMPOSTOR_RATE_LIMITS": "off", "IMPOSTOR_METRICS_TOKEN": TOKEN}
    with Game(tmp_path, workers=1, REDIS_URL=url, **settings) as game:
        yield game


def slot_of(code):
    return key_slot(key(code).encode())


def shard_of(code):
    return next(n for n, (first, last) in enumerate(SLOTS) if first <= slot_of(code) <= last)


def hosts_by_shard(game, each):
    hosts = [[], [], []]
    while min(map(len, hosts)) < each:
        host = Phone(game.url, "Maya").create()
        hosts[shard_of(host.code)].append(host)
    return hosts


def channels(node):
    return set(node.client.execute_command("PUBSUB", "SHARDCHANNELS"))


def connections(game, node):
    held = game.workers[0].net_connections("tcp")
    return sum(each.raddr.port == node.port for each in held if each.raddr)


def subscribers(node):
    return node.client.client_list("pubsub")


def test_a_setup_is_edited_listed_and_deleted_by_its_two_owners(game):
    teacher = Owner(game.url).new("Unidad 3", "Faro\nNube")
    colleague = Owner(game.url).follow(teacher.secret_link)
    colleague.edit("copy")
    assert colleague.titles() == ["Unidad 3 (copy)", "Unidad 3"]
    colleague.edit("delete")
    assert teacher.titles() == []


def test_rooms_on_every_shard_share_one_subscriber_a_shard(game, nodes):
    everyone = hosts_by_shard(game, 3)
    assert metrics(game)["impostor_rooms"] == sum(map(len, everyone))
    with ExitStack() as stack:
        streams = {host: stack.enter_context(host.listen()) for h in everyone for host in h[:3]}
        for host, events in streams.items():
            assert events.tick()
            host.tap("lock")
            events.until("room", lambda html: "/unlock" in html)
        for node, hosts in zip(nodes, everyone, strict=True):
            assert channels(node) == {key(host.code).encode() for host in hosts[:3]}
            assert [client["sub"] for client in subscribers(node)] == ["0"]
    eventually(lambda: not any(map(channels, nodes)))
    assert complaints(game) == []


def test_a_frozen_shard_fails_only_its_rooms_and_its_pool_stays_bounded(game, nodes):
    (stuck, *_), (fine, *_), _ = hosts_by_shard(game, 1)
    with ThreadPoolExecutor(4 * POOL_SIZE) as crowd, stuck.listen() as waiting:
        with fine.listen() as events:
            waiting.tick()
            nodes[0].process.send_signal(signal.SIGSTOP)
            looks, most = [crowd.submit(stuck.look) for _ in range(4 * POOL_SIZE)], 0
            while wait(looks, timeout=0.1).not_done:
                most = max(most, connections(game, nodes[0]))
            assert {look.result().status for look in looks} == {503}
            assert 2 < most <= POOL_SIZE + 2  # the subscriber, and a look at the cluster's layout
            eventually(lambda: "subscriber_lost" in game.log.read_text())
            fine.tap("lock")
            events.until("room", lambda html: "/unlock" in html)
            assert Phone(game.url).get("/healthz").status == 503
        nodes[0].process.send_signal(signal.SIGCONT)
        eventually(lambda: stuck.look().status == 200)
        stuck.tap("lock")
        waiting.until("room", lambda html: "/unlock" in html)
    assert "error" not in {entry["level"] for entry in logged(game)}


def test_workers_share_a_rate_limit(nodes):
    config = Config(redis_url=f"redis+cluster://127.0.0.1:{nodes[0].port}", rooms_per_hour=1)
    apps = create_app(config), create_app(config)
    with closing(store_of(apps[0]).backend), closing(store_of(apps[1]).backend):
        assert [Phone(app).post("/rooms", {"name": "Maya"}).status for app in apps] == [200, 429]


def test_a_slow_worker_answers_late_and_does_not_blame_the_shard(nodes):
    url, callers = f"redis+cluster://127.0.0.1:{nodes[0].port}", 3 * POOL_SIZE
    assert replies_to_a_crowd(url, callers) == list(range(callers))


def test_a_round_goes_on_while_its_slot_moves_to_another_shard(game, nodes):
    party = Party(game.url).to_vote()
    slot, shard = slot_of(party.code), shard_of(party.code)
    source, target, third = (nodes[(shard + n) % 3] for n in range(3))
    source_id, target_id = (cluster_command(node, "MYID") for node in (source, target))
    with party.host.listen() as events:
        events.tick()
        cluster_command(target, "SETSLOT", slot, "IMPORTING", source_id)
        cluster_command(source, "SETSLOT", slot, "MIGRATING", target_id)
        party.accuse(party.impostor, party.phones[:1])
        keys = cluster_command(source, "GETKEYSINSLOT", slot, 100)
        source.client.migrate("127.0.0.1", target.port, keys, 0, 5000)
        catch_the_impostor(party, events, voters=party.phones[1:])
        assert events.tick()
        for node in (target, source, third):
            cluster_command(node, "SETSLOT", slot, "NODE", target_id)
        party.to_vote()
        events.phase("vote")
        catch_the_impostor(party, events)
        moved = (set(), {key(party.code).encode()})
        eventually(lambda: (channels(source), channels(target)) == moved)


@pytest.mark.parametrize("failure", ["killed", "demoted"])
def test_a_round_outlives_the_promotion_of_a_replica(tmp_path, game, nodes, failure):
    party = Party(game.url).to_vote()
    master = nodes[shard_of(party.code)]
    with new_node(tmp_path / "replica") as replica, party.host.listen() as events:
        introduce(replica, nodes)
        master_id = cluster_command(master, "MYID")
        eventually(lambda: master_id in cluster_command(replica, "NODES"))
        cluster_command(replica, "REPLICATE", master_id)
        eventually(lambda: all(cluster_command(node, "REPLICAS", master_id) for node in nodes), 90)
        party.accuse(party.impostor, party.phones[:2])
        eventually(lambda: replica.has_caught_up_with(master))
        if failure == "killed":
            for node in (*nodes, replica):
                node.client.config_set("cluster-node-timeout", 2000)
            master.kill()
        else:
            cluster_command(replica, "FAILOVER")
        eventually(lambda: replica.client.info("replication")["role"] == "master", 60)
        eventually(lambda: Phone(game.url).get("/healthz").status == 200)
        catch_the_impostor(party, events, voters=party.phones[2:])
        eventually(lambda: channels(replica) == {key(party.code).encode()})
    assert "error" not in {entry["level"] for entry in logged(game)}


def test_health_fails_while_any_one_shard_is_full(game, nodes):
    for node in nodes:
        node.client.config_set("maxmemory", 1)
        assert "full" in Phone(game.url).get("/healthz").text
        node.client.config_set("maxmemory", 0)
        assert Phone(game.url).get("/healthz").status == 200


def test_a_plain_url_for_one_of_the_nodes_is_refused_with_the_right_form(tmp_path, nodes):
    for node in nodes:
        assert "redis+cluster://" in Game(tmp_path, REDIS_URL=node.url).refusal()
