"""Requests that are cut short, stall or idle, on both servers."""

import socket
import sys
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from pathlib import Path

import httpx
import pytest

from app import Config
from app.command.serve import gunicorn_settings
from tests.support.operator import SERVERS, logged
from tests.support.phones import Party, Phone
from tests.support.processes import Game

FORM = "Content-Type: application/x-www-form-urlencoded"
PIECE_SECONDS = 1.5
# The command, with less patience. The module may load only once gevent has patched the sockets.
HASTY = f"""
import app, app.command.process
app.command.process.LONG_KEEP_ALIVE = 3
create_app = app.create_app
def hasty(config):
    from app.web import bodies
    bodies.PIECE_SECONDS = {PIECE_SECONDS}
    return create_app(config)
app.create_app = hasty
"""


@pytest.fixture(scope="module", params=["gunicorn", pytest.param("gevent", marks=pytest.mark.slow)])
def game(request, tmp_path_factory, redis):
    command = (sys.executable, "-c", HASTY + SERVERS[request.param])
    settings = {"IMPOSTOR_RATE_LIMITS": "off", "IMPOSTOR_TRUSTED_PROXIES": "1"}
    folder = tmp_path_factory.mktemp("game")
    with Game(folder, workers=1, command=command, REDIS_URL=redis.url, **settings) as game:
        yield game
    assert [entry for entry in logged(game) if entry["level"] == "error"] == []


def posting(game, phone, action, *headers):
    line = socket.create_connection(("127.0.0.1", game.port), timeout=20)
    head = [f"POST /r/{phone.code}/{action} HTTP/1.1", "Host: party.test", "Accept-Language: en"]
    head += [f"Cookie: device={phone.http.cookies['device']}", *headers, "", ""]
    line.sendall("\r\n".join(head).encode())
    return line


def until_closed(line):
    with line.makefile("rb") as replies:
        return replies.read()


@pytest.fixture(scope="module")
def guessing(game):
    party = Party(game.url, guess="typed").to_vote()
    return party.accuse(party.impostor)


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ((FORM, "Content-Length: 15"), b"word=Li"),
        ((FORM, "Transfer-Encoding: chunked"), b"f\r\nword=Li"),
        ((FORM, "Transfer-Encoding: chunked"), b"7\r\nword=Li\r\n"),
        ((FORM, "Transfer-Encoding: chunked"), b"7\r\nword=Li\r\nzz\r\nght\r\n0\r\n\r\n"),
        ((FORM, "Transfer-Encoding: chunked"), b"5\r\nword=Light\r\n0\r\n\r\n"),
        ((FORM, "Transfer-Encoding: chunked"), b"7\r\nword=Li\r\n0\r\nno colon\r\n\r\n"),
        (
            ("Content-Type: multipart/form-data; boundary=x", "Content-Length: 99"),
            b'--x\r\nContent-Disposition: form-data; name="word"\r\n\r\nLi',
        ),
    ],
)
def test_a_guess_that_does_not_arrive_whole_is_not_judged(game, guessing, headers, body):
    with posting(game, guessing.impostor, "guess", *headers) as line:
        line.sendall(body)
        line.shutdown(socket.SHUT_WR)
        reply = until_closed(line)
    assert reply.startswith(b"HTTP/1.1 422") and b"did not arrive whole" in reply
    assert reply.count(b"HTTP/1.1 ") == 1
    assert guessing.host.look().phase == "guess"


@pytest.mark.slow
def test_stalled_posts_are_dropped_while_others_play(game):
    maya = Phone(game.url, "Maya").create()
    framings = {"Content-Length: 900": b"a=b", "Transfer-Encoding: chunked": b"ff\r\na=b"}
    with ExitStack() as stack:
        stalled = []
        for action in ("lock", "nothing") * 10:  # the second is refused without being read
            for framing, start in framings.items():
                stalled.append(stack.enter_context(posting(game, maya, action, FORM, framing)))
                stalled[-1].sendall(start)
        assert Phone(game.url, "Leo").join(maya.code).phase == "lobby"
        assert {until_closed(line)[:12] for line in stalled} == {b"HTTP/1.1 422", b"HTTP/1.1 404"}
    assert maya.look().offers("lock")


@pytest.mark.slow
def test_a_post_that_only_trickles_is_dropped(game):
    maya = Phone(game.url, "Maya").create()
    with posting(game, maya, "lock", FORM, "Content-Length: 100") as line, suppress(OSError):
        for _ in range(100):
            line.sendall(b"a")
            time.sleep(PIECE_SECONDS / 10)
    assert maya.look().offers("lock")


@pytest.mark.slow
@pytest.mark.parametrize("chunked", [False, True])
def test_a_long_list_on_a_slow_line_is_a_fair_post(game, chunked):
    maya = Phone(game.url, "Maya").create()
    body = b"text=Faro%0AAlfajor&padding=" + b"x" * 1_000_000

    def slowly():
        for at in range(0, len(body), 32_000):
            time.sleep(PIECE_SECONDS / 15)
            yield body[at : at + 32_000]

    headers = dict([FORM.split(": ")]) | ({} if chunked else {"Content-Length": str(len(body))})
    assert maya.post(f"/r/{maya.code}/words", content=slowly(), headers=headers).status == 200
    assert maya.look().one("[data-custom-words]")["data-custom-words"] == "2"


def test_a_connection_serves_on_after_a_body_that_was_not_read(game):
    line = HTTPConnection("127.0.0.1", game.port)
    try:
        line.request("POST", "/nothing", b"x" * 300_000)
        first, port = line.getresponse(), line.sock.getsockname()
        first.read()
        line.request("GET", "/healthz")
        assert (first.status, line.getresponse().status) == (404, 200)
        assert line.sock.getsockname() == port
    finally:
        line.close()


@pytest.mark.slow
def test_an_idle_connection_is_closed_in_the_end(game):
    with socket.create_connection(("127.0.0.1", game.port), timeout=20) as line:
        line.sendall(b"GET /healthz HTTP/1.1\r\nHost: party.test\r\n\r\n")
        assert until_closed(line).endswith(b"ok\n")


@pytest.mark.parametrize("proxy", [{"trusted_proxies": 1}, {"public_url": "x"}, {"share": True}])
def test_behind_any_proxy_the_game_outwaits_the_most_patient_one(proxy):
    assert gunicorn_settings(Config(**proxy))["keepalive"] > 120


@pytest.mark.slow
def test_gunicorns_own_http2_is_refused_with_the_reason(tmp_path, redis):
    flags = "-k gevent --no-control-socket --http-protocols h2,h1 --http2-cleartext both"
    script = f'exec "{Path(sys.executable).parent}/gunicorn" {flags} -b "$2:$4" wsgi:app'
    with (
        Game(tmp_path, command=("sh", "-c", script, "sh"), REDIS_URL=redis.url) as game,
        httpx.Client(http1=False, http2=True, verify=False, trust_env=False) as browser,
    ):
        reply = browser.get(game.url)
    assert (reply.http_version, reply.status_code) == ("HTTP/2", 505)
    assert "Leave HTTP/2 to a proxy" in reply.text
