"""Wires the app together."""

from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask
from flask_compress import Compress

from app.config import Config
from app.game.rooms import Rooms
from app.game.store.room_store import Store
from app.game.store.urls import connect
from app.game.words.packs import load_packs
from app.groups import routes as groups
from app.live.hub import Caps, Hub
from app.routes import assets, door, errors, events, operations, room, setups
from app.web import guards, metrics, visitor
from app.web.bodies import with_whole_bodies
from app.web.invites import Invites
from app.web.limits import Limits
from app.web.proxies import BehindProxies, BehindTunnel
from app.web.render.assets import Assets
from app.web.render.templates import Templates
from app.web.services import Services


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook here is async, and Flask would inspect each at every request."""
        return func


def build(config: Config) -> Flask:
    services = _services(config)
    app = _App("app", static_folder=None)
    app.extensions["impostor"] = services
    app.extensions["invites"] = Invites(config, services.hub)
    most = config.max_request_kb * 1024
    app.config.update(MAX_CONTENT_LENGTH=most, MAX_FORM_MEMORY_SIZE=most)
    app.config.update(COMPRESS_ALGORITHM="gzip", COMPRESS_ALGORITHM_STREAMING="gzip")
    Compress(app)
    for module in (door, room, setups, groups, operations):
        app.register_blueprint(module.routes)
    app.register_blueprint(assets.routes(services.assets))
    app.register_blueprint(events.routes(services.hub))
    app.before_request(guards.refuse_own_http2)
    app.before_request(guards.refuse_cross_site)
    app.after_request(guards.add_headers)
    app.after_request(visitor.remember)
    app.register_error_handler(Exception, errors.explain)
    app.wsgi_app = _behind(config, with_whole_bodies(app.wsgi_app))  # type: ignore[method-assign,assignment]
    return app


def _behind(config: Config, app: WSGIApplication) -> WSGIApplication:
    if config.share:
        return BehindTunnel(app, config.host)
    return BehindProxies(app, config.trusted_proxies) if config.trusted_proxies else app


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
