"""What an action costs with no game: a bare Flask post, one Redis script and eight fixed events.

The script publishes, and one subscriber writes straight to the room's sockets. Nothing is drawn
or compressed, and there are no ticks. Each stream parks a greenlet, so this is no floor for memory.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from app.config import Config
from bench.serving import serve

if TYPE_CHECKING:
    from flask import Flask

# About the app's averages over a game of eight, on the wire.
_EVENT = b"event:room\ndata:" + b"x" * 700 + b"\nid:%b\n\n"
_REPLY = '<main data-version="{}">' + "x" * 1600 + "</main>"
_SCRIPT = """
local version = redis.call('INCR', KEYS[1])
redis.call('PUBLISH', 'floor', ARGV[1] .. ' ' .. version)
return version
"""


def create_floor(config: Config) -> "Flask":
    # Imported late: sockets must wait for gevent's patch in the worker.
    import gevent
    from flask import Flask, Response, request
    from redis import BlockingConnectionPool, Redis

    app = Flask(__name__)
    redis: Any = Redis(connection_pool=BlockingConnectionPool.from_url(config.redis_url))
    next_version = redis.register_script(_SCRIPT)
    listeners: dict[str, set[Any]] = defaultdict(set)

    @app.get("/healthz")
    def health() -> str:
        return "ok"

    @app.post("/r/<code>/tap")
    def tap(code: str) -> str:
        return _REPLY.format(next_version([f"floor:{code}"], [code]))

    @app.get("/r/<code>/events")
    def events(code: str) -> Response:
        client = request.environ["gunicorn.socket"]

        def body() -> Iterator[bytes]:
            yield _EVENT % b"0"
            listeners[code].add(client)
            with suppress(OSError):
                client.recv(1)  # until the page hangs up
            listeners[code].remove(client)

        return Response(body(), mimetype="text/event-stream")

    def deliver() -> None:
        for message in subscriber.listen():
            code, version = message["data"].split()
            event = _EVENT % version
            chunk = b"%x\r\n%b\r\n" % (len(event), event)
            for client in list(listeners[code.decode()]):
                with suppress(OSError):
                    client.sendall(chunk)

    subscriber = redis.pubsub(ignore_subscribe_messages=True)
    subscriber.subscribe("floor")
    gevent.spawn(deliver)
    return app


if __name__ == "__main__":
    serve(create_floor)
