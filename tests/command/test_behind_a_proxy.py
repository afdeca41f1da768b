"""The game behind an operator's own nginx: under a path, and set up wrongly."""

import pytest

from tests.support.nginx import nginx
from tests.support.operator import complaints
from tests.support.phones import Phone
from tests.support.processes import Game, free_port

pytestmark = pytest.mark.slow


def site(port, location, upstream):
    return f"server {{ listen 127.0.0.1:{port}; location {location} {{ proxy_pass {upstream}; }} }}"


def test_with_only_proxy_pass_the_page_and_the_log_name_the_setting_that_mends_it(tmp_path):
    port = free_port()
    with Game(tmp_path) as game, nginx(tmp_path, port, site(port, "/", game.url)) as url:
        for _ in range(2):
            refused = Phone(url, Origin=url).post("/rooms", {"name": "Maya"})
            assert refused.status == 403 and "IMPOSTOR_PUBLIC_URL" in refused.alert
        game.stop()
        (complaint,) = complaints(game)
        assert "IMPOSTOR_PUBLIC_URL" in complaint["advice"]
        with Game(tmp_path, port=game.port, IMPOSTOR_PUBLIC_URL=url):
            maya = Phone(url, "Maya", Origin=url).create()
            assert maya.look().words_in("#link") == f"{url}/r/{maya.code}"


@pytest.mark.parametrize(
    ("settings", "headers", "named"),
    [
        ({}, {"X-Forwarded-For": "192.0.2.7"}, "Set IMPOSTOR_TRUSTED_PROXIES"),
        ({"IMPOSTOR_TRUSTED_PROXIES": "1"}, {}, "without X-Forwarded-For"),
    ],
)
def test_the_log_says_when_all_players_would_share_one_address(tmp_path, settings, headers, named):
    with Game(tmp_path, **settings) as game:
        Phone(game.url, "Maya", Origin=game.url, **headers).create()
    (complaint,) = complaints(game)
    assert named in complaint["advice"]
