"""What any process that serves pages does once its app is loaded."""

import gc
import logging
from typing import Any

import gevent

log = logging.getLogger(__name__)


def prepare() -> None:
    gevent.get_hub().print_exception = _log_crash
    gevent.config.track_greenlet_tree = False
    # A full collection walks every open stream, and stops the worker while it does.
    gc.freeze()
    gc.set_threshold(10_000, 5, 1000)


def _log_crash(_context: object, kind: Any, error: Any, trace: Any) -> None:
    """gevent itself would print the error's message and arguments, which may quote a room."""
    log.error("crash", exc_info=(kind, error, trace))
