"""Both servers tune their processes in these ways, to hold many open pages."""

import gc
import sys
from contextlib import suppress

import gevent

# A proxy must be the one to hang up on an idle connection, or it may send a tap into a closing
# one. Load balancers wait for 60 seconds, cloudflared for 90 and Caddy for 120.
LONG_KEEP_ALIVE = 130
# Streams never take these, so a worker that is full of them still answers ordinary requests.
SPARE_CONNECTIONS = 2000
_SPARE_FILES = 100


def streams_that_fit(wanted: int) -> int:
    """This first raises the open-file limit as far as is needed and allowed."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = 2 * wanted + SPARE_CONNECTIONS + _SPARE_FILES
    for limit in (needed, hard, 10_240):  # macOS reports no hard limit, yet has one
        if 0 <= soft < limit <= needed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                soft = limit
    return wanted if soft < 0 else min(wanted, max(soft - SPARE_CONNECTIONS, soft // 2))


def prepare() -> None:
    gevent.config.track_greenlet_tree = False
    # A collection stops the worker for as long as there are objects to walk. So young ones are
    # frequent and short, and the full one, which walks every open stream, is rare.
    gc.freeze()
    gc.set_threshold(700, 1, 2000)
