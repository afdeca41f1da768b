"""The same rules, store and templates, delivered the way flask-sse's README does it.

The stock blueprint streams a channel a player, and each action publishes every player's whole
screen. It gets the app's gunicorn settings, garbage collection and cached roster, and it sends
no ticks and wakes at no deadline, so what is compared is the delivery alone.
"""

import logging.config
from typing import TYPE_CHECKING

from gunicorn.app.base import BaseApplication

from app import create_app
from app.config import Config
from app.logs import log_config
from app.server.serve import gunicorn_settings

if TYPE_CHECKING:
    from flask import Flask


def create_baseline(config: Config) -> "Flask":
    # Imported late: sockets must wait for gevent's patch in the worker.
    from flask import request
    from flask_sse import sse

    from app.game.rules.move import Move
    from app.game.store.hashes import Snapshot
    from app.game.views.base import Viewer
    from app.game.views.personal import personal_of
    from app.game.views.roster import roster_of
    from app.game.views.stage import stage_of
    from app.web.http.visitor import visitor
    from app.web.render.pages import renderer
    from app.web.render.renderer import Renderer

    app = create_app(config)
    app.config["REDIS_URL"] = config.redis_url
    app.register_blueprint(sse, url_prefix="/stream")
    rooms = app.extensions["impostor"].rooms
    act = rooms.act
    listeners: dict[str, tuple[Viewer, Renderer]] = {}

    @app.before_request
    def note_the_language() -> None:
        if request.endpoint == "sse.stream":
            listeners[request.args["channel"]] = visitor().viewer(), renderer()

    def act_and_publish(loaded: Snapshot, move: Move) -> Snapshot:
        saved: Snapshot = act(loaded, move)
        room = saved.room
        stage, roster = stage_of(room), roster_of(room)
        for player in room.players:
            channel = f"{room.code}.{player.id}"
            if channel in listeners:
                viewer, page = listeners[channel]
                personal = personal_of(room, viewer, rooms.packs)
                html = page.room(stage, roster, personal, room.version, saved.now)
                sse.publish(html, type="room", id=room.version, channel=channel)
        return saved

    rooms.act = act_and_publish
    return app


class Server(BaseApplication):  # type: ignore[misc]
    def load_config(self) -> None:
        for name, value in gunicorn_settings(Config.from_env()).items():
            self.cfg.set(name, value)

    def load(self) -> "Flask":
        return create_baseline(Config.from_env())


if __name__ == "__main__":
    logging.config.dictConfig(log_config(Config.from_env().log_level))
    Server().run()
