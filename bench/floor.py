"""What an action costs with no game: a bare Flask post, one Redis script and eight fixed events.

Nothing is drawn or compressed, and there are no ticks.
"""

import os
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import gevent
from flask import Flask, Response
from gevent.queue import Queue
from redis import BlockingConnectionPool, Redis

# These are about the app's average sizes on the wire.
_EVENT = b"event:room\ndata:" + b"x" * 700 + b"\nid:%b\n\n"
_REPLY = '<main data-version="{}">' + "x" * 1600 + "</main>"
_SCRIPT = """
local version = redis.call('INCR', KEYS[1])
redis.call('PUBLISH', 'floor', ARGV[1] .. ' ' .. version)
return version
"""


def create_floor_app() -> Flask:
    app = Flask(__name__)
    redis: Any = Redis(connection_pool=BlockingConnectionPool.from_url(os.environ["REDIS_URL"]))
    next_version = redis.register_script(_SCRIPT)
    queues: dict[str, list[Queue]] = defaultdict(list)

    @app.get("/healthz")
    def health() -> str:
        return "ok"

    @app.post("/r/<code>/tap")
    def tap(code: str) -> str:
        return _REPLY.format(next_version([f"floor:{code}"], [code]))

    @app.get("/r/<code>/events")
    def events(code: str) -> Response:
        versions = Queue(items=[b"0"])
        queues[code].append(versions)
        body: Iterator[bytes] = (_EVENT % version for version in versions)
        return Response(body, mimetype="text/event-stream")

    def deliver() -> None:
        for message in subscriber.listen():
            code, version = message["data"].split()
            for versions in queues[code.decode()]:
                versions.put(version)

    subscriber = redis.pubsub(ignore_subscribe_messages=True)
    subscriber.subscribe("floor")
    gevent.spawn(deliver)
    return app
