"""Wires the app together."""

from flask import Flask

from app.config import Config
from app.game.rooms import Rooms
from app.game.store.hashes import Store
from app.game.store.urls import connect
from app.game.words.packs import load_packs
from app.live.hub import Caps, Hub
from app.web import metrics
from app.web.http import guards, visitor
from app.web.http.limits import Limits
from app.web.http.proxies import BehindProxies
from app.web.render.assets import Assets
from app.web.render.templates import Templates
from app.web.routes import assets, door, errors, events, operations, room
from app.web.services import Services


def build(config: Config) -> Flask:
    services = _services(config)
    app = Flask("app", static_folder=None)
    app.extensions["impostor"] = services
    app.config["MAX_CONTENT_LENGTH"] = config.max_request_kb * 1024
    for blueprint in (door.routes, room.routes, operations.routes, assets.routes(services.assets)):
        app.register_blueprint(blueprint)
    app.register_blueprint(events.routes(services.hub))
    app.before_request(guards.refuse_cross_site)
    app.after_request(guards.finish)
    app.after_request(visitor.remember)
    app.register_error_handler(Exception, errors.explain)
    if config.trusted_proxies:
        app.wsgi_app = BehindProxies(app.wsgi_app, config.trusted_proxies)  # type: ignore[method-assign]
    return app


def _services(config: Config) -> Services:
    backend = connect(config.redis_url)
    rooms = Rooms(
        Store(backend),
        load_packs(config.packs_dir),
        max_petitions=config.max_pending,
        max_guess_length=config.max_guess_length,
    )
    caps = Caps(config.max_streams, config.max_device_streams, config.max_onlookers)
    files = Assets()
    return Services(
        config=config,
        rooms=rooms,
        hub=Hub(rooms, caps, metrics.STREAMS.set),
        limits=Limits(backend, config),
        assets=files,
        templates=Templates(files, rooms.packs, config),
    )
