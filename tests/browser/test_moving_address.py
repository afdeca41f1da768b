import sys

import pytest
from playwright.sync_api import expect

from tests.support.operator import SERVERS
from tests.support.processes import Game

pytestmark = pytest.mark.slow
# The command on a laptop whose address is in a file. It listens on loopback all the same.
ON_A_LAPTOP = """
import os, pathlib, app.lan
app.lan.lan_address = lambda: pathlib.Path(os.environ["NETWORK"]).read_text()
app.lan.is_everywhere = lambda host: True
"""


@pytest.mark.parametrize("server", SERVERS)
def test_an_open_lobby_follows_the_laptop_to_another_network(tmp_path, redis, player, server):
    (network := tmp_path / "network").write_text("192.168.1.7")
    command = (sys.executable, "-c", ON_A_LAPTOP + SERVERS[server])
    with Game(tmp_path, command=command, REDIS_URL=redis.url, NETWORK=str(network)) as game:
        maya = player(game.url, "Maya")
        code = maya.create()
        expect(maya["#link"]).to_have_text(f"http://192.168.1.7:{game.port}/r/{code}")
        maya.page.wait_for_load_state()
        with maya.page.expect_response(lambda response: "qr.svg" in response.url):
            network.write_text("10.0.0.5")
        expect(maya["#link"]).to_have_text(f"http://10.0.0.5:{game.port}/r/{code}")
