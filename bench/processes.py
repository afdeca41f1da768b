"""The servers under test: a private Redis, and one worker on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

import psutil  # type: ignore[import-untyped]
from redis import Redis, RedisError

ROOT = Path(__file__).parent.parent
_START_SECONDS = 60


class BenchError(Exception):
    """The benchmark cannot go on. One line says why."""


class Store(NamedTuple):
    folder: Path
    url: str
    client: Any
    process: psutil.Process

    def connections(self) -> int:
        """Not counting the one that asks."""
        return int(self.client.info("clients")["connected_clients"]) - 1


class Worker(NamedTuple):
    port: int
    process: psutil.Process

    def memory(self) -> int:
        return int(self.process.memory_info().rss)


def program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise BenchError(f"the benchmark needs {names[0]} on PATH")


@contextmanager
def redis_server(max_clients: int = 10_000) -> Iterator[Store]:
    with tempfile.TemporaryDirectory(prefix="impostor-bench-") as name:
        folder = Path(name)
        url = f"unix://{folder}/redis.sock"
        command = [
            program("redis-server", "valkey-server"),
            *("--port", "0", "--unixsocket", f"{folder}/redis.sock", "--dir", name, "--save", ""),
            *("--maxclients", str(max_clients), "--tcp-backlog", "4096"),
        ]
        with (
            Redis.from_url(url, socket_timeout=10) as client,
            _running(command, {}, folder / "redis.log", client.ping) as process,
        ):
            yield Store(folder, url, client, process)


@contextmanager
def one_worker(
    module: str, store: Store, streams: int, core: int | None = None, tree: Path = ROOT
) -> Iterator[Worker]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {
        "IMPOSTOR_HOST": "127.0.0.1",
        "IMPOSTOR_PORT": str(port),
        "IMPOSTOR_PUBLIC_URL": f"http://127.0.0.1:{port}",
        "IMPOSTOR_WORKERS": "1",
        "IMPOSTOR_RATE_LIMITS": "off",
        "IMPOSTOR_MAX_STREAMS": str(streams),
        "PYTHONPATH": str(tree),  # ahead of any installed copy of the app
        "REDIS_URL": store.url,
        "TMPDIR": str(store.folder),
    }

    def is_healthy() -> bool:
        with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
            connection.request("GET", "/healthz")
            with connection.getresponse() as response:
                return response.status == 200

    log = store.folder / "worker.log"
    with _running([sys.executable, "-m", module], settings, log, is_healthy, tree) as master:
        (process,) = master.children()
        if core is not None:
            process.cpu_affinity([core])
        try:
            yield Worker(port, process)
        finally:
            errors = [line for line in log.read_text().splitlines() if '"level": "error"' in line]
            if errors:
                print(f"The worker logged {len(errors)} errors. The first: {errors[0]}")


@contextmanager
def _running(
    command: list[str],
    settings: dict[str, str],
    log: Path,
    answers: Callable[[], object],
    folder: Path = ROOT,
) -> Iterator[psutil.Process]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("IMPOSTOR", "REDIS"))}
    with log.open("w") as output:
        child = subprocess.Popen(
            command, cwd=folder, env=inherited | settings, stdout=output, stderr=output
        )
    process = psutil.Process(child.pid)
    try:
        deadline = time.monotonic() + _START_SECONDS
        while not _quietly(answers):
            if child.poll() is not None or time.monotonic() > deadline:
                raise BenchError(f"{' '.join(command[:3])} did not start:\n{log.read_text()}")
            time.sleep(0.05)
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            for member in (process, *process.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        child.wait()


def _quietly(answers: Callable[[], object]) -> bool:
    try:
        return bool(answers())
    except (OSError, RedisError):
        return False
