"""Serves the app with gunicorn and its stock gevent worker."""

import os
import signal
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gevent
from gunicorn.app.base import BaseApplication

from app.command.process import LONG_KEEP_ALIVE, SPARE_CONNECTIONS, prepare
from app.config import Config
from app.lan import netloc
from app.logs import set_up_logs

if TYPE_CHECKING:
    from flask import Flask

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)
_GRACE_SECONDS = 4
_UNANSWERED_MS = 60_000
_LAST_TAPS_SECONDS = 1.5  # a stopping worker accepts connections for another second

_requests_in_progress: set[object] = set()


def serve(config: Config, load: Callable[[], "Flask"], announce: Callable[[], None]) -> None:
    had_terminal = os.isatty(1)

    def stop_if_terminal_closed(arbiter: Any) -> None:
        """A closed terminal sends the same signal as a request to reload."""
        if had_terminal and not os.isatty(1):
            arbiter.halt()

    settings = gunicorn_settings(config) | {
        "when_ready": lambda _arbiter: announce(),
        "post_worker_init": _worker_started,
        "on_reload": stop_if_terminal_closed,
    }
    Server(settings, load).run()


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: dict[str, Any], load: Callable[[], object]) -> None:
        self._settings, self._load = settings, load
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        handlers = _exit_at_once_on_stop()
        app = self._load()
        for number, handler in handlers.items():
            signal.signal(number, handler)
        return app


def gunicorn_settings(config: Config) -> dict[str, Any]:
    has_proxy = config.trusted_proxies or config.public_url or config.share
    return {
        "bind": netloc(config.host, config.port),
        "workers": config.workers,
        "worker_class": "gevent",
        # Each page may hold an idle connection for its taps, besides its stream.
        "worker_connections": 2 * config.max_streams + SPARE_CONNECTIONS,
        # A browser sends a tap again by itself, and each idle connection takes memory.
        "keepalive": LONG_KEEP_ALIVE if has_proxy else 5,
        "graceful_timeout": _GRACE_SECONDS,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # IMPOSTOR_TRUSTED_PROXIES alone decides
        "loglevel": "warning",
        "on_starting": lambda _arbiter: set_up_logs(config.log_level),
        "pre_fork": _restore_metrics_folder,
        "post_fork": lambda _arbiter, _worker: _exit_at_once_on_stop(),
        "post_worker_init": lambda _worker: prepare(),
        "pre_request": lambda _worker, request: _requests_in_progress.add(request),
        "post_request": _request_ended,
        "child_exit": _worker_ended,
    }


def _restore_metrics_folder(_arbiter: Any, _worker: Any) -> None:
    """Systems clean their temporary folder, and a worker cannot boot without this one."""
    if folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        Path(folder).mkdir(mode=0o700, parents=True, exist_ok=True)


def _exit_at_once_on_stop() -> dict[signal.Signals, Any]:
    """A booting worker would stop late or never. This returns the handlers that it replaces."""
    return {number: signal.signal(number, lambda *_: os._exit(0)) for number in _STOP_SIGNALS}


def _worker_started(worker: Any) -> None:
    prepare()
    if sys.platform == "linux":
        # Linux would keep the stream of a phone that vanished for a quarter of an hour.
        for listener in worker.sockets:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNANSWERED_MS)
    gevent.spawn(_stop_promptly, worker)


def _stop_promptly(worker: Any) -> None:
    """Left alone, a stopping worker would wait for streams and idle connections until killed."""
    while worker.alive:
        gevent.sleep(0.2)
    worker.wsgi.extensions["impostor"].hub.close()
    gevent.sleep(_LAST_TAPS_SECONDS)
    while _requests_in_progress:
        gevent.sleep(0.05)
    sys.exit(0)


def _request_ended(_worker: Any, request: Any) -> None:
    """gunicorn gives a refused upload only the keep-alive time, which a slow line outlasts."""
    from app.web.bodies import skip_rest  # the master must not load Flask before gevent's patch

    if request.method == "POST" and (request.body.failed or not skip_rest(request.body)):
        request.force_close()
    _requests_in_progress.discard(request)


def _worker_ended(_arbiter: Any, worker: Any) -> None:
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
