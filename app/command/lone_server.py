"""Serves the app with gevent's own server, in one process, where gunicorn cannot run."""

import signal
import socket
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import gevent
from gevent import monkey
from gevent.event import Event

from app.background import BackgroundStderr
from app.command.process import LONG_KEEP_ALIVE, prepare
from app.config import Config

if TYPE_CHECKING:
    from flask import Flask, Response


def serve(config: Config, load: Callable[[], "Flask"], announce: Callable[[], None]) -> None:
    monkey.patch_all()
    from gevent.pywsgi import WSGIServer

    socket.setdefaulttimeout(LONG_KEEP_ALIVE)  # or it waits for ever for a phone that has gone
    app = load()
    app.after_request(_hang_up_after_broken_body)
    named = {"SERVER_NAME": config.host}  # or it asks DNS, which offline takes seconds
    server = WSGIServer((config.host, config.port), app, log=None, error_log=None, environ=named)
    stopping = Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # Windows has no SIGHUP, and nohup asks that it be ignored.
        number = getattr(signal, name, None)
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            gevent.signal_handler(number, stopping.set)
    server.start()
    prepare()
    announce()
    sys.stderr = BackgroundStderr()  # gevent prints there when a request's headers break off
    stopping.wait()
    app.extensions["impostor"].hub.close()
    gevent.idle()  # waiting polls are answered
    server.stop(timeout=1)


def _hang_up_after_broken_body(response: "Response") -> "Response":
    from app.web.bodies import was_broken

    if was_broken():
        response.headers["Connection"] = "close"
    return response
