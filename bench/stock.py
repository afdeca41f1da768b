"""The app's rules, store and templates, delivered by flask-sse's stock blueprint.

Each player has a channel, and each action publishes every player's whole screen. It sends no
ticks and wakes at no deadline.
"""

from flask import Flask, Response, request
from flask_sse import ServerSentEventsBlueprint, sse
from msgspec.structs import replace
from redis import BlockingConnectionPool, Redis

from app import create_app
from app.command.process import prepare
from app.config import Config
from app.game.views.personal import personal_of
from app.game.views.shared import SharedViews
from app.web.render.screen import screen
from app.web.services import services
from app.web.visitor import visitor


def create_stock_app() -> Flask:
    config = Config.from_env()
    pool = BlockingConnectionPool.from_url(config.redis_url, max_connections=16)

    class Publisher(ServerSentEventsBlueprint):  # type: ignore[misc]
        redis = Redis(connection_pool=pool)  # the stock property would connect for each event

    publisher = Publisher("publisher", __name__)
    app = create_app(config)
    app.config["REDIS_URL"] = config.redis_url
    app.register_blueprint(sse, url_prefix="/stream")

    @app.after_request
    def publish_screens(response: Response) -> Response:
        if request.method == "POST" and request.view_args:
            rooms = services().rooms
            snapshot = rooms.load(request.view_args["code"])
            room, shared = snapshot.room, SharedViews(snapshot.room)
            for player in room.players:
                viewer = replace(visitor().viewer(), device=player.device)
                personal = personal_of(shared, viewer, rooms.packs)
                html = screen(shared, personal, snapshot.now)
                publisher.publish(html, "room", room.version, channel=f"{room.code}.{player.id}")
        return response

    prepare()  # as the command does
    return app
