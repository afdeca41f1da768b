"""Whom a request comes from, and which name it asked for."""

import pytest

from app import Config, create_app
from tests.support.phones import Phone


@pytest.mark.parametrize(
    ("trusted", "peer", "written"),
    [
        ("1", "10.0.0.1", "203.0.113.{who}:{port}"),
        ("1", "10.0.0.1", "[2001:db8:{who}::1]:{port}"),
        ("1", "10.0.0.1", "[2001:db8:{who}::1]"),
        ("1", "10.0.0.1", "2001:db8:{who}::{port}"),
        ("127.0.0.1", "::ffff:127.0.0.1", "203.0.113.{who}"),
        ("::ffff:127.0.0.1", "::ffff:127.0.0.1", "203.0.113.{who}"),
        ("10.0.0.0/8", "10.0.0.1", "203.0.113.{who}:{port}, 10.0.0.2:{port}"),
        ("10.0.0.0/8", "10.0.0.1", "::ffff:203.0.113.{who}, ::ffff:10.0.0.2"),
    ],
)
def test_each_client_has_one_limit_however_its_proxy_writes_addresses(trusted, peer, written):
    settings = {"IMPOSTOR_TRUSTED_PROXIES": trusted, "IMPOSTOR_ROOMS_PER_HOUR": "1"}
    app = create_app(Config.from_env(settings))

    def creates(who, port):
        headers = {"X-Forwarded-For": written.format(who=who, port=port)}
        sent = {"data": {"name": "Maya"}, "environ_base": {"REMOTE_ADDR": peer}}
        return app.test_client().post("/rooms", headers=headers, **sent).status_code

    assert [creates(1, 4001), creates(2, 4002), creates(1, 4003)] == [303, 303, 429]


@pytest.mark.parametrize("host", ["mi_pc.local:8000", "mi_pc", "Mi-PC.local"])
def test_a_computer_is_played_on_by_any_name_that_a_browser_opens(app, host):
    maya = Phone(app, "Maya", Host=host, Origin=f"http://{host.lower()}").create()
    assert maya.tap("lock").words_in("#link") == f"http://{host}/r/{maya.code}"
    assert maya.post(f"/r/{maya.code}/unlock", headers={"Origin": "http://tu_pc"}).status == 403


def test_a_name_that_cannot_be_read_matches_no_origin(app):
    maya = Phone(app, "Maya").create()
    assert (
        maya.post(f"/r/{maya.code}/lock", headers={"Host": "a b", "Origin": "null"}).status == 403
    )
