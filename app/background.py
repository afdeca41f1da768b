"""Output waits in a queue, so that a terminal that is paused never holds up the game.

logging's QueueListener would not do: under gevent its thread is a greenlet, and blocks the rest.
"""

import atexit
import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue

from gevent.monkey import get_original

_MAX_WAITING = 10_000
_FLUSH_SECONDS = 1

Write = Callable[[], object]


def write_later(write: Write) -> None:
    """Output that finds the queue full is dropped."""
    waiting = _queue_of(os.getpid())
    if waiting.qsize() < _MAX_WAITING:
        waiting.put(write)


def finish_writing() -> None:
    """A process that is ending gives its last lines a moment."""
    done: list[bool] = []
    write_later(lambda: done.append(True))
    deadline = time.monotonic() + _FLUSH_SECONDS
    while not done and time.monotonic() < deadline:
        get_original("time", "sleep")(0.005)  # gevent's would let greenlets run on


class BackgroundStderr:
    def write(self, text: str) -> int:
        write_later(lambda: os.write(2, text.encode(errors="replace")))
        return len(text)

    def flush(self) -> None:
        """logging calls this after each line, and must not wait."""


@cache
def _queue_of(_pid: int) -> "SimpleQueue[Write]":
    """Each process needs its own, as a thread does not survive a fork."""
    waiting: SimpleQueue[Write] = get_original("queue", "SimpleQueue")()
    get_original("_thread", "start_new_thread")(_keep_writing, (waiting,))
    atexit.register(finish_writing)
    return waiting


def _keep_writing(waiting: "SimpleQueue[Write]") -> None:
    while True:
        # The terminal may have been closed, or may lack a QR code's block characters.
        with suppress(OSError, UnicodeEncodeError):
            waiting.get()()
