"""A Redis as clouds rent them: behind TLS, and behind a name that a failover gives to another."""

import subprocess
from contextlib import closing

import pytest

from tests.support.operator import complaints, logged
from tests.support.phones import Party
from tests.support.processes import Game, RedisServer, eventually, free_port, program
from tests.support.relay import Relay
from tests.support.rounds import catch_the_impostor
from tests.support.scenario import Scenario
from tests.support.stored import plant, store_of

pytestmark = pytest.mark.slow


@pytest.fixture(params=["yes", "no"], ids=["serving stale data", "refusing reads"])
def managed(tmp_path, request):
    """Its URL, and a failover in which the old node keeps its connections."""
    options = ("--repl-diskless-sync-delay", "0", "--replica-serve-stale-data", request.param)
    with (
        RedisServer(tmp_path / "old", *options) as old,
        RedisServer(tmp_path / "new", "--replicaof", "127.0.0.1", str(old.port)) as new,
        Relay(old.port) as name,
    ):

        def fail_over():
            eventually(lambda: new.has_caught_up_with(old))
            new.client.replicaof("NO", "ONE")
            old.client.replicaof("127.0.0.1", free_port())  # so it passes on nothing of the new one
            name.lead_to(new.port)

        yield name.url, fail_over


@pytest.mark.parametrize("managed", ["yes"], ids=["serving stale data"], indirect=True)
def test_a_round_and_its_stream_follow_a_failover(tmp_path, managed):
    url, fail_over = managed
    with Game(tmp_path, REDIS_URL=url) as game:
        party = Party(game.url).to_vote()
        with party.host.listen() as events:
            events.tick()
            fail_over()
            catch_the_impostor(party, events)
            assert events.tick()
    assert {entry["event"] for entry in logged(game)} == {"room_created", "subscriber_lost"}


def test_a_worker_that_only_reads_is_not_left_on_the_old_node(managed):
    url, fail_over = managed
    writer, reader = store_of(url), store_of(url)
    with closing(writer.backend), closing(reader.backend):
        code = plant(writer, Scenario())
        room = reader.load(code).room
        fail_over()
        writer.save(room, room.but(locked=True))
        assert reader.load(code).room.locked


@pytest.fixture
def certificate(tmp_path):
    request = "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out certificate.pem"
    names = "-subj /CN=redis -addext subjectAltName=IP:127.0.0.1"
    command = [program("openssl"), *request.split(), *names.split()]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "certificate.pem"


@pytest.fixture
def tls(tmp_path, certificate):
    """The server, and the URL of its TLS port."""
    port = free_port()
    files = ("--tls-cert-file", certificate, "--tls-key-file", certificate.with_name("key.pem"))
    options = ("--tls-port", str(port), "--tls-auth-clients", "no", *files)
    with RedisServer(tmp_path / "redis", *options) as redis:
        yield redis, f"rediss://127.0.0.1:{port}"


def test_a_round_is_played_over_tls_and_outlives_a_restart(tmp_path, tls, certificate):
    redis, url = tls
    with Game(tmp_path, workers=1, REDIS_URL=f"{url}?ssl_ca_certs={certificate}") as game:
        party = Party(game.url).to_vote()
        with party.host.listen() as events:
            events.tick()
            assert len(redis.client.client_list("pubsub")) == 1
            assert complaints(game) == []
            redis.kill()
            redis.start()
            catch_the_impostor(party, events)


def test_a_certificate_that_nobody_vouches_for_stops_the_command(tmp_path, tls):
    assert "certificate verify failed" in Game(tmp_path, REDIS_URL=tls[1]).refusal()
