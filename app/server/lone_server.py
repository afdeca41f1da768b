"""gevent's own server: one process, for where gunicorn cannot run."""

import logging
import signal
from collections.abc import Callable

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from app.server.process import prepare

log = logging.getLogger(__name__)


class _Handler(WSGIHandler):  # type: ignore[misc]
    def _handle_client_error(self, _error: Exception) -> tuple[str, bytes]:
        """gevent's own prints a traceback and the request's address."""
        log.warning("bad_request")
        return "400", b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


def serve(
    app: Flask, address: tuple[str, int], announce: Callable[[], None], chore: Callable[[], None]
) -> None:
    server = WSGIServer(address, app, log=None, error_log=None, handler_class=_Handler)
    stopping = Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # Windows has no SIGHUP, and nohup asks that it be ignored.
        number = getattr(signal, name, None)
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            gevent.signal_handler(number, stopping.set)
    server.start()
    prepare()
    announce()
    while not stopping.wait(1):
        chore()
    app.extensions["impostor"].hub.close()
    server.stop(timeout=1)
