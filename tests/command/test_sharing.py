"""--share, against a stand-in for cloudflared. The real one is never on the PATH."""

import json
import re
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psutil
import pytest

from app import Config, create_app
from app.command import tunnel
from app.config import ConfigError
from app.web.invites import qr_svg
from tests.support.classes import Class
from tests.support.launchers import said
from tests.support.operator import SERVERS, is_running, on_every_worker
from tests.support.phones import Party, Phone
from tests.support.processes import COMMAND, ROOT, Game, eventually, free_port
from tests.support.rounds import catch_the_impostor

# The command, which reports and stops any look-up of a name that the stand-in gave.
WATCHED = """
import sys
def watch(event, args):
    if event.startswith("socket.") and "trycloudflare" in repr(args):
        print("CALLED THE TUNNEL", flush=True)
        raise OSError
sys.addaudithook(watch)
"""


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        script = ROOT / "tests/support/cloudflared.py"
        (folder / "cloudflared").write_text(
            f'#!/bin/sh\nexec "{sys.executable}" -I "{script}" "$@"'
        )
        (folder / "cloudflared").chmod(0o755)
        self.env = {"PATH": str(folder), "STAND_IN": str(folder), "TUNNEL_NAME": "the-operators"}

    def __getitem__(self, name):
        return json.loads((self.folder / "running.json").read_text())[name]

    def friend(self, name, address="203.0.113.7", **headers):
        phone = Phone(self["address"], name)
        phone.http = httpx.Client(
            base_url=self["address"],
            transport=ToLoopback(self["port"]),
            headers={"Accept-Language": "en", "Stand-In-Visitor": address, **headers},
            follow_redirects=True,
            timeout=30,
            trust_env=False,
        )
        return phone


class ToLoopback(httpx.HTTPTransport):
    def __init__(self, port):
        super().__init__(verify=False, limits=httpx.Limits(max_keepalive_connections=0))
        self.port = port

    def handle_request(self, request):
        url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        moved = httpx.Request(request.method, url, headers=request.headers, content=request.read())
        moved.extensions = request.extensions
        return super().handle_request(moved)


@pytest.fixture
def stand_in(tmp_path):
    return StandIn(tmp_path)


@pytest.fixture
def share(tmp_path, stand_in, redis):
    def start(server="gunicorn", **env):
        command = (sys.executable, "-c", WATCHED + SERVERS[server], "--share")
        return Game(tmp_path, command=command, REDIS_URL=redis.url, **stand_in.env, **env)

    return start


@pytest.mark.slow
@pytest.mark.parametrize("server", SERVERS)
def test_friends_far_away_play_by_the_tunnels_address_with_nothing_else_set(
    share, stand_in, server
):
    with share(server) as game:
        assert time.time() > stand_in["in_dns_at"]
        address, party = stand_in["address"], Party(game.url, names=("Maya", "Leo"))
        sara = stand_in.friend("Sara", Origin=address, **{"X-Forwarded-Host": "other.test"})
        assert "Secure" in sara.get("/").response.headers["Set-Cookie"]
        assert "Secure" not in party.host.get("/").response.headers["Set-Cookie"]
        sara.join(party.code)
        for phone in (party.host, sara):
            link = f"{address}/r/{party.code}"
            assert phone.look().words_in("#link") == link
            picture = party.host.look().one("img")["src"]  # only the host's lobby shows it
            assert phone.get(picture).response.content == qr_svg(link)
        party.phones.append(sara)
        party.others.append(sara)
        party.ids = party.host.look().ids
        catch_the_impostor(party.to_vote())
        started = game.children
    assert game.process.returncode == 0 and not any(map(is_running, started))
    text = game.log.read_text()
    assert f"El Impostor: {address}\n" in text and "now public" in text and "CALLED" not in text


@pytest.mark.slow
def test_each_friend_has_a_limit_of_their_own_and_cannot_claim_anothers(share, stand_in):
    def creates(address, **headers):
        return stand_in.friend("", address, **headers).post("/rooms", {"name": "Maya"}).status

    with share(IMPOSTOR_ROOMS_PER_HOUR="1"):
        assert [creates("203.0.113.21"), creates("203.0.113.22")] == [200, 200]
        assert creates("203.0.113.21", **{"X-Forwarded-For": "203.0.113.23"}) == 429


@pytest.mark.slow
def test_a_class_of_120_is_dealt_in_within_the_tunnels_limit(share, stand_in):
    """Each pupil opens what its page describes, as a browser would."""

    def follow(pupil):
        page = pupil.visit()
        assert page.phase == "lobby" and "sse-connect" not in page.text
        version = re.search(r'data-version="(\d+)"', page.text)[1]
        all_seated.wait(60)
        return pupil.get(f"/r/{pupil.code}?brief&after={version}", headers={"HX-Request": "true"})

    all_seated = threading.Barrier(120)
    with share() as game, ThreadPoolExecutor(120) as phones:
        group = Class(game.url)
        pupils = [group.stranger(f"Pupil {number}") for number in range(120)]
        for pupil in pupils:
            pupil.http = stand_in.friend(pupil.name).http
            pupil.enter()
        group.tap("split", size=8)
        assert {reply.status for reply in phones.map(follow, pupils)} <= {200, 204}


def test_a_phone_on_the_lan_cannot_pass_for_the_tunnel():
    app = create_app(Config(share=True, rooms_per_hour=1))

    def creates(claimed):
        headers = dict.fromkeys(("Cf-Connecting-Ip", "X-Forwarded-For"), claimed)
        return app.test_client().post(
            "/rooms",
            data={"name": "Maya"},
            headers={**headers, "X-Forwarded-Proto": "https"},
            environ_base={"REMOTE_ADDR": "192.168.1.30"},
        )

    assert "Secure" not in creates("203.0.113.1").headers["Set-Cookie"]
    assert creates("203.0.113.2").status_code == 429


@pytest.mark.slow
@pytest.mark.parametrize(("server", "end"), [("gunicorn", "dies"), ("gevent", "is revoked")])
def test_every_worker_follows_a_tunnel_that_restarts(share, stand_in, server, end):
    with share(server) as game, ExitStack() as stack:
        maya, old = Phone(game.url, "Maya").create(), stand_in["address"]

        def on_each_worker():
            if server == "gevent":
                return [stack.enter_context(maya.listen())]
            return on_every_worker(game, stack, maya.listen).values()

        pages = on_each_worker()
        (stand_in.folder / "offline").touch()
        if end == "dies":
            psutil.Process(stand_in["pid"]).kill()
        else:
            (stand_in.folder / "revoked").touch()
        eventually((stand_in.folder / "tried").exists)
        eventually(lambda: "The tunnel has closed" in game.log.read_text())
        (stand_in.folder / "offline").unlink()
        eventually(lambda: "address has changed" in game.log.read_text(), 40)
        link = f"{stand_in['address']}/r/{maya.code}"
        for events in pages:
            assert old in events.phase("lobby").text
            while events.next()[0]:  # it ends, and the page reconnects
                pass
        eventually(lambda: all(link in events.phase("lobby").text for events in on_each_worker()))
        assert list(stand_in.friend("Leo").join(maya.code).ids) == ["Maya", "Leo"]
    assert f"El Impostor: {stand_in['address']}\n" in game.log.read_text()


@pytest.mark.slow
def test_the_tunnel_closes_even_if_the_command_is_killed(share, stand_in):
    with share() as game:
        cloudflared = psutil.Process(stand_in["pid"])
        game.kill()
        eventually(lambda: not is_running(cloudflared))


@pytest.mark.slow
def test_a_tunnel_that_does_not_open_stops_the_command_with_its_reason(tmp_path, stand_in):
    (tmp_path / "offline").touch()
    flags = "--host", "127.0.0.1", "--port", str(free_port()), "--data-dir", tmp_path / "data"
    code, text = said([*COMMAND, "--share", *flags], cwd=ROOT, env=stand_in.env)
    assert code == 1 and "opened no tunnel" in text and "no such host" in text
    assert "El Impostor: " not in text


@pytest.mark.parametrize(
    ("system", "how"), [("win32", "winget"), ("darwin", "brew"), ("linux", "/releases")]
)
def test_without_the_program_it_says_how_to_install_it_here(monkeypatch, system, how):
    config = Config(share=True)
    monkeypatch.setattr(tunnel.shutil, "which", lambda name: None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(ConfigError, match=how):
        tunnel.find_program(config)


def test_settings_that_sharing_would_overrule_are_refused():
    with pytest.raises(ConfigError, match="unset IMPOSTOR_TRUSTED_PROXIES"):
        tunnel.find_program(Config(share=True, trusted_proxies=1))
