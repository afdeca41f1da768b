"""What an operator sees of a running game: its log, its processes and its metrics."""

import json
from contextlib import suppress

import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.support.phones import Phone

TOKEN = "for-prometheus"
# For `python -c`: the command, on each of its servers.
SERVERS = {
    "gunicorn": "import app.command.__main__",
    "gevent": "import sys; sys.modules['gunicorn'] = None; import app.command.__main__",
}


def logged(game):
    """The log's entries. Anything else after the first banner fails."""
    lines = game.log.read_text().partition("Ctrl-C stops the game.\n")[2].splitlines()
    assert all(line.startswith("{") for line in lines), "\n".join(lines)
    return [json.loads(line) for line in lines]


def complaints(game):
    return [entry for entry in logged(game) if entry["level"] not in ("debug", "info")]


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def serves(worker, events):
    lines = worker.net_connections("tcp")
    return any(line.raddr and line.raddr.port == events.port for line in lines)


def on_every_worker(game, stack, listen):
    """Opens a stream on each worker, by holding the others still. Returns them by worker."""
    command = psutil.Process(game.process.pid).cmdline()
    workers, streams = [child for child in game.workers if child.cmdline() == command], {}
    for worker in workers:
        others = [other for other in workers if other != worker]
        for other in others:
            other.suspend()
        try:
            streams[worker] = stack.enter_context(listen())
        finally:
            for other in others:
                other.resume()
        # Its own worker may have ended it already, as when the address changes.
        assert not any(serves(other, streams[worker]) for other in others)
    return streams


def metrics(game):
    """Samples by name, or by (name, label) where they have one."""
    page = Phone(game.url).get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    return {
        (sample.name, *sample.labels.values()) if sample.labels else sample.name: sample.value
        for family in text_string_to_metric_families(page.text)
        for sample in family.samples
    }
