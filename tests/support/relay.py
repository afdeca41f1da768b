"""A TCP proxy in front of Redis that can fail subscribers, lose replies, or lead elsewhere."""

import socket
import threading
from collections import Counter
from contextlib import suppress


class Relay:
    def __init__(self, redis_port):
        self._redis = ("127.0.0.1", redis_port)
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._door.getsockname()[1]}/0"
        self._ends = []
        self._swallowed = set()
        self._threads = []
        self._scripts = Counter()
        self.subscribers = []
        self.loses_replies = False
        self.lost = 0

    def lead_to(self, redis_port):
        """As when a name is given to another node: the connections that are open stay open."""
        self._redis = ("127.0.0.1", redis_port)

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
                self._spawn(self._carry_replies, redis, app)

    def _carry_replies(self, redis, app):
        """With `loses_replies`, it hangs up instead of passing on a second script's reply."""
        self._carry(redis, app, until=lambda: self._loses_a_reply_to(app))

    def _loses_a_reply_to(self, app):
        loses = self.loses_replies and self._scripts[app] > 1
        self.lost += loses
        return loses

    def _carry(self, source, sink, until=lambda: False):
        with suppress(OSError):
            while (data := source.recv(65536)) and not until():
                self._scripts[source] += b"\nEVALSHA\r" in data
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
