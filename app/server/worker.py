"""gunicorn's gevent worker, made to stop promptly while pages are open."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

from app.server.process import prepare

_IDLE_SECONDS = 0.5  # a connection that is younger may have a tap on its way


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        self._waiting: dict[Any, tuple[float, gevent.Timeout]] = {}
        prepare()
        gevent.spawn(self._let_go_on_stop)
        super().run()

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
                self.wsgi.extensions["impostor"].hub.close()
                for connection in list(self._waiting):
                    gevent.get_hub().loop.run_callback(self._hang_up_if_idle, connection)

    def _hang_up_if_idle(self, connection: Any) -> None:
        if connection in self._waiting:
            since, timeout = self._waiting[connection]
            if time.monotonic() - since > _IDLE_SECONDS:
                connection.throw(timeout)
