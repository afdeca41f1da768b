"""What any process that serves pages does once its app is loaded."""

import gc
import logging
from typing import Any

import gevent

log = logging.getLogger(__name__)

# A proxy must be the one to hang up on an idle connection, or it may send a tap into a closing
# one. Load balancers wait for 60 seconds, cloudflared for 90 and Caddy for 120.
LONG_KEEP_ALIVE = 130


def prepare() -> None:
    gevent.get_hub().print_exception = _log_crash
    gevent.config.track_greenlet_tree = False
    # A collection stops the worker for as long as there are objects to walk. So young ones are
    # frequent and short, and the full one, which walks every open stream, is rare.
    gc.freeze()
    gc.set_threshold(700, 1, 2000)


def _log_crash(_context: object, kind: Any, error: Any, trace: Any) -> None:
    """gevent itself would print the error's message and arguments, which may quote a room."""
    log.error("crash", exc_info=(kind, error, trace))
