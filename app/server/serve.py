"""Serves the app with gunicorn or, where that cannot run, with gevent's own server."""

import gc
import logging.config
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from app import create_app
from app.config import Config
from app.logs import log_config

# Streams never take these, so a worker that is full of them still answers ordinary requests.
SPARE_CONNECTIONS = 2000
_SPARE_FILES = 100
_GRACE_SECONDS = 3

Announce = Callable[[Config], None]


def streams_that_fit(wanted: int) -> int:
    """Raises the open-file limit as far as is needed and allowed."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = 2 * wanted + SPARE_CONNECTIONS + _SPARE_FILES
    for limit in (needed, hard, 10_240):  # macOS reports no hard limit, yet has one
        if 0 <= soft < limit <= needed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                soft = limit
    return wanted if soft < 0 else min(wanted, max(soft - SPARE_CONNECTIONS, soft // 2))


def gunicorn_settings(config: Config) -> dict[str, Any]:
    host = f"[{config.host}]" if ":" in config.host else config.host
    return {
        "bind": f"{host}:{config.port}",
        "workers": config.workers,
        "worker_class": "gevent",
        # Each page may hold an idle connection for its taps, besides its stream.
        "worker_connections": 2 * config.max_streams + SPARE_CONNECTIONS,
        "keepalive": 5,
        "graceful_timeout": _GRACE_SECONDS,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # IMPOSTOR_TRUSTED_PROXIES alone decides
        "logger_class": "app.server.gunicorn_log.Logger",
        "post_worker_init": _worker_started,
        "child_exit": _worker_ended,
    }


def with_gunicorn(config: Config, announce: Announce) -> None:
    from gunicorn.app.base import BaseApplication

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in gunicorn_settings(config).items():
                self.cfg.set(name, value)
            self.cfg.set("when_ready", lambda _: announce(config))

        def load(self) -> object:
            return create_app(config)

    logging.config.dictConfig(log_config(config.log_level))
    Server().run()


def _worker_started(worker: Any) -> None:
    import gevent

    def end_streams_on_stop() -> None:
        # Or gunicorn would wait for them until its timeout.
        while worker.alive:
            gevent.sleep(0.2)
        worker.wsgi.extensions["impostor"].hub.close()

    gevent.spawn(end_streams_on_stop)
    _tune()


def _worker_ended(_arbiter: Any, worker: Any) -> None:
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


def _tune() -> None:
    import gevent

    gevent.config.track_greenlet_tree = False
    # A full collection walks every open stream, and stops the worker while it does.
    gc.freeze()
    gc.set_threshold(10_000, 5, 1000)


def with_gevent(config: Config, announce: Announce) -> None:
    from gevent import monkey

    monkey.patch_all()
    import gevent
    from gevent.pywsgi import WSGIServer

    logging.config.dictConfig(log_config(config.log_level))
    app = create_app(config)
    server = WSGIServer((config.host, config.port), app, log=None)

    def stop() -> None:
        app.extensions["impostor"].hub.close()
        server.stop(timeout=1)

    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stop)
    server.start()
    _tune()
    announce(config)
    server.serve_forever()
