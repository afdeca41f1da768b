"""gunicorn's messages go through the app's log. It keeps no access log: URLs hold codes."""

from typing import Any

from gunicorn import glogging


class Logger(glogging.Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        self.cfg = cfg
        self.error_log.propagate = True
