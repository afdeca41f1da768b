"""Logs as one line of JSON each. They never hold a token, a word, a name or a room's code."""

import json
import logging.config
import traceback
from datetime import UTC, datetime

_FIELDS = ("action", "why", "status", "ms", "error")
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
    logging.config.dictConfig(
        {
            "version": 1,
            "disable_existing_loggers": False,
            "formatters": {"json": {"()": JsonLines}},
            "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
            "root": {"level": "WARNING", "handlers": ["stderr"]},
            "loggers": {
                "app": {"level": level},
                "gunicorn.error": {"propagate": True, "filters": [_without_requests]},
            },
        }
    )


def _without_requests(record: logging.LogRecord) -> bool:
    message = str(record.msg)
    for opening, event in _GUNICORN_EVENTS.items():
        if message.startswith(opening):
            record.msg, record.args = event, ()
    # A phone that walks out of range times out or becomes unreachable, and that is no fault.
    return not message.startswith("Socket error processing request")
