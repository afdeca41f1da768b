"""The application factory."""

from flask import Flask
from flask_compress import Compress

from app.audience import routes as audience
from app.audience.audiences import Audiences
from app.config import Config
from app.game.rooms import Rooms
from app.game.store.room_store import Store
from app.game.store.urls import connect
from app.game.words.packs import load_packs
from app.groups import routes as groups
from app.live.hub import Caps, Hub
from app.routes import assets, door, downloads, editor, errors, events, operations, room, setups
from app.web import guards, metrics, proxy_advice, visitor
from app.web.invites import Invites
from app.web.limits import Limits
from app.web.proxies import behind_proxies
from app.web.render import templating
from app.web.render.assets import Assets
from app.web.services import Services

_MAX_POLLING_VIEWERS = 500  # under --share, where each asks every few seconds


def build(config: Config) -> Flask:
    app = Flask("app", static_folder=None)
    app.config.from_mapping(
        MAX_CONTENT_LENGTH=config.max_request_kb * 1024,
        MAX_FORM_MEMORY_SIZE=config.max_request_kb * 1024,
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_ALGORITHM_STREAMING="gzip",  # for files; events are not among its types
    )
    Compress(app)

    services = _services(config)
    app.extensions["impostor"] = services
    app.extensions["invites"] = Invites(config, services.hub)
    templating.init_app(app, services)

    app.before_request(guards.refuse_own_http2)
    app.before_request(proxy_advice.note_misconfiguration)
    app.before_request(guards.refuse_cross_site)
    app.before_request(visitor.take_language_from_address)
    app.after_request(guards.add_headers)
    app.after_request(visitor.set_cookies)
    app.register_error_handler(Exception, errors.explain)

    app.register_blueprint(door.routes)
    app.register_blueprint(room.routes)
    app.register_blueprint(events.routes(services.hub))
    app.register_blueprint(setups.routes)
    app.register_blueprint(editor.routes)
    app.register_blueprint(downloads.routes)
    app.register_blueprint(groups.routes)
    app.register_blueprint(audience.routes)
    app.register_blueprint(assets.routes(services.assets))
    app.register_blueprint(operations.routes)

    app.wsgi_app = behind_proxies(app.wsgi_app, config)  # type: ignore[method-assign,assignment]
    return app


def _services(config: Config) -> Services:
    backend = connect(config.redis_url)
    rooms = Rooms(
        Store(backend),
        load_packs(config.packs_dir),
        max_petitions=config.max_pending,
        max_guess_length=config.max_guess_length,
    )
    viewers = min(config.max_viewers, _MAX_POLLING_VIEWERS) if config.share else config.max_viewers
    caps = Caps(config.max_streams, config.max_device_streams, config.max_onlookers, viewers)
    return Services(
        config=config,
        rooms=rooms,
        audiences=Audiences(rooms, viewers),
        hub=Hub(rooms, caps, metrics.STREAMS.set),
        limits=Limits(backend, config),
        assets=Assets(),
    )
