"""gunicorn's messages go through the app's log. It keeps no access log: URLs hold codes."""

import logging
from typing import Any

from gunicorn import glogging

# These go on to quote the request's address or headers.
_EVENTS = {"Invalid request": "bad_request", "Error handling request": "crash"}


class Logger(glogging.Logger):  # type: ignore[misc]
    access_log_enabled = False

    def setup(self, cfg: Any) -> None:
        self.cfg = cfg
        self.error_log.propagate = True
        self.error_log.addFilter(_discreet)


def _discreet(record: logging.LogRecord) -> bool:
    message = str(record.msg)
    for opening, event in _EVENTS.items():
        if message.startswith(opening):
            record.msg, record.args = event, ()
    # A phone that walks out of range times out or becomes unreachable, and that is no fault.
    return not message.startswith("Socket error processing request")
