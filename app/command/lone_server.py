"""gevent's own server: one process, for where gunicorn cannot run."""

import logging
import signal
from collections.abc import Callable

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import Input, WSGIHandler, WSGIServer

from app.command.process import LONG_KEEP_ALIVE, prepare
from app.web.bodies import skip_rest, was_broken

log = logging.getLogger(__name__)

_HEADERS_SECONDS = 10


class _Handler(WSGIHandler):  # type: ignore[misc]
    """gevent's own waits for ever, for any part of a request."""

    wsgi_input: Input

    def read_requestline(self) -> str:
        with gevent.Timeout(LONG_KEEP_ALIVE, TimeoutError):
            return str(super().read_requestline())

    def read_request(self, raw_requestline: str) -> bool:
        with gevent.Timeout(_HEADERS_SECONDS, TimeoutError):
            return bool(super().read_request(raw_requestline))

    def run_application(self) -> None:
        body, self.wsgi_input = self.wsgi_input, Input(self.rfile, 0)  # none left for it to skip
        super().run_application()
        body.send_100_continue_enabled = False
        if was_broken(self.environ) or not skip_rest(body):
            self.close_connection = True

    def _handle_client_error(self, _error: Exception) -> tuple[str, bytes]:
        """gevent's own prints a traceback and the request's address."""
        log.warning("bad_request")
        return "400", b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


def serve(
    app: Flask, address: tuple[str, int], announce: Callable[[], None], chore: Callable[[], None]
) -> None:
    named = {"SERVER_NAME": address[0]}  # or it asks DNS, which offline takes seconds
    server = WSGIServer(
        address, app, log=None, error_log=None, handler_class=_Handler, environ=named
    )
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
    gevent.idle()  # waiting polls are answered
    server.stop(timeout=1)
