"""A TCP proxy in front of Redis that can fail the subscribers' connections, and only those."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, redis_port):
        self._redis = ("127.0.0.1", redis_port)
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._door.getsockname()[1]}/0"
        self._ends = []
        self._swallowed = set()
        self._threads = []
        self.subscribers = []

    def cut(self):
        for end in self._take_subscribers():
            _hang_up(end)

    def black_hole(self):
        """Both ends stay open, and neither hears the other again."""
        self._swallowed.update(self._take_subscribers())

    def _take_subscribers(self):
        taken, self.subscribers = self.subscribers, []
        assert taken, "nobody has subscribed"
        return [end for pair in taken for end in pair]

    def _spawn(self, work, *args):
        thread = threading.Thread(target=work, args=args, daemon=True)
        thread.start()
        self._threads.append(thread)
        return thread

    def _accept(self):
        with suppress(OSError):
            while True:
                app, redis = self._door.accept()[0], socket.create_connection(self._redis)
                self._ends += (app, redis)
                self._spawn(self._carry, app, redis)
                self._spawn(self._carry, redis, app)

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source in self._swallowed:
                    continue
                if b"\nSUBSCRIBE\r" in data:
                    self.subscribers.append((source, sink))
                sink.sendall(data)
        if source not in self._swallowed:
            _hang_up(sink)

    def __enter__(self):
        self._doorman = self._spawn(self._accept)
        return self

    def __exit__(self, *_):
        _hang_up(self._door)
        self._doorman.join(5)
        for end in self._ends:
            _hang_up(end)
        for thread in self._threads:
            thread.join(5)
        for end in (self._door, *self._ends):
            end.close()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
