"""Our own worker takes a stream's socket over. Under any other server it is a plain response."""

import sys
from http.client import HTTPConnection

import pytest

from tests.support.phones import Page, Party, Phone
from tests.support.processes import Game, eventually

pytestmark = pytest.mark.slow

# Serves the game. `/open` counts the streams, and how many of them the server is still answering.
WATCHED = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
from gevent import monkey; monkey.patch_all()
from gevent.pywsgi import WSGIServer
from gunicorn.app.base import BaseApplication
from werkzeug.wsgi import ClosingIterator
from app import create_app

server, host, port = sys.argv[1], sys.argv[3], int(sys.argv[5])
answering = set()

def load():
    app = create_app()
    game, streams = app.wsgi_app, app.extensions["impostor"].hub.streams

    def watched(environ, start_response):
        if environ["PATH_INFO"] == "/open":
            start_response("200 OK", [])
            return [b"%d %d" % (len(streams), len(answering))]
        body, request = game(environ, start_response), object()
        if environ["PATH_INFO"].endswith("/events"):
            answering.add(request)
        return ClosingIterator(body, lambda: answering.discard(request))

    app.wsgi_app = watched
    return app

class Gunicorn(BaseApplication):
    def load_config(self):
        self.cfg.set("bind", f"{host}:{port}")
        self.cfg.set("worker_class", server)
        self.cfg.set("control_socket_disable", True)

    def load(self):
        return load()

WSGIServer((host, port), load()).serve_forever() if server == "pywsgi" else Gunicorn().run()
"""
OURS = "app.command.worker.Worker"


@pytest.fixture(scope="module", params=[OURS, "gevent", "pywsgi"])
def server(request):
    return request.param


@pytest.fixture(scope="module")
def game(server, redis, tmp_path_factory):
    command = (sys.executable, "-c", WATCHED, server)
    with Game(tmp_path_factory.mktemp("game"), command=command, REDIS_URL=redis.url) as game:
        yield game


def streams_and_requests(game):
    return tuple(map(int, Phone(game.url).get("/open").response.text.split()))


def test_only_our_worker_lets_the_request_go_while_its_stream_plays_on(game, server):
    party = Party(game.url)
    leo = party.others[0]
    with leo.listen() as events:
        events.phase("lobby")
        leo.tap("ready")
        assert Page(events.until("room")).offers("unready")
        assert streams_and_requests(game) == (1, 0 if server == OURS else 1)
        leo.tap("leave")
        assert events.until("closed") == "unseated"
        assert events.next() == (None, None)
    eventually(lambda: streams_and_requests(game) == (0, 0))


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_page_that_hangs_up_leaves_no_stream_behind(game, method):
    maya = Phone(game.url, "Maya").create()
    connection = HTTPConnection("127.0.0.1", game.port, timeout=20)
    connection.request(method, f"/r/{maya.code}/events")
    with connection.getresponse() as response:
        assert response.status == 200
        assert response.getheader("Content-Length") is None
    connection.close()
    eventually(lambda: streams_and_requests(game) == (0, 0))
