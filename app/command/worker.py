"""gunicorn's gevent worker, made to stop promptly."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

from app.command.process import prepare

_IDLE_SECONDS = 0.5  # a connection that is younger may have a tap on its way
_STOP_SIGNALS = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT, signal.SIGHUP}


@contextmanager
def stop_signals_held() -> Iterator[None]:
    """For the master, while it forks a worker, which lets them in once it has its own handlers.

    Until then the worker has the master's, and those put a signal on a queue that it never reads.
    """
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Worker(GeventWorker):  # type: ignore[misc]
    def init_signals(self) -> None:
        super().init_signals()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._leave_if_booting()
        super().handle_exit(sig, frame)

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        self._leave_if_booting()
        super().handle_quit(sig, frame)

    def _leave_if_booting(self) -> None:
        """It serves nobody yet, and loading the app may outlast the master's patience."""
        if not self.booted:
            os._exit(0)  # an exception could be swallowed by whatever the signal interrupted

    def load_wsgi(self) -> None:
        # Imported late: the master loads this module, and sockets must wait for gevent's patch.
        from app.web.bodies import skip_rest

        super().load_wsgi()
        self._skip_rest = skip_rest
        self._flask: Any = self.wsgi

    def run(self) -> None:
        self._waiting: dict[Any, tuple[float, gevent.Timeout]] = {}
        prepare()
        gevent.spawn(self._let_go_on_stop)
        super().run()

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        """gunicorn would give an unread body as long as it gives an idle connection."""
        super().handle_request(listener_name, req, sock, addr)
        is_read = getattr(req.body.reader, "length", None) == 0  # a chunked one has no length
        if req.body.failed or not (is_read or self._skip_rest(req.body)):
            raise StopIteration  # how gunicorn is told to hang up

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """Entered while a connection waits for its next request."""
        connection = gevent.getcurrent()
        with super().timeout_ctx() as timeout:
            self._waiting[connection] = time.monotonic(), timeout
            try:
                yield
            finally:
                del self._waiting[connection]

    def _let_go_on_stop(self) -> None:
        """gunicorn would wait for streams and idle connections until it is killed."""
        while True:
            gevent.sleep(0.2)
            if not self.alive:
                self._flask.extensions["impostor"].hub.close()
                for connection in list(self._waiting):
                    gevent.get_hub().loop.run_callback(self._hang_up_if_idle, connection)

    def _hang_up_if_idle(self, connection: Any) -> None:
        if connection in self._waiting:
            since, timeout = self._waiting[connection]
            if time.monotonic() - since > _IDLE_SECONDS:
                connection.throw(timeout)
