"""The same rules, store and templates, delivered by stock flask-sse.

Its blueprint streams a channel a player, and each action publishes every player's whole screen
through one shared Redis client. It has the app's gunicorn settings, garbage collection and caches,
and it sends no ticks and wakes at no deadline, so what is compared is the delivery alone.

The imports are late because sockets must wait for gevent's patch in the worker.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from app import create_app
from app.config import Config
from bench.serving import serve

if TYPE_CHECKING:
    from flask import Flask

    from app.game.rules.move import Move
    from app.game.store.room_store import Snapshot

Draw = Callable[["Snapshot"], str]

_MAX_PUBLISHING = 16  # connections, of which it opens only as many as are busy at once


def _screen_drawer() -> Draw:
    """Draws the whole screen of whoever made this request, then and later."""
    from app.game.views.personal import personal_of
    from app.game.views.public import public_of
    from app.web.render.pages import renderer
    from app.web.services import services
    from app.web.visitor import visitor

    viewer, page, packs = visitor().viewer(), renderer(), services().rooms.packs

    def draw(snapshot: "Snapshot") -> str:
        public = public_of(snapshot.room)
        return page.screen(public, personal_of(public, viewer, packs), snapshot.now)

    return draw


def create_baseline(config: Config) -> "Flask":
    from flask import request
    from flask_sse import ServerSentEventsBlueprint, sse
    from redis import BlockingConnectionPool, Redis

    pool = BlockingConnectionPool.from_url(config.redis_url, max_connections=_MAX_PUBLISHING)

    class Publisher(ServerSentEventsBlueprint):  # type: ignore[misc]
        redis = Redis(connection_pool=pool)  # the stock property connects anew on each use

    publisher = Publisher("publisher", __name__)
    app = create_app(config)
    app.config["REDIS_URL"] = config.redis_url
    app.register_blueprint(sse, url_prefix="/stream")
    rooms = app.extensions["impostor"].rooms
    act = rooms.act
    listeners: dict[str, Draw] = {}

    @app.before_request
    def note_the_listener() -> None:
        if request.endpoint == "sse.stream":
            listeners[request.args["channel"]] = _screen_drawer()

    def act_and_publish(loaded: "Snapshot", move: "Move") -> "Snapshot":
        saved: Snapshot = act(loaded, move)
        room = saved.room
        for player in room.players:
            channel = f"{room.code}.{player.id}"
            if draw := listeners.get(channel):
                publisher.publish(draw(saved), type="room", id=room.version, channel=channel)
        return saved

    rooms.act = act_and_publish
    return app


if __name__ == "__main__":
    serve(create_baseline)
