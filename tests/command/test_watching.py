"""Metrics and logs, with two workers."""

import json
import socket
import sys
from contextlib import ExitStack

import pytest

from tests.support.operator import TOKEN, logged, metrics, on_every_worker
from tests.support.phones import Party, Phone
from tests.support.processes import Game, RedisServer, eventually
from tests.support.rounds import catch_the_impostor

# The command, with faults outside Flask whose messages quote the request.
BROKEN = """
import sys
{setup}
import app

def fail(environ):
    raise LookupError(environ["PATH_INFO"], environ["HTTP_COOKIE"])

def create_app(config=None, create=app.create_app):
    import gevent
    flask = create(config)
    def faulty(environ, start_response, serve=flask.wsgi_app):
        if environ["QUERY_STRING"] == "break=request":
            fail(environ)
        if environ["QUERY_STRING"] == "break=background":
            gevent.spawn(fail, environ).join()
        return serve(environ, start_response)
    flask.wsgi_app = faulty
    return flask

app.create_app = create_app
import app.command.__main__
"""


def garble(game, request):
    with socket.create_connection(("127.0.0.1", game.port), timeout=20) as connection:
        connection.sendall(request.encode())
        return connection.recv(100)


@pytest.mark.slow
def test_metrics_add_up_over_workers_and_outlive_one(tmp_path):
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer(tmp_path / "redis"))
        game = stack.enter_context(
            Game(tmp_path, REDIS_URL=redis.url, IMPOSTOR_METRICS_TOKEN=TOKEN)
        )
        for offered in ({}, {"Authorization": "Bearer wrong"}):
            assert Phone(game.url).get("/metrics", headers=offered).status == 404
        maya = Phone(game.url, "Maya").create()
        names = iter(["Leo", "Sara"])

        def join_and_listen():
            assert Phone(game.url, "Maya").join(maya.code).status == 422
            Phone(game.url, next(names)).join(maya.code)
            return maya.listen()

        eventually(lambda: len(game.workers) == 2)
        victim, _ = on_every_worker(game, stack, join_and_listen)
        counts = {
            "impostor_rooms": 1,
            "impostor_rooms_created_total": 1,
            ("impostor_actions_total", "join"): 2,
            ("impostor_refusals_total", "name_taken"): 2,
            "impostor_action_seconds_count": 2,
        }
        assert metrics(game).items() >= {**counts, "impostor_streams": 2}.items()

        victim.kill()
        eventually(lambda: len(set(game.workers) - {victim}) == 2)
        on_every_worker(game, stack, maya.listen)
        assert metrics(game).items() >= {**counts, "impostor_streams": 3}.items()
    assert any("SIGKILL" in entry["event"] for entry in logged(game))


@pytest.mark.slow
def test_gunicorn_run_by_hand_writes_the_same_logs(tmp_path, redis):
    faulty = BROKEN.format(setup="").replace("import app.command.__main__", "from wsgi import app")
    (tmp_path / "faulty.py").write_text(faulty)
    flags = f'-k gevent --no-control-socket --pythonpath "{tmp_path}" -b "$2:$4" faulty:app'
    command = ("sh", "-c", f'exec "{sys.executable}" -m gunicorn {flags}', "sh")
    with Game(tmp_path, command=command, REDIS_URL=redis.url, IMPOSTOR_LOG_LEVEL="debug") as game:
        maya = Phone(game.url, "Maya").create()
        maya.tap("lock")
        for part in ("request", "background"):
            maya.get(f"/r/{maya.code}?break={part}")
    text = game.log.read_text()
    entries = [json.loads(line) for line in text.splitlines() if line.startswith("{")]
    assert {"room_created", "action"} <= {entry["event"] for entry in entries}
    assert [entry["error"] for entry in entries if "trace" in entry] == ["LookupError"] * 2
    assert maya.code not in text and maya.http.cookies["device"] not in text


def test_without_a_token_set_there_are_no_metrics(app):
    assert Phone(app).get("/metrics", headers={"Authorization": "Bearer "}).status == 404


@pytest.mark.slow
@pytest.mark.parametrize(
    "setup",
    ["", "sys.modules['gunicorn'] = None"],
    ids=["gunicorn", "gevent"],
)
def test_logs_are_json_lines_without_tokens_words_names_or_codes(tmp_path, redis, setup):
    command = (sys.executable, "-c", BROKEN.format(setup=setup))
    with Game(tmp_path, command=command, REDIS_URL=redis.url, IMPOSTOR_LOG_LEVEL="debug") as game:
        party = Party(game.url, names=("Maya", "Leonor", "Sara")).to_vote()
        token, path = party.host.http.cookies["device"], f"/r/{party.code}"
        assert party.host.send("guess", word=party.word).status in (403, 409)
        assert b" 400 " in garble(game, f"GET {path} HTTP/9.9\r\n\r\n")
        assert b" 400 " in garble(game, f"GET {path} what is this\r\n\r\n")
        garble(game, f"GET {path} HTTP/1.1\r\nCookie device={token}\r\n\r\n")
        assert party.host.get(f"{path}?break=request").status == 500
        party.host.get(f"{path}?break=background")
        catch_the_impostor(party)
    entries = logged(game)
    assert {"room_created", "action", "refused"} <= {entry["event"] for entry in entries}
    assert [entry["error"] for entry in entries if "trace" in entry] == ["LookupError"] * 2
    said = " ".join(str(value) for e in entries for name, value in e.items() if name != "trace")
    tokens = [phone.http.cookies["device"] for phone in party.phones]
    for secret in (party.code, party.word, *party.ids, *tokens):
        assert secret not in said
