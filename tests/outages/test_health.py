"""Redis answers, but could not save a room."""

from contextlib import closing

import pytest

from app import Config, create_app
from tests.support.phones import Phone
from tests.support.processes import free_port
from tests.support.stored import store_of


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "full"),
        ("REPLICAOF 127.0.0.1 {port}", "REPLICAOF NO ONE", "read only"),
        ("ACL SETUSER default resetchannels", "ACL SETUSER default allchannels", "channels"),
        ("CONFIG SET min-replicas-to-write 1", "CONFIG SET min-replicas-to-write 0", "replicas"),
    ],
)
def test_health_fails_and_names_the_cause_for_as_long_as_it_lasts(own_redis, fault, cure, cause):
    app = create_app(Config(redis_url=own_redis.url))
    with closing(store_of(app).backend):
        assert Phone(app).get("/healthz").status == 200
        own_redis.client.execute_command(*fault.format(port=free_port()).split())
        page = Phone(app).get("/healthz")
        assert page.status == 503 and cause in page.text and "127.0.0.1" not in page.text
        own_redis.client.execute_command(*cure.split())
        assert Phone(app).get("/healthz").status == 200
        assert store_of(app).count() == 0
