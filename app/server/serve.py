"""Serves the app with gunicorn or, where that cannot run, with gevent's own server."""

import logging.config
import os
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
_GRACE_SECONDS = 4

Announce = Callable[[Config], None]
Chore = Callable[[], None]  # done about once a second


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
        "worker_class": "app.server.worker.Worker",
        # Each page may hold an idle connection for its taps, besides its stream.
        "worker_connections": 2 * config.max_streams + SPARE_CONNECTIONS,
        "keepalive": 5,
        "graceful_timeout": _GRACE_SECONDS,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # IMPOSTOR_TRUSTED_PROXIES alone decides
        "logger_class": "app.server.gunicorn_log.Logger",
        "child_exit": _worker_ended,
    }


def with_gunicorn(config: Config, announce: Announce, chore: Chore) -> None:
    from gunicorn.app.base import BaseApplication
    from gunicorn.arbiter import Arbiter

    from app.server.worker import stop_signals_held

    had_terminal = os.isatty(1)

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in gunicorn_settings(config).items():
                self.cfg.set(name, value)
            self.cfg.set("when_ready", lambda _: announce(config))

        def load(self) -> object:
            return create_app(config)

    class Master(Arbiter):  # type: ignore[misc]
        def spawn_worker(self) -> int:
            with stop_signals_held():
                return int(super().spawn_worker())

        def manage_workers(self) -> None:
            super().manage_workers()
            chore()

        def handle_hup(self) -> None:
            # A closed terminal sends the same signal as a request to reload.
            if had_terminal and not os.isatty(1):
                self.handle_term()
            super().handle_hup()

    logging.config.dictConfig(log_config(config.log_level))
    Master(Server()).run()


def _worker_ended(_arbiter: Any, worker: Any) -> None:
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


def with_gevent(config: Config, announce: Announce, chore: Chore) -> None:
    from gevent import monkey

    monkey.patch_all()
    from app.server.lone_server import serve

    logging.config.dictConfig(log_config(config.log_level))
    serve(create_app(config), (config.host, config.port), lambda: announce(config), chore)
