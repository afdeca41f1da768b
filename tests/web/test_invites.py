"""The lobby's link either works for a phone, or says why not."""

import pytest

from app import Config, create_app
from app.web import invites
from tests.support.phones import Phone

REASON = "Only this computer can open this link"


@pytest.mark.parametrize(
    ("listens_on", "lan", "port"), [("127.0.0.1", "192.168.1.7", 8101), ("0.0.0.0", None, 8102)]
)
def test_a_game_that_no_phone_can_reach_says_so(monkeypatch, listens_on, lan, port):
    monkeypatch.setattr(invites, "lan_address", lambda: lan)
    maya = Phone(create_app(Config(host=listens_on)), "Maya", Host=f"localhost:{port}").create()
    lobby = maya.look()
    assert lobby.words_in("#link") == f"http://localhost:{port}/r/{maya.code}"
    assert REASON in lobby.text and "Wi-Fi" not in lobby.text


def test_the_real_server_on_loopback_offers_no_lan_link(game):
    maya = Phone(game.url, "Maya").create()
    assert maya.look().words_in("#link") == f"{game.url}/r/{maya.code}"
    assert REASON in maya.look().text
