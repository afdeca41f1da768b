"""Serves the app with gunicorn or, where that cannot run, with gevent's own server."""

import logging.config
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.command.process import LONG_KEEP_ALIVE
from app.config import Config
from app.lan import netloc
from app.logs import log_config

if TYPE_CHECKING:
    from flask import Flask

# Streams never take these, so a worker that is full of them still answers ordinary requests.
SPARE_CONNECTIONS = 2000
_SPARE_FILES = 100
_GRACE_SECONDS = 4

Load = Callable[[], "Flask"]
Announce = Callable[[], None]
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
    has_proxy = config.trusted_proxies or config.public_url or config.share
    return {
        "bind": netloc(config.host, config.port),
        "workers": config.workers,
        "worker_class": "app.command.worker.Worker",
        # Each page may hold an idle connection for its taps, besides its stream.
        "worker_connections": 2 * config.max_streams + SPARE_CONNECTIONS,
        # A browser sends a tap again by itself, and each idle connection takes memory.
        "keepalive": LONG_KEEP_ALIVE if has_proxy else 5,
        "graceful_timeout": _GRACE_SECONDS,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # IMPOSTOR_TRUSTED_PROXIES alone decides
        "logger_class": "app.command.gunicorn_log.Logger",
        "child_exit": _worker_ended,
    }


def with_gunicorn(config: Config, load: Load, announce: Announce, chore: Chore) -> None:
    from gunicorn.app.base import BaseApplication
    from gunicorn.arbiter import Arbiter

    from app.command.worker import stop_signals_held

    had_terminal = os.isatty(1)

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in gunicorn_settings(config).items():
                self.cfg.set(name, value)
            self.cfg.set("when_ready", lambda _: announce())

        def load(self) -> object:
            return load()

    class Master(Arbiter):  # type: ignore[misc]
        def spawn_worker(self) -> int:
            _restore_metrics_folder()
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


def _restore_metrics_folder() -> None:
    """Systems clean their temporary folder, and a worker cannot boot without this one."""
    folder = Path(os.environ["PROMETHEUS_MULTIPROC_DIR"])
    with suppress(FileExistsError):
        folder.mkdir(mode=0o700, parents=True)


def _worker_ended(_arbiter: Any, worker: Any) -> None:
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


def with_gevent(config: Config, load: Load, announce: Announce, chore: Chore) -> None:
    from gevent import monkey

    monkey.patch_all()
    from app.command.lone_server import serve

    logging.config.dictConfig(log_config(config.log_level))
    serve(load(), (config.host, config.port), announce, chore)
