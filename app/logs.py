"""Logs are one line of JSON each. They never hold a token, a word, a name or a room's code."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

import gevent

from app.background import BackgroundStderr

_FIELDS = ("action", "why", "status", "ms", "error", "advice")
# These messages of gunicorn's go on to quote the request's address or headers.
_GUNICORN_EVENTS = {"Invalid request": "bad_request", "Error handling request": "crash"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "pid": record.process,
            "event": record.getMessage(),
        }
        line.update((name, getattr(record, name)) for name in _FIELDS if hasattr(record, name))
        if record.exc_info and (kind := record.exc_info[0]):
            # Where it happened, but not its message, which may quote a room.
            frames = traceback.extract_tb(record.exc_info[2])
            line["error"] = kind.__name__
            line["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


def set_up_logs(level: str) -> None:
    """A program that has given the root logger handlers of its own keeps them."""
    handler = logging.StreamHandler(BackgroundStderr())
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("app").setLevel(level)
    gunicorn = logging.getLogger("gunicorn.error")
    gunicorn.handlers.clear()
    gunicorn.propagate = True
    gunicorn.addFilter(_without_requests)


def log_greenlets_crashes() -> None:
    """gevent itself would print an error's message and arguments, which may quote a room."""

    def log_crash(_context: object, kind: Any, error: Any, trace: Any) -> None:
        if kind is not SystemExit:  # Ctrl-C may reach a worker that is already leaving
            logging.getLogger(__name__).error("crash", exc_info=(kind, error, trace))

    gevent.get_hub().print_exception = log_crash


def _without_requests(record: logging.LogRecord) -> bool:
    message = str(record.msg)
    for opening, event in _GUNICORN_EVENTS.items():
        if message.startswith(opening):
            record.msg, record.args = event, ()
    # A phone that walks out of range times out or becomes unreachable, and that is no fault.
    return not message.startswith("Socket error processing request")
