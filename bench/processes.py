"""The servers under test: a Redis of the benchmark's own, and one worker on loopback."""

import os
import platform
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import click
import httpx
import psutil
from redis import Redis, RedisError

ROOT = Path(__file__).parent.parent
MAX_STREAMS = 20_000
_START_SECONDS = 60


class BenchError(click.ClickException):
    """The benchmark cannot go on. One line says why."""


class Server(NamedTuple):
    name: str
    command: tuple[str, ...]
    folder: Path = ROOT


class Store(NamedTuple):
    url: str
    client: Any


class Worker(NamedTuple):
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        return int(self.process.memory_info().rss)


_GUNICORN = (
    *(sys.executable, "-m", "gunicorn", "--worker-class", "gevent", "--no-control-socket"),
    *("--worker-connections", str(MAX_STREAMS), "--bind", "127.0.0.1:{port}"),
)
APP = Server("App", (sys.executable, "-m", "app.command"))
STOCK = Server("Stock flask-sse", (*_GUNICORN, "bench.stock:create_stock_app()"))
FLOOR = Server("Floor", (*_GUNICORN, "bench.floor:create_floor_app()"))


def checkout(folder: Path) -> Server:
    """Another commit runs on its own packages. The command's module was once `app.server`."""
    module = "app.command" if (folder / "app/command/__main__.py").exists() else "app.server"
    return Server(folder.name, (str(folder / ".venv/bin/python"), "-m", module), folder)


def hardware() -> str:
    return (
        f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, load average {os.getloadavg()[0]:.1f} at the start"
    )


@contextmanager
def redis_server() -> Iterator[Store]:
    with tempfile.TemporaryDirectory(prefix="impostor-bench-") as folder:
        path = f"{folder}/redis.sock"
        command = [
            *("redis-server", "--port", "0", "--unixsocket", path, "--save", ""),
            *("--maxclients", str(MAX_STREAMS), "--tcp-backlog", "4096"),
        ]
        with Redis(unix_socket_path=path) as client, _running(command, folder, {}, client.ping):
            yield Store(f"unix://{path}", client)


@contextmanager
def one_worker(server: Server, store: Store) -> Iterator[Worker]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    settings = {
        "IMPOSTOR_HOST": "127.0.0.1",
        "IMPOSTOR_PORT": str(port),
        "IMPOSTOR_PUBLIC_URL": url,
        "IMPOSTOR_WORKERS": "1",
        "IMPOSTOR_RATE_LIMITS": "off",
        "IMPOSTOR_MAX_STREAMS": str(MAX_STREAMS),
        "IMPOSTOR_MAX_VIEWERS": str(MAX_STREAMS),
        "REDIS_URL": store.url,
    }

    def is_healthy() -> bool:
        return httpx.get(f"{url}/healthz", trust_env=False).is_success

    command = [part.format(port=port) for part in server.command]
    with _running(command, server.folder, settings, is_healthy) as master:
        (worker,) = master.children()
        yield Worker(port, worker)


@contextmanager
def _running(
    command: list[str], folder: Path | str, settings: dict[str, str], answers: Callable[[], object]
) -> Iterator[psutil.Process]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("IMPOSTOR", "REDIS"))}
    with tempfile.TemporaryFile("w+") as log:
        try:
            process = psutil.Popen(
                command, cwd=folder, env=inherited | settings, stdout=log, stderr=subprocess.STDOUT
            )
        except FileNotFoundError:
            raise BenchError(f"the benchmark needs {command[0]}") from None
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _succeeds(answers):
                if process.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise BenchError(f"{' '.join(command[:3])} did not start:\n{log.read()}")
                time.sleep(0.05)
            yield process
        finally:
            with suppress(psutil.NoSuchProcess):
                for member in (process, *process.children()):
                    member.kill()
            process.wait()


def _succeeds(check: Callable[[], object]) -> bool:
    try:
        return bool(check())
    except (httpx.HTTPError, RedisError):
        return False
